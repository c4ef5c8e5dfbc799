import type { Board, Color, Move } from "../game/board";
import type { GameRecord } from "../game/record";
import { defineMessage } from "./client";
import type { Download, Format, GameSummary } from "./games";
import type { Message } from "./messages";
import type { Review } from "./review";

/** `color` is the player's. */
export interface GameFilter {
  player?: string;
  color?: Color;
  tournament?: string;
  since?: number;
  until?: number;
}

export type GameQuery = GameFilter & { board?: Board };

/** How some games fared for one side. */
export interface Tally {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** From 0 to 1, a draw being half. */
  points: number | null;
  /** The mean, in discs. */
  lead: number | null;
}

export interface PlayedMove extends Tally {
  move: Move;
  book?: number;
}

export interface Statistics extends Tally {
  moves: PlayedMove[];
}

export interface Page<Game> {
  total: number;
  games: Game[];
}

export interface ImportCounts {
  added: number;
  duplicates: number;
  rejected: number;
  /** The first few. */
  errors: Message[];
  warnings: Message[];
}

export interface OpponentLine extends Tally {
  moves: Move[];
  name?: { en: string; ja: string };
}

export interface Departure extends OpponentLine {
  chances: number;
  book_move: Move;
  reply: Move;
  cost: number;
  from_book: boolean;
}

export interface Preparation extends Tally {
  /** The players that the name stands for. */
  names: string[];
  lines: OpponentLine[];
  /** Missing until they have been searched. */
  departures?: Departure[];
}

export interface SavedSummary extends GameSummary {
  title: string;
  saved_at: number;
  reviewed: boolean;
}

export interface SavedGame {
  title: string;
  game: GameRecord;
  review?: Review;
}

export type NameKind = "player" | "tournament";

/** All three are kept files; the last two are WTHOR's name files. */
export const importGames = defineMessage<
  { file: number; players?: number; tournaments?: number },
  ImportCounts
>("archive_import");

export const countGames = defineMessage<object, { games: number }>("archive_size");

export const suggestNames = defineMessage<
  { kind: NameKind; text: string },
  { names: { name: string; games: number }[] }
>("archive_names");

export const movesPlayed = defineMessage<GameFilter & { board: Board }, Statistics>(
  "archive_moves",
);

export const searchGames = defineMessage<GameQuery & { offset: number }, Page<GameSummary>>(
  "archive_search",
);

/** With a board, the game is turned so that it reaches that board, at `path`. */
export const loadGame = defineMessage<
  { number: number; board?: Board },
  { game: GameRecord; path?: Move[] }
>("archive_game");

export const exportGames = defineMessage<
  GameQuery & { format: Format },
  Download & { games: number }
>("archive_export");

export const prepareFor = defineMessage<GameFilter, Preparation, Preparation>("opponent");

/** A move that the player has made here, if they have been here. */
export const imitate = defineMessage<{ board: Board; player: string }, { move: Move | null }>(
  "imitate",
);

/** With a number, it replaces that game. */
export const saveGame = defineMessage<SavedGame & { number?: number }, { number: number }>(
  "save_game",
);
export const listSaved = defineMessage<{ offset: number }, Page<SavedSummary>>("saved_games");
export const loadSaved = defineMessage<{ number: number }, SavedGame>("saved_game");
export const deleteSaved = defineMessage<{ number: number }, object>("delete_game");

/** The whole database, as the desktop program keeps it. */
export const backUp = defineMessage<object, { file: Uint8Array }>("archive_backup");

/** Replaces the whole archive with a kept file, or else changes nothing. */
export const restore = defineMessage<{ file: number }, { games: number; saved: number }>(
  "archive_restore",
);
