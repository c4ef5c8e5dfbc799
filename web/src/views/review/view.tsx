import "./review.css";
import { ChartLine, Printer, Target } from "lucide-preact";
import type { JSX } from "preact";
import type { Layer } from "../../board/board-view";
import { badgeLayer } from "../../board/layers";
import { FAULT_MARKS, faultOf, type Review, type ReviewedMove } from "../../engine/review";
import { COLORS } from "../../game/board";
import { discsText } from "../../game/text";
import { isDisc, mainLine, mainLineTo, nodesAlong, startsWith } from "../../game/tree";
import { printHandout } from "../../print/state";
import type { View } from "../../shell/view";
import { thinkingSeconds } from "../../state/settings";
import { useAnalysis } from "../../study/analysis";
import { MoveList } from "../../study/move-list";
import { NotesCard } from "../../study/notes-card";
import { overlays } from "../../study/overlays";
import { review, reviewRun, startReview, stopReview, useReview } from "../../study/review-state";
import { currentNode, goTo, study } from "../../study/state";
import { StudyLayout } from "../../study/study-layout";
import { text as studyText } from "../../study/text";
import { Activity, Button } from "../../ui/controls";
import { showDialog } from "../../ui/dialog";
import { text as common } from "../../ui/text";
import { Graph } from "./graph";
import { currentRetry, mistakesOf, RetryPuzzle, SideDialog } from "./retry";
import { Caption, Dealt, judgedMove, Lessons, Totals, Verdict } from "./summary";
import { text } from "./text";
import { Welcome } from "./welcome";
import { whyLayer, whyLayerInLine } from "./why";

// The scores on the board take little time from the review.
const POSITION_SECONDS = 1;
const DEEPER_FACTOR = 4;
const LONGEST_REVIEW_SECONDS = 3600;

function faultLayers(move: ReviewedMove | undefined): (Layer | undefined)[] {
  const fault = move && faultOf(move);
  if (!fault) return [];
  const label = `${studyText[fault]}, ${studyText.loses(discsText(move.loss, move.exact))}`;
  return [
    whyLayer(move),
    badgeLayer(move.move, fault, FAULT_MARKS[fault], label),
    badgeLayer(move.best_move, `better ${move.side}`, "✓", studyText.better),
  ];
}

function Progress({ review }: { review: Review | undefined }): JSX.Element {
  const running = reviewRun.value !== undefined;
  const moves = review?.moves ?? [];
  const estimated = moves.findLastIndex((move) => !move.exact) + 1;
  const proved = review !== undefined && estimated === 0;
  const state = estimated === moves.length ? text.estimates : text.provedFrom(estimated + 1);
  const longer = DEEPER_FACTOR * Math.max(review?.seconds ?? 0, thinkingSeconds.value.review);
  const goDeeper = (): void => startReview(Math.min(longer, LONGEST_REVIEW_SECONDS));
  return (
    <div class="review-progress">
      <span>
        {running && `${text.sharpening} `}
        {review && (proved ? text.allProved : state)}
      </span>
      {!proved && (
        <Button kind="quiet" onClick={running ? stopReview : goDeeper}>
          {running ? common.stop : text.deeper}
        </Button>
      )}
    </div>
  );
}

function ReviewCard({ ply, move }: { ply: number; move?: ReviewedMove }): JSX.Element {
  const shown = review.value;
  const { root } = study.value.game;
  const running = reviewRun.value !== undefined;
  return (
    <section class="card review" aria-label={text.title} aria-busy={running}>
      <Activity busy={running} />
      <Caption review={shown} move={move} />
      {shown ? (
        <Graph review={shown} ply={ply} onSelect={(at) => goTo(mainLineTo(root, at))} />
      ) : (
        <div class="graph" />
      )}
      <Progress review={shown} />
      {shown && (
        <>
          <Totals review={shown} />
          <Lessons review={shown} move={move} />
          <div class="row">
            <Button
              icon={Target}
              disabled={COLORS.every((side) => mistakesOf(shown, side).length === 0)}
              onClick={() => showDialog(<SideDialog review={shown} />)}
            >
              {text.retry}
            </Button>
            <Button icon={Printer} onClick={printHandout}>
              {text.handout}
            </Button>
          </div>
          <Dealt review={shown} />
        </>
      )}
    </section>
  );
}

function ReviewedGame(): JSX.Element {
  const { game, path } = study.value;
  const main = mainLine(game.root);
  const node = currentNode();
  const onMainLine = startsWith(main, path);
  // In a variation, the graph stays where the main line was left.
  const shared = path.filter((_, i) => startsWith(main, path.slice(0, i + 1)));
  const ply = nodesAlong(game.root, shared).at(-1)?.ply ?? 0;
  const hasMoves = nodesAlong(game.root, main).some(isDisc);
  const wantsLines = hasMoves && (overlays.value.scores || overlays.value.bestLine);
  const { lines } = useAnalysis(node.board, wantsLines ? POSITION_SECONDS : 0);
  useReview();

  const reviewed = onMainLine ? review.value : undefined;
  const move = reviewed?.moves[ply - 1];
  const judged = judgedMove({ review: review.value, move });
  return (
    <StudyLayout
      lines={lines}
      plain={!hasMoves}
      lead={reviewed?.graph[ply]?.score}
      layers={faultLayers(move)}
      lineLayer={judged && whyLayerInLine(judged)}
    >
      {hasMoves ? (
        <>
          <Verdict review={review.value} move={move} />
          <ReviewCard ply={ply} move={move} />
          <MoveList place={study.value} review={review.value} onSelect={goTo} />
          <NotesCard />
        </>
      ) : (
        <Welcome />
      )}
    </StudyLayout>
  );
}

export const reviewView: View = {
  id: "review",
  title: () => text.title,
  icon: ChartLine,
  Component() {
    const retry = currentRetry();
    return retry ? <RetryPuzzle {...retry} /> : <ReviewedGame />;
  },
};
