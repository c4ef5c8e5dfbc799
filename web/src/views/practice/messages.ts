import type { Binned, GameFilter, RepertoireLine } from "../../engine/archive";
import { defineMessage } from "../../engine/client";
import type { ReviewedMove } from "../../engine/review";
import type { Board, Color, Move, Square } from "../../game/board";
import type { GameRecord } from "../../game/record";

export type Deck = "repertoire" | "endgames" | "mistakes" | "themed";

/** The position to find the move in is the last of `game`. */
export interface Card {
  game: GameRecord;
  tries: number;
  /** The name of the line, or the players of the game. */
  source: string;
  /** In the repertoire: the right moves, and how the line goes on. */
  answers: Square[];
  line: Move[];
  /** In a themed puzzle, `find_chance` is a tournament player's. */
  mistake?: ReviewedMove & { find_chance?: number };
}

export type ThemedRequest = Record<"theme" | "difficulty" | "phase" | "from", string> & GameFilter;

export interface DeckStatus {
  positions: number;
  due: number;
  learned: number;
  /** When the next of the others is due, in seconds since 1970. */
  next_due: number | null;
}

export interface Status {
  decks: Record<Deck, DeckStatus>;
  /** `solved` means at the first try. */
  endgames: { empties: number; tried: number; solved: number }[];
  /** How many saved games give no puzzles until the user says which side was theirs. */
  waiting: number;
}

export interface ReviewedGame {
  id: number;
  title: string;
  saved_at: number;
  black: string;
  white: string;
  date: string;
  /** The user's side, if known. */
  side: Color | null;
  waiting: boolean;
  mistakes: Record<Color, number>;
}

export interface Defence {
  right: boolean;
  score: number;
  replies: Move[];
}

export const getStatus = defineMessage<object, Status>("practice_status");
export const getDue = defineMessage<{ deck: Deck }, { cards: Card[] }>("practice_due");
/** For each board, one to a line: its card as it now is, or null if the deck has lost it. */
export const getCards = defineMessage<{ deck: Deck; boards: string }, { cards: (Card | null)[] }>(
  "practice_cards",
);
export const makePuzzle = defineMessage<{ empties: number }, Card>("practice_puzzle");
/** One to six that the user has not tried; it fails if it finds none. */
/** `skip` has boards that are not wanted, one to a line. */
export const findThemed = defineMessage<ThemedRequest & { skip: string }, { cards: Card[] }>(
  "practice_themed",
);
export const defend = defineMessage<{ board: Board; move: Square }, Defence>("practice_defend");

/** Only the first result for a number of `tries` counts. */
export const recordResult = defineMessage<
  { deck: Deck; result: "solved" | "missed" } & Pick<Card, "game" | "tries" | "source" | "mistake">,
  object
>("practice_record");

export const listLines = defineMessage<object, { lines: RepertoireLine[] }>("practice_lines");
export const addLines = defineMessage<
  { game: GameRecord; side: Color; name: string },
  { added: number }
>("practice_add");
export const removeLine = defineMessage<{ line: number }, Binned>("practice_remove");

export const listReviewed = defineMessage<object, { games: ReviewedGame[] }>("practice_games");
export const setSide = defineMessage<{ saved: number; side: Color | "none" }, object>(
  "practice_side",
);
