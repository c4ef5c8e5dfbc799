// The game being studied, which the Review and Analyse views share.

import type { Move } from "../game/board";
import {
  fromRecord,
  type Game,
  type GameRecord,
  newGame,
  type Place,
  toRecord,
} from "../game/record";
import { addLine, mainLine, nodeAt, type Path, pastPass, type TreeNode } from "../game/tree";
import { type Codec, stored } from "../state/stored";
import { showToast, toast } from "../state/toasts";

const placeCodec: Codec<Place, { game: GameRecord; path: Path }> = {
  save: ({ game, path }) => ({ game: toRecord(game), path }),
  load: ({ game, path }) => placeIn(fromRecord(game), path),
};

export const study = stored("study", placeIn(newGame(), []), placeCodec);

/** Adds the moves of `path` that are new. Throws if one is illegal. */
export function placeIn(game: Game, path: Path = mainLine(game.root)): Place {
  return { game: { ...game, root: addLine(game.root, path) }, path: pastPass(game.root, path) };
}

export function goTo(path: Path): void {
  study.value = placeIn(study.value.game, path);
}

export function playMoves(moves: readonly Move[]): void {
  goTo([...study.value.path, ...moves]);
}

export function changeTree(root: TreeNode, path: Path = study.value.path): void {
  study.value = placeIn({ ...study.value.game, root }, path);
}

export const currentNode = (): TreeNode => nodeAt(study.value.game.root, study.value.path);

function isBlank({ root }: Game): boolean {
  return root.children.length === 0 && root.board === newGame().root.board && !root.notes.comment;
}

/** Makes a change that would lose work, and offers to take it back. */
export function replaceStudy(place: Place, message: string): void {
  const before = study.value;
  study.value = place;
  if (isBlank(before.game)) toast.value = undefined;
  else showToast({ message, undo: () => (study.value = before) });
}
