// A line that the board shows without its being added to the game.

import { computed, signal } from "@preact/signals";
import type { Place } from "../game/record";
import { type Path, pastPass, samePath, withoutPass } from "../game/tree";
import { route } from "../state/route";
import { goTo, study } from "./state";

export interface Line {
  from: Path;
  moves: Path;
}

/** The first `count` of its moves are on the board. */
export type ShownLine = Line & { count: number };

/** While the mouse is on one of its moves. */
export const pointedLine = signal<ShownLine | undefined>(undefined);
/** The line being stepped through. It stays as it is when the engine finds another. */
export const followedLine = signal<ShownLine | undefined>(undefined);

export function leaveLine(): void {
  pointedLine.value = followedLine.value = undefined;
}

study.subscribe(leaveLine);
route.subscribe(leaveLine);

function placeOn(line: ShownLine | undefined): Place {
  if (!line) return study.value;
  const { game } = study.value;
  return { game, path: pastPass(game.root, [...line.from, ...line.moves.slice(0, line.count)]) };
}

export const shownLine = computed(() => followedLine.value ?? pointedLine.value);
export const boardPlace = computed(() => placeOn(shownLine.value));
/** Where a move or a comment would go. */
export const workPlace = computed(() => placeOn(followedLine.value));

/** The followed line, if it is this one or began as this one. */
export function asFollowed({ from, moves }: Line): ShownLine | undefined {
  const line = followedLine.value;
  return line && samePath(line.from, from) && line.moves[0] === moves[0] ? line : undefined;
}

export function follow(line: Line, count: number): void {
  const { from, moves } = line;
  pointedLine.value = undefined;
  // A forced pass goes with the move before it.
  const wanted = moves[count] === "pass" ? count + 1 : count;
  followedLine.value = { from, moves, count: Math.min(wanted, moves.length) };
}

export function stepInto(line: Line): void {
  const followed = asFollowed(line);
  follow(followed ?? line, (followed?.count ?? 0) + 1);
}

/** From before the line's first move, it goes back to the game. */
export function stepBackIn(line: ShownLine): void {
  const count = withoutPass(line.moves.slice(0, line.count)).length - 1;
  if (count < 0 || (count === 0 && samePath(line.from, study.value.path))) leaveLine();
  else follow(line, count);
}

/** Adds the whole line to the game, and stays where it is. */
export function keepLine({ from, moves }: Line): void {
  const { path } = workPlace.value;
  goTo([...from, ...moves]);
  goTo(path);
}
