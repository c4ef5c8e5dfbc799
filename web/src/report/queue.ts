// "Review all". The games wait in the archive, and one tab at a time works through them, whatever
// view it shows. The page drives it because on the site no worker can both search and store.

import { computed, signal } from "@preact/signals";
import { showShelf } from "../archive/shelves";
import { archiveChanged, progressChanged, queueChanged } from "../archive/state";
import { clearQueue, nextQueued, type QueueCounts, storeQueued } from "../engine/reports";
import { reviewGame } from "../engine/review";
import { resting, thinkingSeconds } from "../state/settings";
import { allTabs } from "../state/stored";
import { showError, showToast } from "../state/toasts";
import { reviewRun } from "../study/review-state";
import { text } from "./text";

const NAME = "review-all";

const showReport = (): void => showShelf("report");

const isWanted = (): boolean => allTabs.get(NAME) === true;

/** It holds for all tabs, and outlasts a reload. */
export const reviewingAll = signal(isWanted());
addEventListener("storage", () => (reviewingAll.value = isWanted()));

export function setReviewingAll(wanted: boolean): void {
  allTabs.set(NAME, wanted);
  reviewingAll.value = wanted;
  if (!wanted) archiveChanged();
}

async function workThroughQueue(cancel: AbortSignal): Promise<void> {
  for (let done = 1; ; done++) {
    const { next } = await nextQueued({}, { cancel });
    if (!next) break;
    const { game, ...saved } = next;
    const review = await reviewGame({ game, seconds: thinkingSeconds.value.queued }, { cancel });
    await storeQueued({ ...saved, review }, { cancel });
    queueChanged();
    // Practice reads every review to count what is due, so it hears after 1, 2, 4, 8... games.
    if (Number.isInteger(Math.log2(done))) progressChanged();
  }
  setReviewingAll(false);
  showToast({ message: text.allReviewed, action: [text.seeReport, showReport] });
}

function workInTurn(cancel: AbortSignal): void {
  const work = (): Promise<void> =>
    workThroughQueue(cancel).catch((error: unknown) => {
      setReviewingAll(false);
      showError(error);
    });
  // A page that came over plain HTTP has no locks. Two tabs then review a game twice, harmlessly.
  if (!("locks" in navigator)) return void work();
  const cancelled = new Promise((resolve) => cancel.addEventListener("abort", resolve));
  navigator.locks
    .request(`kaeshi.${NAME}`, { signal: cancel }, () => Promise.race([work(), cancelled]))
    .catch((error: unknown) => cancel.aborted || showError(error));
}

let turn = new AbortController();

// It gives way to the review of the game on the board.
computed(() => reviewingAll.value && !reviewRun.value && !resting.value).subscribe((mayWork) => {
  turn.abort();
  turn = new AbortController();
  if (mayWork) workInTurn(turn.signal);
});

export async function reviewAll(queueing: Promise<QueueCounts>): Promise<void> {
  const { queued, reviewed } = await queueing;
  archiveChanged();
  if (queued > 0) setReviewingAll(true);
  const message = queued > 0 ? text.queued(queued, reviewed) : text.nothingToReview;
  showToast({ message, action: [text.seeReport, showReport] });
}

export async function cancelReviewAll(): Promise<void> {
  setReviewingAll(false);
  await clearQueue({}).finally(archiveChanged);
}
