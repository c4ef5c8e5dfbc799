import type { Board } from "../game/board";
import type { GameRecord } from "../game/record";
import type { OpeningName } from "./archive";
import { defineMessage } from "./client";
import type { Search } from "./search";

/** A count of lines stops here. */
export const MOST_BOOK_LINES = 65535;

/** Of the last named position in the game. */
export const openingName = defineMessage<{ game: GameRecord }, { name?: OpeningName }>(
  "opening_name",
);

/** The moves of the book with the user's additions, best first; none out of book. */
export const bookAt = defineMessage<{ board: Board }, { moves: NonNullable<Search["book"]> }>(
  "book_at",
);

/** Works on the game's last position for about `seconds`, and keeps the result in the archive. */
export const deepenBook = defineMessage<
  { game: GameRecord; seconds: number },
  { searches: number; finished: boolean }
>("book_deepen");
