import { signal } from "@preact/signals";
import { type Inputs, useState } from "preact/hooks";
import { countGames, type GameFilter } from "../engine/archive";
import { useTask } from "../engine/use-task";
import type { Color } from "../game/board";
import { stored, storedText } from "../state/stored";
import { showError } from "../state/toasts";

/** Rises when the archive may have changed, so that what shows it asks again. */
export const revision = signal(0);

/** Rises with each result in Practice, which changes nothing but what is due. */
export const progressRevision = signal(0);

/** Rises with each game that "Review all" has finished. */
export const queueRevision = signal(0);

/** Rises when the user has deepened the book. */
export const bookRevision = signal(0);

const otherTabs = new BroadcastChannel("kaeshi.archive");
otherTabs.onmessage = ({ data }) => {
  if (data === "progress") progressRevision.value++;
  else if (data === "queue") queueRevision.value++;
  else if (data === "book") bookRevision.value++;
  else revision.value++;
};

export function archiveChanged(): void {
  revision.value++;
  otherTabs.postMessage(null);
}

export function progressChanged(): void {
  progressRevision.value++;
  otherTabs.postMessage("progress");
}

export function queueChanged(): void {
  queueRevision.value++;
  otherTabs.postMessage("queue");
}

export function bookChanged(): void {
  bookRevision.value++;
  otherTabs.postMessage("book");
}

/** Sees a change to the archive through. A failure is shown. */
export function store(change: Promise<unknown>, announce = archiveChanged): void {
  void change.catch(showError).finally(announce);
}

/** Something in the archive. After a change, the last answer stays until the next comes. */
export function useStored<Answer>(
  ask: (params: object, options: { cancel: AbortSignal }) => Promise<Answer>,
  inputs: Inputs = [],
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useTask(async (cancel) => setAnswer(await ask({}, { cancel })), [revision.value, ...inputs]);
  return answer;
}

/** The player whom the explorer, the preparation and the search are about. */
export const player = storedText("archive-player");

export const playerColor = stored<Color | "either", unknown>("archive-color", "either", {
  save: (color) => color,
  load: (saved) => (saved === "black" || saved === "white" ? saved : "either"),
});

export function playerFilter(): GameFilter {
  const color = playerColor.value;
  return player.value
    ? { player: player.value, color: color === "either" ? undefined : color }
    : {};
}

export function useGameCount(): number | undefined {
  return useStored(countGames)?.games;
}
