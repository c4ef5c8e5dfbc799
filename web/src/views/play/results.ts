// The user's results against the levels, shared by all tabs, and the level that they suggest.

import { signal } from "@preact/signals";
import { defineMessage } from "../../engine/client";
import { useAnswer } from "../../engine/use-task";
import { now, studyOf } from "../../history/versions";
import { allTabs } from "../../state/stored";
import { type Match, turnOf, winnerOf } from "./match";

const PREFIX = "result.";
const KEPT_RESULTS = 100;

interface Result {
  level: number;
  /** The user's: 1, 0.5 or 0. */
  points: number;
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
    .filter(({ level, points }) => Number.isInteger(level) && [0, 0.5, 1].includes(points))
    .sort((a, b) => a.time - b.time);
}

/** A game counts once, by its first ending. With help, only a loss says anything. */
export function noteResult(match: Match): void {
  if (!match.fair || !match.kept || turnOf(match)) return;
  const name = PREFIX + studyOf(match.kept);
  const winner = winnerOf(match);
  const points = winner ? Number(winner === match.human) : 0.5;
  if (allTabs.get(name) || (match.helped && points > 0)) return;
  allTabs.set(name, { level: match.level, points, time: now() });
  for (const { game } of keptResults().slice(0, -KEPT_RESULTS)) allTabs.remove(PREFIX + game);
  revision.value++;
}

export function useLevels(): Levels | undefined {
  return useAnswer(
    (cancel) => listLevels({ results: keptResults() }, { cancel }),
    [revision.value],
  );
}
