// What the engine knows of how people play.

import type { Board, Move, Square } from "../game/board";
import { defineMessage } from "./client";

/** A good move loses less than this. */
export const GOOD_MOVE_DISCS = 2;

export interface Prediction {
  /** Every legal move, the likeliest first. */
  moves: { move: Move; chance: number }[];
  expected_loss: number;
  /** Of a good move. */
  find_chance: number;
  /** In a lost position that has a trap. `rescue_chance` is that of a reply that falls into it. */
  practical_try?: { move: Square; rescue_chance: number };
}

/** Both players are of this sparring `level`. */
export const predict = defineMessage<{ board: Board; level: number }, Prediction>("predict");
