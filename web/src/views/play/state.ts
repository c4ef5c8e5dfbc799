import { signal } from "@preact/signals";
import { navigate } from "../../state/route";
import { change, stored, storedOptions } from "../../state/stored";
import { keepPlayed } from "../../study/state";
import { LEVELS, type Match, placeOf } from "./match";
import { noteResult } from "./results";

export const MINUTES = [0, 1, 3, 5, 10, 20] as const;

export const setup = storedOptions("play-setup", {
  color: ["black", "white", "random"],
  level: [3, ...LEVELS],
  minutes: MINUTES,
  start: ["standard", "balanced", "position"],
});

export const match = stored<Match | null, Match | null>("match", null, {
  save: (value) => value,
  // Replaying it throws if it is damaged.
  load: (saved) => saved && placeOf(saved) && saved,
  // A clock that runs in an older tab must not put that tab's game in the place of a newer one.
  isNews: (before, after) => before?.turns !== after?.turns || before?.result !== after?.result,
});

/** Once the user has moved, the game is also among the recent ones, where it outlasts the next. */
function listed(game: Match): Match {
  const begun = game.turns.some(({ side, move }) => side === game.human && move !== "pass");
  return begun ? { ...game, kept: keepPlayed(placeOf(game).game, game.kept) } : game;
}

export function changeMatch(next: Match): void {
  // Release 1 did not list its game.
  const kept = next.kept ?? (match.value ? listed(match.value).kept : undefined);
  match.value = listed({ ...next, kept });
  noteResult(match.value);
}

/** Gives the game that was there, which stays among the recent ones. */
export function replaceMatch(next: Match): Match | null {
  const before = match.value && listed(match.value);
  match.value = next;
  return before;
}

/** Whether the form for a new game covers the present one. */
export const settingUp = signal(false);

export function setUpGameFromStudy(): void {
  change(setup, { start: "position" });
  settingUp.value = true;
  navigate("play");
}
