// The game being studied, which the Review and Analyse views share. Every change goes through here.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Move } from "../game/board";
import { type Game, type Place, placeIn } from "../game/record";
import { holds, isDisc, nodeAt, type Path, type TreeNode, withoutPass } from "../game/tree";
import { History } from "../history/history";
import { changeText, text } from "../history/text";
import { type Edit, isBlank, type Opening, type Origin, type Version } from "../history/versions";
import { allTabs, reportStored, thisTab } from "../state/stored";
import { showToast, toast } from "../state/toasts";

export { type Origin, placeIn };

const history = new History(allTabs, thisTab);
export const { versions } = history;

const revision = signal(0);

function following<Value>(read: () => Value): ReadonlySignal<Value> {
  return computed(() => (void revision.value, read()));
}

export const study = following(() => history.place);
// Stepping leaves it as it is, so what follows it is not read again.
const version = following(() => history.version);
export const studyRecord = computed(() => version.value.game);
export const origin = following(() => history.origin);
export const undoable = computed(() => (void version.value, history.undoable));
export const redoable = computed(() => (void version.value, history.redoable));

const reportUnsaved = (): void => reportStored("history", history.unsaved);
reportUnsaved();

function act(action: () => void): void {
  action();
  batch(() => {
    revision.value = revision.peek() + 1;
    reportUnsaved();
  });
}

/** Whether it is the game that is studied, and not a puzzle or a game being played. */
export const isStudied = (game: Game): boolean => game.root === study.value.game.root;

export const currentNode = (): TreeNode => nodeAt(study.value.game.root, study.value.path);

/** As in "3. c3"; empty before the first disc. */
export function lastMoveName({ game, path }: Place): string {
  const node = nodeAt(game.root, withoutPass(path));
  return isDisc(node) ? `${node.ply}. ${node.move}` : "";
}

/** `about` is where the change was made. Edits in a row that name the same `run` are one step. */
export function editStudy(place: Place, kind: Edit, { about = place, run = "" } = {}): void {
  act(() => history.edit(place, { kind, move: lastMoveName(about) }, run || undefined));
}

/** It is a change only if some of the moves are new. */
export function goTo(path: Path): void {
  const { game } = history.place;
  const place = placeIn(game, path);
  if (holds(game.root, path)) act(() => history.step(place.path));
  else editStudy(place, "moves");
}

export function playMoves(moves: readonly Move[]): void {
  goTo([...history.place.path, ...moves]);
}

function replace(action: () => void): void {
  const { own, game } = history.version;
  act(action);
  if (own && !isBlank(game) && !history.unsaved) showToast({ message: text.replaced });
  else toast.value = undefined;
}

/** Puts another game on the board. The one that was there stays among the recent games. */
export function replaceStudy(place: Place, kind: Opening = "opened"): void {
  replace(() => history.open(place, kind));
}

export function reopenStudy(earlier: Version): void {
  replace(() => history.reopen(earlier));
}

export function setOrigin(next: Origin | undefined): void {
  act(() => history.setOrigin(next));
}

export function keepPlayed(game: Game, earlier: string | undefined): string {
  const id = history.keepPlayed(game, earlier);
  reportUnsaved();
  return id;
}

// A move that comes or goes is seen on the board. Any other change may be out of sight.
export function undo(): void {
  const change = history.undoable;
  act(() => history.undo());
  if (change && change.kind !== "moves") showToast({ message: text.undone(changeText(change)) });
  else toast.value = undefined;
}

export function redo(): void {
  const change = history.redoable;
  act(() => history.redo());
  if (change && change.kind !== "moves") showToast({ message: text.redone(changeText(change)) });
  else toast.value = undefined;
}
