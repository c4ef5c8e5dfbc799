import { ArrowLeft, X } from "lucide-preact";
import type { JSX } from "preact";
import { playerName } from "../../board/scoreboard";
import { judgeAnswer, type Review, type ReviewedMove } from "../../engine/review";
import { type Board, type Color, COLORS, type Square } from "../../game/board";
import { discsText, scoreText, words } from "../../game/text";
import { mainLineTo, nodeAt } from "../../game/tree";
import { type Judgement, Puzzle } from "../../puzzle/puzzle";
import { stored } from "../../state/stored";
import { reviewSubject } from "../../study/review-state";
import { study } from "../../study/state";
import { Button, IconButton, Stone } from "../../ui/controls";
import { closeDialog, Dialog, showDialog } from "../../ui/dialog";
import { text } from "./text";

interface Retry {
  subject: string;
  mistakes: ReviewedMove[];
  done: number;
  solved: number;
}

const retry = stored<Retry | null, Retry | null>("retry", null, {
  save: (value) => value,
  load: (saved) => (saved?.mistakes[saved.done] ? saved : null),
});

export function currentRetry(): Retry | undefined {
  return retry.value?.subject === reviewSubject.value ? retry.value : undefined;
}

export function mistakesOf(review: Review, side: Color): ReviewedMove[] {
  return review.moves.filter((move) => move.side === side && move.retry);
}

export function SideDialog({ review }: { review: Review }): JSX.Element {
  const start = (mistakes: ReviewedMove[]): void => {
    retry.value = { subject: reviewSubject.value, mistakes, done: 0, solved: 0 };
    closeDialog();
  };
  return (
    <Dialog title={text.whichSide}>
      {COLORS.map((side) => {
        const mistakes = mistakesOf(review, side);
        return (
          <Button disabled={mistakes.length === 0} onClick={() => start(mistakes)}>
            <Stone color={side} /> <bdi>{playerName(study.value.game.info, side)}</bdi> ·{" "}
            {text.mistakes(mistakes.length)}
          </Button>
        );
      })}
    </Dialog>
  );
}

export async function judgeRetry(
  mistake: ReviewedMove,
  board: Board,
  move: Square,
  cancel: AbortSignal,
): Promise<Judgement> {
  const { right, tried } = await judgeAnswer({ board, mistake, move }, { cancel });
  if (move === mistake.move) return { right, message: text.asPlayed(move) };
  const loss = discsText(tried.loss, tried.exact);
  if (!right) return { right, message: text.worse(move, loss) };
  const score = scoreText(tried.score, tried.exact);
  const message = tried.verdict === "best" ? text.best(move, score) : text.nearlyBest(move, loss);
  return { right, message };
}

function TallyDialog({ solved, done }: Retry): JSX.Element {
  return (
    <Dialog title={text.finished}>
      <p>{text.tally(solved, done)}</p>
      <Button kind="primary" icon={ArrowLeft} onClick={closeDialog}>
        {text.back}
      </Button>
    </Dialog>
  );
}

export function RetryPuzzle(state: Retry): JSX.Element | null {
  const { mistakes, done } = state;
  const mistake = mistakes[done];
  if (!mistake) return null;
  const { game } = study.value;
  const path = mainLineTo(game.root, mistake.ply - 1);
  const onNext = (solved: boolean): void => {
    const next = { ...state, done: done + 1, solved: state.solved + Number(solved) };
    retry.value = next.done < mistakes.length ? next : null;
    if (!retry.value) showDialog(<TallyDialog {...next} />);
  };
  const loss = discsText(mistake.loss, mistake.exact);
  return (
    <Puzzle
      key={mistake.ply}
      start={{ game, path }}
      judge={(_, move, cancel) => judgeRetry(mistake, nodeAt(game.root, path).board, move, cancel)}
      solution={() => mistake.best_line}
      onNext={onNext}
    >
      <div class="card-head">
        <h2>{text.retryTitle(done + 1, mistakes.length)}</h2>
        <IconButton icon={X} label={text.back} onClick={() => (retry.value = null)} />
      </div>
      <progress value={done} max={mistakes.length} aria-hidden />
      <p>{text.task(words[mistake.side], mistake.ply, mistake.move, loss)}</p>
    </Puzzle>
  );
}
