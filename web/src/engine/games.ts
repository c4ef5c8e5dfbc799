import type { Move } from "../game/board";
import type { GameRecord } from "../game/record";
import { defineMessage } from "./client";
import type { Message } from "./messages";
import type { Review } from "./review";

/**
 * The numbers are what `keepFile` gave; the last two are WTHOR's name files.
 * The engine applies `encoding` only to a file that is not UTF-8.
 */
export type Source =
  { text: string } | { encoding?: string; file: number; players?: number; tournaments?: number };
export type Format = "transcript" | "board" | "ggf" | "sgf" | "pgn" | "wthor" | "json";

export interface GameSummary {
  number: number;
  black: string;
  white: string;
  event: string;
  date: string;
  moves: number;
  /** Black's lead in discs. */
  lead: number | null;
  /** Only where the record names a winner and no lead. */
  winner?: "black" | "white";
}

export interface Opened {
  game: GameRecord;
  /** To the position that a link or a diagram shows. */
  path?: Move[];
}

export interface Listing {
  /** A search finds those whose `search_form` has each of its `searchWords`. */
  games: (GameSummary & { search_form: string })[];
  /** The first few of the `rejected` records. */
  errors: Message[];
  /** Such as that the encoding was guessed. */
  warnings: Message[];
  rejected: number;
  truncated: boolean;
  first: Opened;
}

export interface Download {
  file: Uint8Array;
  extension: string;
  /** What the format leaves out. */
  warnings: Message[];
}

/** Fails with the reader's message if the source holds no good game. */
export const listGames = defineMessage<Source, Listing>("list");

export const searchWords = defineMessage<{ text: string }, { words: string[] }>("search_words");

export const readGame = defineMessage<Source & { number: number }, Opened>("read");

export const transformGame = defineMessage<
  { game: GameRecord; symmetry: number },
  { game: GameRecord; moves: Record<Move, Move> }
>("transform");

/** A `review` is written into the game, with `remarks`: a line on the game, then one for each move. */
export const writeGame = defineMessage<
  { game: GameRecord; format: Format; review?: Review; remarks?: string },
  Download
>("write");
