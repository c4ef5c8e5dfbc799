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
  /** Guesses count too. Without it, only the moves that a record calls dealt are left out. */
  leave_out?: "dealt-moves" | "dealt-games";
}

export type Years = Pick<GameFilter, "since" | "until">;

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
  /** By how many discs that is likely to be off. */
  book_error?: number;
}

export interface Statistics extends Tally {
  moves: PlayedMove[];
  /** Games that are not counted, as their next move was dealt; and how many of those are a guess. */
  dealt: number;
  dealt_guessed: number;
  /** How many lines the side to move must know, to hold the book's score. */
  book_lines?: number;
}

export interface Page<Item> {
  total: number;
  items: Item[];
}

export interface ImportCounts {
  added: number;
  duplicates: number;
  rejected: number;
  /** The first few. */
  errors: Message[];
  warnings: Message[];
}

export type OpeningName = Record<"en" | "ja", string>;

export interface OpponentLine extends Tally {
  moves: Move[];
  name?: OpeningName;
  /** Of their games, from 0 to 1. Recent ones count more. */
  share: number;
  /** As it was recorded; empty if it was not. */
  last_played: string;
}

/** Where their games meet the user's repertoire. */
export interface Meeting extends OpponentLine {
  kind: "unprepared" | "line_ends" | "new_to_them";
  line_name: string;
}

export interface Departure extends OpponentLine {
  chances: number;
  book_move: Move;
  reply: Move;
  cost: number;
  from_book: boolean;
}

export interface Preparation extends Tally {
  first_played: string;
  last_played: string;
  lines: OpponentLine[];
  meetings: Meeting[];
  /** Missing until they have been searched. */
  departures?: Departure[];
}

export interface SavedSummary extends GameSummary {
  title: string;
  saved_at: number;
  reviewed: boolean;
  /** It has mistakes to practise, but nothing says which side was the user's. */
  waiting?: boolean;
}

/** The files of one drop. */
export interface Import {
  number: number;
  /** Of its first file. */
  name: string;
  /** 0 for the games of an archive that was upgraded. */
  files: number;
  imported_at: number;
  games: number;
}

export interface RepertoireLine {
  id: number;
  side: Color;
  name: string;
  start: Board;
  moves: Move[];
}

/** A damaged item is null. */
export type BinEntry = { number: number; deleted_at: number; replaced: boolean } & (
  | { kind: "game"; item: SavedSummary | null }
  | { kind: "line"; item: RepertoireLine | null }
  | { kind: "import"; item: Import | null }
);

/** What a deletion answers: the number of its entry in the bin. */
export interface Binned {
  bin: number;
}

export interface SavedGame {
  title: string;
  game: GameRecord;
  review?: Review;
}

export type NameKind = "player" | "tournament";

/** WTHOR's two name files. */
export type NameList = "players" | "tournaments";

/** `file` is a kept file. It joins the import `number`, or else begins one, whose number it gives. */
export const importGames = defineMessage<
  { file: number; number?: number; name: string; files: number; encoding?: string },
  ImportCounts & { number: number }
>("archive_import");

export const listImports = defineMessage<{ offset: number }, Page<Import>>("imports");

/** The games that `stayed` belong to another import too. */
export const deleteImport = defineMessage<
  { number: number },
  Binned & { removed: number; stayed: number }
>("delete_import");

/** It takes the place of the archive's, unless it is refused as unsound. */
export const keepNameFile = defineMessage<
  { list: NameList; file: number },
  { names: number; warning: Message | null }
>("keep_name_file");
export const loadNameFile = defineMessage<{ list: NameList }, { file?: Uint8Array }>("name_file");

/** How the filter was understood, where that is not plain. */
export const filterNotes = defineMessage<GameFilter, { notes: Message[] }>("archive_notes");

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
export const imitate = defineMessage<
  Years & { board: Board; player: string },
  { move: Move | null }
>("imitate");

/**
 * It replaces the game `number` if that is still at `version`, and otherwise adds one. Without
 * `as_new`, a saved game that is just the same takes the new one's place.
 */
export const saveGame = defineMessage<
  SavedGame & { number?: number; version?: string; as_new?: true },
  { number: number; version: string; waiting: boolean }
>("save_game");
export const listSaved = defineMessage<{ offset: number }, Page<SavedSummary>>("saved_games");
export const loadSaved = defineMessage<{ number: number }, SavedGame & { version: string }>(
  "saved_game",
);
/** A game that was deleted has no version. */
export const savedVersion = defineMessage<{ number: number }, { version?: string }>(
  "saved_version",
);
export const deleteSaved = defineMessage<{ number: number }, Binned>("delete_game");

export const listBin = defineMessage<{ offset: number }, Page<BinEntry>>("bin");
export const restoreFromBin = defineMessage<{ number: number }, object>("bin_restore");
/** One entry, or all those up to a number. */
export type Erasure = { number: number } | { up_to: number };
export const eraseFromBin = defineMessage<Erasure, object>("bin_erase");

export const listOwnNames = defineMessage<object, { names: string[] }>("own_names");
export const changeOwnNames = defineMessage<{ add: string } | { remove: string }, object>(
  "change_own_names",
);

/** The whole database, as the desktop program keeps it. */
export const backUp = defineMessage<object, { file: Uint8Array }>("archive_backup");

/** Fails with the cause unless `restore` could take the kept file. */
export const checkBackup = defineMessage<{ file: number }, object>("check_backup");

/** Replaces the whole archive with a kept file, or else changes nothing. */
export const restore = defineMessage<{ file: number }, { games: number; saved: number }>(
  "archive_restore",
);
