// The user's results against the levels, shared by all tabs, and the level that they suggest.

import { signal } from "@preact/signals";
import { defineMessage } from "../../engine/client";
import { useAnswer } from "../../engine/use-task";
import { now, studyOf } from "../../history/versions";
import { allTabs } from "../../state/stored";
import { LEVELS, type Match, turnOf, winnerOf } from "./match";

const PREFIX = "result.";
const KEPT_RESULTS = 100;

interface Result {
  level: number;
  /** The user's half points: 2 for a win, and 1 for a draw. */
  halves: number;
  time: number;
}

export interface Levels {
  levels: { level: number; rating: number }[];
  /** Once there are enough results. */
  suggested?: number;
}

const listLevels = defineMessage<{ results: Result[] }, Levels>("levels");

const revision = signal(0);
addEventListener("storage", ({ key }) => {
  if (key?.includes(PREFIX) ?? true) revision.value++;
});

/** Oldest first. */
function keptResults(): (Result & { game: string })[] {
  return allTabs
    .list(PREFIX)
    .map((game) => ({ ...(allTabs.get(PREFIX + game) as Result), game }))
    .filter(
      ({ level, halves }) => LEVELS.some((each) => each === level) && [0, 1, 2].includes(halves),
    )
    .sort((a, b) => a.time - b.time);
}

/** A game counts once, by its first ending. With help, only a loss says anything. */
export function noteResult(match: Match): void {
  if (!match.fair || !match.kept || turnOf(match)) return;
  const name = PREFIX + studyOf(match.kept);
  const winner = winnerOf(match);
  const halves = winner ? 2 * Number(winner === match.human) : 1;
  if (allTabs.get(name) || (match.helped && halves > 0)) return;
  allTabs.set(name, { level: match.level, halves, time: now() });
  for (const { game } of keptResults().slice(0, -KEPT_RESULTS)) allTabs.remove(PREFIX + game);
  revision.value++;
}

export function useLevels(): Levels | undefined {
  return useAnswer(
    (cancel) => listLevels({ results: keptResults() }, { cancel }),
    [revision.value],
  );
}
