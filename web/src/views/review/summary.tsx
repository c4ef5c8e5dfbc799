import { Columns2 } from "lucide-preact";
import type { JSX } from "preact";
import { playerName } from "../../board/scoreboard";
import { faultOf, lessonsOf, type Review, type ReviewedMove } from "../../engine/review";
import { COLORS, START } from "../../game/board";
import { occasionText, words } from "../../game/text";
import { LineButton } from "../../study/line-button";
import { followedLine, stepInto } from "../../study/line-state";
import { setDealtMoves } from "../../study/review-state";
import { study } from "../../study/state";
import { Button, classes, IconButton, Score, Stone } from "../../ui/controls";
import { showDialog } from "../../ui/dialog";
import { useEnter } from "../../ui/keys";
import { CompareDialog } from "./compare";
import { text } from "./text";
import { lineFrom, showMove, Why } from "./why";
import { dealtText, decidingMove, findingOf, signedText, verdictText } from "./wording";

const XOT_MOVES = 8;

interface SummaryProps {
  review: Review | undefined;
  /** The move just played, if it is one of the game. */
  move: ReviewedMove | undefined;
}

/** A faulty move on the board comes before the move that decided the game. */
export const judgedMove = ({ review, move }: SummaryProps): ReviewedMove | undefined =>
  move && faultOf(move) ? move : review && decidingMove(review);

/** Where the game was played, or the deciding move while the verdict is about another. */
export function Caption(props: SummaryProps): JSX.Element {
  const deciding = props.review && decidingMove(props.review);
  const gradual = props.review?.decision?.kind === "gradual";
  return (
    <div class="caption">
      <p>{occasionText(study.value.game.info) || text.graph}</p>
      {deciding && deciding !== judgedMove(props) && (
        <Button kind="quiet" onClick={() => showMove(deciding)}>
          {(gradual ? text.toCostliest : text.toDeciding)(deciding.ply)}
        </Button>
      )}
    </div>
  );
}

function Judgement({ review, move }: { review: Review; move: ReviewedMove }): JSX.Element {
  const line = lineFrom(move, "better");
  const { heading, detail } = findingOf(review, move);
  const decides = move === decidingMove(review);
  useEnter(() => stepInto(followedLine.value ?? line));
  return (
    <>
      <button
        type="button"
        class={classes("decision-text", faultOf(move))}
        onClick={() => showMove(move)}
      >
        <strong class={classes(!decides && "fault")}>{heading}</strong> {detail}
      </button>
      <Why move={move} />
      <div class="decision-line">
        <span>{text.better}</span>
        <Score score={move.best_score} exact={move.exact} />
        <LineButton {...line} />
        {move.refutation && (
          <IconButton
            icon={Columns2}
            label={text.compare}
            onClick={() => showDialog(<CompareDialog move={move} />)}
          />
        )}
      </div>
    </>
  );
}

/** What went wrong, and the line that was better. */
export function Verdict(props: SummaryProps): JSX.Element {
  const { review } = props;
  const move = judgedMove(props);
  return (
    <section class="card decision" aria-label={text.verdict}>
      {review && move ? (
        <Judgement review={review} move={move} />
      ) : (
        <p class="note">{review && verdictText(review, study.value.game.info)}</p>
      )}
    </section>
  );
}

export function Lessons({ review, move }: SummaryProps): JSX.Element | null {
  if (!review || COLORS.every((side) => lessonsOf(review, side).length === 0)) return null;
  return (
    <div class="lessons" role="group" aria-label={text.lessons}>
      <span title={text.lessonsNote}>{text.lessons}</span>
      {COLORS.map((side) => (
        <div>
          {lessonsOf(review, side).map((lesson) => (
            <button
              type="button"
              class="toggle"
              aria-pressed={lesson === move}
              onClick={() => {
                showMove(lesson);
                // On a phone the board is above this card.
                scrollTo(0, 0);
              }}
            >
              <Stone color={side} /> <span class="for-readers">{words[side]} </span>
              {lesson.ply}. {signedText(lesson)}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** Says which moves are not judged, or asks where that would change the review. */
export function Dealt({ review }: { review: Review }): JSX.Element | null {
  const { root, info } = study.value.game;
  if (!review.dealt) return null;
  const dealt = review.dealt.moves > 0;
  const marked = review.moves.slice(0, XOT_MOVES).some(faultOf);
  const mayBeXot = root.board === START && review.moves.length >= XOT_MOVES && !info.level;
  if (!dealt && !(mayBeXot && (marked || info.dealt_moves === 0))) return null;
  return (
    <div class="review-progress dealt">
      <span>{dealt ? dealtText(review) : text.askDealt(XOT_MOVES)}</span>
      <Button kind="quiet" onClick={() => setDealtMoves(dealt ? 0 : XOT_MOVES)}>
        {dealt ? text.chosen : text.dealt}
      </Button>
    </div>
  );
}

export function Totals({ review }: { review: Review }): JSX.Element {
  const columns = ["opening", "midgame", "endgame", "total"] as const;
  return (
    <table class="totals">
      <thead>
        <tr>
          <th scope="col">{text.totals}</th>
          {columns.map((column) => (
            <th scope="col">{text[column]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {COLORS.map((color) => (
          <tr>
            <th scope="row">
              <Stone color={color} /> <bdi>{playerName(study.value.game.info, color)}</bdi>
            </th>
            {columns.map((column) => (
              <td>{Math.round(review.loss[color][column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
