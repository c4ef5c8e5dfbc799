// The review of the studied game's main line. It goes on while another view is shown.

import { computed, effect, signal } from "@preact/signals";
import { faultOf, type Review, reviewGame } from "../engine/review";
import { newGame, toRecord } from "../game/record";
import { mainLine } from "../game/tree";
import { resting } from "../state/settings";
import { stored } from "../state/stored";
import { showError } from "../state/toasts";
import { study } from "./state";

interface Outcome {
  subject: string;
  review: Review;
  finished: boolean;
}

interface Run {
  subject: string;
  seconds: number;
  controller: AbortController;
}

/** Names what a review depends on, which comments and variations are no part of. */
export const reviewSubject = computed(() => {
  const { root } = study.value.game;
  return `${root.board} ${mainLine(root).join("")}`;
});

/** Release 1 stored no `retry`, and offered every move that it marked. */
function migrated(saved: Outcome): Outcome {
  const moves = saved.review.moves.map((move) => ({ retry: !!faultOf(move), ...move }));
  return { ...saved, review: { ...saved.review, moves } };
}

const outcome = stored<Outcome | null, Outcome | null>("review", null, {
  // An unfinished review changes many times a second, and starts again after a reload anyway.
  save: (value) => (value?.finished ? value : null),
  load: (saved) => (saved?.review.graph.length ? migrated(saved) : null),
});

const current = computed(() =>
  outcome.value?.subject === reviewSubject.value ? outcome.value : undefined,
);

export const review = computed(() => current.value?.review);
export const reviewFinished = computed(() => current.value?.finished ?? false);
export const reviewRun = signal<Run | undefined>(undefined);

function cancelRun(): void {
  reviewRun.value?.controller.abort();
  reviewRun.value = undefined;
}

export function stopReview(): void {
  cancelRun();
  if (current.value) outcome.value = { ...current.value, finished: true };
}

/** Shows a saved review of the studied game. */
export function restoreReview(saved: Review): void {
  cancelRun();
  outcome.value = { subject: reviewSubject.value, review: saved, finished: true };
}

export function startReview(seconds: number): void {
  cancelRun();
  const run = { subject: reviewSubject.value, seconds, controller: new AbortController() };
  reviewRun.value = run;
  if (resting.peek()) return;
  const show = (next: Review): void => {
    outcome.value = { subject: run.subject, review: next, finished: false };
  };
  // A run begins rough, and must not replace what a longer one has found.
  const onProgress = (next: Review): void => {
    if (next.seconds >= (review.value?.seconds ?? 0)) show(next);
  };
  const { root } = study.value.game;
  const game = toRecord(newGame(root.board, mainLine(root)));
  void reviewGame({ game, seconds }, { cancel: run.controller.signal, onProgress })
    .then(show, showError)
    .then(stopReview);
}

effect(() => {
  if (reviewRun.value && reviewRun.value.subject !== reviewSubject.value) cancelRun();
});

resting.subscribe((rests) => {
  const run = reviewRun.peek();
  if (rests) run?.controller.abort();
  else if (run) startReview(run.seconds);
});
