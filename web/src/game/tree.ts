// An immutable tree of moves. A forced pass is always a node.

import { type Board, type Color, type Move, mustPass, other, play, toMove } from "./board";

export interface Notes {
  comment?: string;
  eval?: number;
  seconds?: number;
}

export interface TreeNode {
  /** Empty at the root. */
  readonly move: Move;
  /** After the move. */
  readonly board: Board;
  /** The discs placed since the root. */
  readonly ply: number;
  readonly notes: Notes;
  /** The first is the main continuation. */
  readonly children: readonly TreeNode[];
  /** The recorded game ended here, so every child is a variation. */
  readonly ends?: boolean;
}

/** The moves from the root to a node. It stays valid when variations change their order. */
export type Path = readonly Move[];

export function newNode(board: Board, move: Move = "", ply = 0): TreeNode {
  const children = mustPass(board) ? [newNode(play(board, "pass"), "pass", ply)] : [];
  return { move, board, ply, notes: {}, children };
}

export function childNode(parent: TreeNode, move: Move): TreeNode {
  return (
    parent.children.find((child) => child.move === move) ??
    newNode(play(parent.board, move), move, parent.ply + 1)
  );
}

export const moverOf = (node: TreeNode): Color => other(toMove(node.board));
export const isDisc = (node: TreeNode): boolean => node.move !== "" && node.move !== "pass";

/** The nodes of a path, without the root. */
export function nodesAlong(root: TreeNode, path: Path): TreeNode[] {
  let node = root;
  return path.map((move) => (node = childNode(node, move)));
}

export const nodeAt = (root: TreeNode, path: Path): TreeNode => path.reduce(childNode, root);

/** The main continuation from a node to the end of the game. */
export function mainLine(node: TreeNode): Move[] {
  const [next] = node.children;
  return next && !node.ends ? [next.move, ...mainLine(next)] : [];
}

export function holds(node: TreeNode, [move, ...rest]: Path): boolean {
  if (move === undefined) return true;
  return node.children.some((child) => child.move === move && holds(child, rest));
}

export const startsWith = (path: Path, prefix: Path): boolean =>
  prefix.every((move, i) => move === path[i]);

export const samePath = (a: Path, b: Path): boolean => a.length === b.length && startsWith(a, b);

/** Replaces the node at `path`, first adding any of its moves that are new, as last variations. */
export function update(root: TreeNode, path: Path, change: (node: TreeNode) => TreeNode): TreeNode {
  const [move, ...rest] = path;
  if (move === undefined) return change(root);
  const child = childNode(root, move);
  const children = root.children.includes(child) ? root.children : [...root.children, child];
  const changed = update(child, rest, change);
  return { ...root, children: children.map((each) => (each === child ? changed : each)) };
}

export const addLine = (root: TreeNode, path: Path): TreeNode => update(root, path, (node) => node);

/** Makes the line through `path` the main line; the old one stays as a variation. */
export function promote(root: TreeNode, [move, ...rest]: Path): TreeNode {
  if (move === undefined) return root;
  const others = root.children.filter((child) => child.move !== move);
  return { ...root, children: [promote(childNode(root, move), rest), ...others] };
}

export function remove(root: TreeNode, path: Path): TreeNode {
  return update(root, path.slice(0, -1), (parent) => ({
    ...parent,
    children: parent.children.filter((child) => child.move !== path.at(-1)),
  }));
}

/** How many discs the first `count` moves place. */
export const discsIn = (path: Path, count = path.length): number =>
  path.slice(0, count).filter((move) => move !== "pass").length;

/** Steps over a forced pass, where there is nothing to look at or to choose. */
export function pastPass(root: TreeNode, path: Path): Path {
  return path.length > 0 && mustPass(nodeAt(root, path).board) ? [...path, "pass"] : path;
}

/** The path to the last disc placed. */
export const withoutPass = (path: Path): Path =>
  path.at(-1) === "pass" ? path.slice(0, -1) : path;

/** The path to just before the last disc placed. */
export const oneMoveBack = (path: Path): Path => withoutPass(path).slice(0, -1);

/** The main line as far as the position after `ply` discs. */
export function mainLineTo(root: TreeNode, ply: number): Path {
  const nodes = nodesAlong(root, mainLine(root));
  return nodes.filter((node) => node.ply <= ply).map((node) => node.move);
}
