// A game as it travels in messages and is stored: the engine's own JSON.

import { type Board, type Color, isBoard, isOver, type Move, START } from "./board";
import {
  addLine,
  childNode,
  mainLine,
  newNode,
  nodeAt,
  type Notes,
  type Path,
  pastPass,
  type TreeNode,
  update,
} from "./tree";

interface MoveRecord extends Notes {
  move: Move;
  /** Lines played instead of this move. */
  variations?: MoveRecord[][];
}

export interface GameResult {
  winner: Color | null;
  /** The winner's lead in discs. */
  margin?: number;
  ending?: "normal" | "resigned" | "timeout" | "agreed";
}

/** The fields that the page uses. Any others are kept as they came. */
export interface GameInfo {
  black?: { name?: string };
  white?: { name?: string };
  event?: string;
  date?: string;
  result?: GameResult;
  komi?: number;
  /** In a game against the engine: the user's side, and the engine's level. */
  seat?: Color;
  level?: number;
  /** How many discs were placed before the players took over. Without it, a review guesses. */
  dealt_moves?: number;
}

export interface GameRecord extends GameInfo {
  format: "kaeshi-game";
  version: 1;
  start: Board;
  comment?: string;
  moves: MoveRecord[];
  /** Lines tried after the last move. Even an empty list says that the game ended there. */
  continuations?: MoveRecord[][];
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

/** Only the moves that lead to the place, with no details or variations. */
export function gameUpTo({ game, path }: Place): Game {
  return newGame(game.root.board, path);
}

/** Adds the moves of `path` that are new. Throws if one is illegal. */
export function placeIn(game: Game, path: Path = mainLine(game.root)): Place {
  return { game: { ...game, root: addLine(game.root, path) }, path: pastPass(game.root, path) };
}

export const lastNode = ({ root }: Game): TreeNode => nodeAt(root, mainLine(root));

function withEnd({ info, root }: Game, ends: boolean): Game {
  return { info, root: update(root, mainLine(root), (node) => ({ ...node, ends })) };
}

/** Fixes the game's end, so that moves tried there are variations. A lone position has none. */
export const asRecorded = (game: Game): Game =>
  lastNode(game).ply > 0 || game.info.result ? withEnd(game, true) : game;

/** For a main line that is about to change, and so will no longer have the recorded result. */
export const withoutEnd = ({ info, root }: Game): Game =>
  withEnd({ root, info: { ...info, result: undefined } }, false);

function withLine(parent: TreeNode, [first, ...rest]: MoveRecord[]): TreeNode {
  if (!first) return parent;
  const { move, variations = [], ...notes } = first;
  const child = withLine({ ...childNode(parent, move), notes }, rest);
  const others = parent.children.filter((each) => each.move !== move);
  return variations.reduce(withLine, { ...parent, children: [...others, child] });
}

/** Throws if the record is not a legal game. */
export function fromRecord({ start, comment, moves, continuations, ...info }: GameRecord): Game {
  if (!isBoard(start)) throw new Error("the game has no start position");
  const game = { info, root: withLine({ ...newNode(start), notes: { comment } }, moves) };
  const endedEarly = info.result && !isOver(lastNode(game).board);
  if (!continuations && !endedEarly) return game;
  const last = moves.map(({ move }) => move);
  const addLines = (node: TreeNode): TreeNode => (continuations ?? []).reduce(withLine, node);
  return { info, root: update(withEnd(game, true).root, last, addLines) };
}

const linesAfter = (node: TreeNode): MoveRecord[] => (node.ends ? [] : lineRecord(node.children));

function lineRecord([node, ...instead]: readonly TreeNode[]): MoveRecord[] {
  if (!node) return [];
  const variations = instead.length > 0 ? instead.map((each) => lineRecord([each])) : undefined;
  return [{ move: node.move, ...node.notes, variations }, ...linesAfter(node)];
}

export function toRecord({ info, root }: Game): GameRecord {
  const last = lastNode({ info, root });
  return {
    ...info,
    format: "kaeshi-game",
    version: 1,
    start: root.board,
    comment: root.notes.comment,
    moves: linesAfter(root),
    continuations: last.ends ? last.children.map((each) => lineRecord([each])) : undefined,
  };
}
