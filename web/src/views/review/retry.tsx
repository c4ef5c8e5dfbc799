// Retrying a game's mistakes. The round stores only what the user did: its puzzles are always those
// of the review as it now stands.

import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playerName } from "../../board/scoreboard";
import { lessonsOf, type Review, type ReviewedMove } from "../../engine/review";
import { type Color, COLORS, type Square } from "../../game/board";
import { mainLineTo } from "../../game/tree";
import { type Attempt, resultOf, UNTRIED } from "../../puzzle/attempt";
import { mistakeRules, mistakeTask } from "../../puzzle/mistake";
import { Puzzle } from "../../puzzle/puzzle";
import { TallyDialog } from "../../puzzle/tally-dialog";
import { stored } from "../../state/stored";
import { showToast } from "../../state/toasts";
import {
  review,
  reviewFinished,
  reviewSubject,
  stopReview,
  useReview,
} from "../../study/review-state";
import { study } from "../../study/state";
import { Activity, Button, IconButton, Stone } from "../../ui/controls";
import { closeDialog, Dialog, showDialog } from "../../ui/dialog";
import { text as common } from "../../ui/text";
import { text } from "./text";
import { whyTexts } from "./wording";

interface Retry {
  subject: string;
  side: Color;
  /** The puzzle that stays on the board, though the review may find earlier ones. */
  ply?: number;
  /** By ply. */
  attempts: Record<number, Attempt>;
  /** The puzzles that were left behind, each with the move that was then the best. */
  passed: Record<number, Square | undefined>;
}

interface RetryOfRelease1 {
  subject: string;
  mistakes: [ReviewedMove, ...ReviewedMove[]];
  done: number;
  solved: number;
}

function migrated({ subject, mistakes, done, solved }: RetryOfRelease1): Retry {
  const state: Retry = { subject, side: mistakes[0].side, attempts: {}, passed: {} };
  mistakes.slice(0, done).forEach(({ ply, best_move }, index) => {
    state.attempts[ply] = { ...UNTRIED, finished: index < solved };
    state.passed[ply] = best_move;
  });
  return state;
}

const retry = stored<Retry | null, Retry | RetryOfRelease1 | null>("retry", null, {
  save: (value) => value,
  load: (saved) => (saved && !("passed" in saved) ? migrated(saved) : saved),
});

export function currentRetry(): Retry | undefined {
  return retry.value?.subject === reviewSubject.value ? retry.value : undefined;
}

/** The lessons come first. */
export function mistakesOf(review: Review, side: Color): ReviewedMove[] {
  const mistakes = review.moves.filter((move) => move.side === side && move.retry);
  return [...new Set([...lessonsOf(review, side), ...mistakes])];
}

function isSolved({ attempts }: Retry, { ply, best_move }: ReviewedMove): boolean {
  const attempt = attempts[ply] ?? UNTRIED;
  // A rougher review may have called the best move wrong.
  return resultOf(attempt) === "solved" || attempt.misses[0] === best_move;
}

/** An answer that was called right comes back to be judged again, if the best move has changed. */
function isPending(state: Retry, mistake: ReviewedMove): boolean {
  const { ply, best_move } = mistake;
  const bestThen = state.passed[ply];
  if (!bestThen) return true;
  return isSolved(state, mistake) && ![bestThen, state.attempts[ply]?.shown].includes(best_move);
}

export function SideDialog({ review: atOpening }: { review: Review }): JSX.Element {
  const start = (side: Color, ply?: number): void => {
    retry.value = { subject: reviewSubject.value, side, ply, attempts: {}, passed: {} };
    closeDialog();
  };
  return (
    <Dialog title={text.whichSide}>
      {COLORS.map((side) => {
        const mistakes = mistakesOf(review.value ?? atOpening, side);
        return (
          <Button disabled={mistakes.length === 0} onClick={() => start(side, mistakes[0]?.ply)}>
            <Stone color={side} /> <bdi>{playerName(study.value.game.info, side)}</bdi> ·{" "}
            {text.mistakes(mistakes.length)}
          </Button>
        );
      })}
    </Dialog>
  );
}

function Heading({ title }: { title: string }): JSX.Element {
  return (
    <div class="card-head">
      <h2>{title}</h2>
      <IconButton icon={X} label={text.back} onClick={() => (retry.value = null)} />
    </div>
  );
}

/** With no puzzle left, the round ends as soon as the review has. */
function RetryEnd({ solved, asked }: { solved: number; asked: number }): JSX.Element {
  const finished = reviewFinished.value;
  useLayoutEffect(() => {
    if (!finished) return;
    retry.value = null;
    if (asked === 0) showToast({ message: text.noMistakeLeft });
    else showDialog(<TallyDialog solved={solved} asked={asked} back={text.back} />);
  }, [finished]);
  return (
    <section class="card padded stack puzzle-waiting">
      <Activity busy />
      <Heading title={text.retry} />
      <p role="status">{text.waitingForReview}</p>
      <Button onClick={stopReview}>{common.stop}</Button>
    </section>
  );
}

export function RetryPuzzle(state: Retry): JSX.Element {
  useReview();
  const mistakes = review.value ? mistakesOf(review.value, state.side) : [];
  const pending = mistakes.filter((each) => isPending(state, each));
  const mistake = pending.find(({ ply }) => ply === state.ply) ?? pending[0];
  if (!mistake) {
    const solved = mistakes.filter((each) => isSolved(state, each)).length;
    return <RetryEnd solved={solved} asked={mistakes.length} />;
  }
  const { ply } = mistake;
  const { game } = study.value;
  const sharpening = !reviewFinished.value;
  const done = mistakes.length - pending.length;
  const attempt = state.attempts[ply] ?? UNTRIED;
  const answered = attempt.finished || attempt.shown === "answer";
  const calculation = answered && !mistake.reasons?.length ? whyTexts(mistake) : [];
  const onAttempt = (next: Attempt): void => {
    const passed = { ...state.passed, [ply]: undefined };
    retry.value = { ...state, ply, passed, attempts: { ...state.attempts, [ply]: next } };
  };
  const onNext = (): void => {
    const passed = { ...state.passed, [ply]: mistake.best_move };
    retry.value = { ...state, passed, ply: pending.find((each) => each !== mistake)?.ply };
  };
  return (
    <Puzzle
      key={ply}
      start={{ game, path: mainLineTo(game.root, ply - 1) }}
      rules={mistakeRules(mistake, sharpening)}
      attempt={attempt}
      onAttempt={onAttempt}
      onNext={onNext}
      busy={sharpening}
      heading={
        <>
          <Heading title={text.retryTitle(done + 1, mistakes.length)} />
          <progress value={done} max={mistakes.length} aria-hidden />
        </>
      }
      task={<p>{mistakeTask(mistake)}</p>}
      mistake={mistake}
      note={[...calculation, ...(sharpening && !mistake.exact ? [text.mayChange] : [])].join(" ")}
    />
  );
}
