import type { Board, Move } from "../game/board";
import { defineMessage } from "./client";

type Proof = "estimate" | "selective" | "outcome" | "exact";

export interface Line {
  move: Move;
  /** In discs, for the side to move. With the proof "outcome" it is a bound. */
  score: number;
  proof: Proof;
  depth: number;
  confidence: number;
  pv: Move[];
}

export interface Search {
  /** Best first; none if the game is over. */
  lines: Line[];
  /** What the best line's score says of the position; it may say more of its own move. */
  proof: Proof;
  /** The book's moves, best first; absent out of book, and once the score is proved. */
  book?: (Pick<Line, "move" | "score"> & { error?: number })[];
  nodes: number;
  seconds: number;
}

/** Scores every move, until all are proved or `seconds` have passed. */
export const analyze = defineMessage<{ board: Board; seconds?: number }, Search, Search>("analyze");
/** Proves the best move. */
export const solve = defineMessage<{ board: Board }, Search, Search>("solve");
