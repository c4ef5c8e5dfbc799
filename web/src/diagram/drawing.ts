// What a diagram shows, apart from how it is drawn.

import { statusOf } from "../board/status";
import { FAULT_MARKS, faultOf, type ReviewedMove } from "../engine/review";
import { type Board, type Color, type Square, toMove } from "../game/board";
import { newGame, type Place, placeIn } from "../game/record";
import { words } from "../game/text";
import { isDisc, nodeAt, nodesAlong, type Path, type TreeNode } from "../game/tree";

export const BETTER_SIGN = "✓";

export interface Drawing {
  board: Board;
  /** Whose turn it is, or how the game ended. */
  status: string;
  /** Nobody's, once the game is over. */
  turn?: Color;
  /** As in a printed game record, each has its number and the colour of whoever placed it. */
  record?: readonly TreeNode[];
  /** Moves that are yet to be played, as small discs. */
  ahead?: readonly TreeNode[];
  lastMove?: Square;
  signs?: Record<Square, string>;
  /** A tick on a small disc, for a move that the side not on turn could have made. */
  missed?: { square: Square; color: Color };
  shaded?: readonly Square[];
  caption?: string;
}

export function drawingOf(place: Place): Drawing {
  const { board } = nodeAt(place.game.root, place.path);
  const { summary, over, lastMove } = statusOf(place);
  const turn = over ? undefined : toMove(board);
  return { board, turn, lastMove, status: turn ? words.toMove(words[turn]) : summary };
}

export const drawingAfter = (board: Board, moves: Path = []): Drawing =>
  drawingOf(placeIn(newGame(board), moves));

/** The start, with every move up to `place` numbered on it. */
export function recordOf(place: Place): Drawing {
  const { root } = place.game;
  const record = nodesAlong(root, place.path).filter(isDisc);
  return { ...drawingOf(place), board: root.board, record, lastMove: undefined };
}

export function faultSign(move: ReviewedMove): string {
  const fault = faultOf(move);
  return fault ? FAULT_MARKS[fault] : "×";
}
