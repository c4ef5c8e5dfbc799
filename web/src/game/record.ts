// A game as it travels in messages and is stored: the engine's own JSON.

import { type Board, type Color, isBoard, type Move, START } from "./board";
import { addLine, childNode, newNode, type Notes, type Path, type TreeNode } from "./tree";

interface MoveRecord extends Notes {
  move: Move;
  /** Lines played instead of this move. */
  variations?: MoveRecord[][];
}

export interface GameResult {
  winner: Color | null;
  ending?: "normal" | "resigned" | "timeout" | "agreed";
}

/** The fields that the page uses. Any others are kept as they came. */
export interface GameInfo {
  black?: { name?: string };
  white?: { name?: string };
  event?: string;
  date?: string;
  result?: GameResult;
  /** In a game against the engine: the user's side, and the engine's level. */
  seat?: Color;
  level?: number;
  /** How many discs were placed before the players took over. */
  dealt_moves?: number;
}

export interface GameRecord extends GameInfo {
  format: "kaeshi-game";
  version: 1;
  start: Board;
  comment?: string;
  moves: MoveRecord[];
}

export interface Game {
  readonly info: GameInfo;
  readonly root: TreeNode;
}

/** A game and the position in it that is on the board. */
export interface Place {
  readonly game: Game;
  readonly path: Path;
}

export function newGame(start: Board = START, moves: Path = [], info: GameInfo = {}): Game {
  return { info, root: addLine(newNode(start), moves) };
}

function withLine(parent: TreeNode, [first, ...rest]: MoveRecord[]): TreeNode {
  if (!first) return parent;
  const { move, variations = [], ...notes } = first;
  const child = withLine({ ...childNode(parent, move), notes }, rest);
  const others = parent.children.filter((each) => each.move !== move);
  return variations.reduce(withLine, { ...parent, children: [...others, child] });
}

/** Throws if the record is not a legal game. */
export function fromRecord({ start, comment, moves, ...info }: GameRecord): Game {
  if (!isBoard(start)) throw new Error("the game has no start position");
  return { info, root: withLine({ ...newNode(start), notes: { comment } }, moves) };
}

function lineRecord([node, ...instead]: readonly TreeNode[]): MoveRecord[] {
  if (!node) return [];
  const variations = instead.length > 0 ? instead.map((each) => lineRecord([each])) : undefined;
  return [{ move: node.move, ...node.notes, variations }, ...lineRecord(node.children)];
}

export function toRecord({ info, root }: Game): GameRecord {
  return {
    ...info,
    format: "kaeshi-game",
    version: 1,
    start: root.board,
    comment: root.notes.comment,
    moves: lineRecord(root.children),
  };
}
