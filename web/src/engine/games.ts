import type { Move } from "../game/board";
import type { GameRecord } from "../game/record";
import { defineMessage } from "./client";

export type Source = { text: string } | { base64: string };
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
}

export interface Listing {
  games: GameSummary[];
  /** The first few of the `rejected` records. */
  errors: string[];
  rejected: number;
  truncated: boolean;
  first: GameRecord;
}

/** Fails with the reader's message if the source holds no good game. */
export const listGames = defineMessage<Source, Listing>("list");

export const readGame = defineMessage<Source & { number: number }, { game: GameRecord }>("read");

export const transformGame = defineMessage<
  { game: GameRecord; symmetry: number },
  { game: GameRecord; moves: Record<Move, Move> }
>("transform");

export const writeGame = defineMessage<
  { game: GameRecord; format: Format },
  { base64: string; extension: string; warnings: string[] }
>("write");

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
