// The review of the studied game's main line. It goes on while another view is shown.

import { batch, computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { rereadReview, type Review, type ReviewedMove, reviewGame } from "../engine/review";
import { type Game, type GameRecord, lastNode, newGame, toRecord } from "../game/record";
import { mainLine } from "../game/tree";
import { isWorse, type Outcome, Reviews, subjectOf } from "../history/reviews";
import { resting, thinkingSeconds } from "../state/settings";
import { allTabs, thisTab } from "../state/stored";
import { showError } from "../state/toasts";
import { editStudy, isStudied, study, studyRecord, versions } from "./state";

interface Run {
  subject: string;
  seconds: number;
  controller: AbortController;
}

export const reviews = new Reviews(allTabs, versions);
export const reviewSubject = computed(() => subjectOf(studyRecord.value));

/** The details that the verdict depends on, though the scores do not. */
const verdictFacts = computed(() => {
  const { result, komi, event, level, dealt_moves } = studyRecord.value;
  return JSON.stringify([result, komi, event, level, dealt_moves]);
});

function mainLineRecord(): GameRecord {
  const { root, info } = study.peek().game;
  return toRecord(newGame(root.board, mainLine(root), info));
}

/** Release 1 did not store `retry`. */
function worthRetrying({ verdict, exact, score, best_score }: ReviewedMove): boolean {
  const changesOutcome = exact && Math.sign(score) !== Math.sign(best_score);
  return verdict === "mistake" || verdict === "blunder" || changesOutcome;
}

// Release 1 kept a single review.
for (const shelf of [thisTab, allTabs]) {
  const old = shelf.get("review") as Outcome | null | undefined;
  if (!Array.isArray(old?.review?.moves) || reviews.get(old.subject)) continue;
  const moves = old.review.moves.map((move) => ({ retry: worthRetrying(move), ...move }));
  reviews.keep({ ...old, review: { ...old.review, moves } });
}

/** The latest of this tab. It changes many times a second, so it is stored only when a run ends. */
const outcome = signal<Outcome | undefined>(undefined);

const current = computed(() =>
  outcome.value?.subject === reviewSubject.value ? outcome.value : reviews.get(reviewSubject.value),
);

export const review = computed(() => current.value?.review);
export const reviewOf = (game: Game): Review | undefined =>
  isStudied(game) ? review.value : undefined;
export const reviewFinished = computed(() => current.value?.finished ?? false);
export const reviewRun = signal<Run | undefined>(undefined);

function cancelRun(): void {
  const run = reviewRun.peek();
  const reached = outcome.peek();
  run?.controller.abort();
  if (reached && reached.subject === run?.subject) reviews.keep(reached);
  reviewRun.value = undefined;
}

function finish(last: Review): void {
  const best = review.value && isWorse(last, review.value) ? review.value : last;
  outcome.value = { subject: reviewSubject.value, review: best, finished: true };
  reviews.keep(outcome.value);
}

export function stopReview(): void {
  cancelRun();
  if (review.value) finish(review.value);
}

/** Shows a saved review of the studied game. */
export function restoreReview(saved: Review): void {
  cancelRun();
  finish(saved);
  reread();
}

export function startReview(seconds: number): void {
  cancelRun();
  const run = { subject: reviewSubject.value, seconds, controller: new AbortController() };
  reviewRun.value = run;
  if (resting.peek()) return;
  // A run begins rough, and even at its end must not replace what a longer one has found.
  const show = (next: Review): void => {
    if (isWorse(next, review.value)) return;
    outcome.value = { subject: run.subject, review: next, finished: false };
  };
  const game = mainLineRecord();
  void reviewGame({ game, seconds }, { cancel: run.controller.signal, onProgress: show })
    .then(show, showError)
    .then(stopReview);
}

/** The review keeps the scores that it has. */
export function setDealtMoves(count: number): void {
  const { game, path } = study.value;
  const [before, run] = [current.value, reviewRun.value];
  batch(() => {
    editStudy({ game: { ...game, info: { ...game.info, dealt_moves: count } }, path }, "dealt");
    if (before) outcome.value = { ...before, subject: reviewSubject.value };
  });
  if (run) startReview(run.seconds);
}

/** For a view that shows the review: starts it if the game has none. */
export function useReview(): void {
  useLayoutEffect(() => {
    const hasMoves = lastNode(study.value.game).ply > 0;
    if (hasMoves && !reviewFinished.value && !reviewRun.value) {
      startReview(thinkingSeconds.value.review);
    }
  }, [reviewSubject.value]);
}

effect(() => {
  if (reviewRun.value && reviewRun.value.subject !== reviewSubject.value) cancelRun();
});

let rereading = new AbortController();

/** A stored review may be an earlier release's, or of the same moves with another result. */
function reread(): void {
  rereading.abort();
  rereading = new AbortController();
  const before = current.peek();
  if (!before) return;
  const show = (review: Review): void => {
    const now = current.peek();
    if (now?.review !== before.review) return;
    outcome.value = { ...now, review };
    reviews.keep(outcome.value);
  };
  const asked = { game: mainLineRecord(), review: before.review };
  rereadReview(asked, { cancel: rereading.signal }).then(show, showError);
}

computed(() => reviewSubject.value + verdictFacts.value).subscribe(() => {
  const run = reviewRun.peek();
  if (run?.subject === reviewSubject.peek()) startReview(run.seconds);
  reread();
});

resting.subscribe((rests) => {
  const run = reviewRun.peek();
  if (rests) run?.controller.abort();
  else if (run) startReview(run.seconds);
});
