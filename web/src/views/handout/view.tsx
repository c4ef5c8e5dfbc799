import "./handout.css";
import type { JSX } from "preact";
import { playersText } from "../../board/scoreboard";
import { Diagram } from "../../diagram/diagram";
import { recordOf } from "../../diagram/drawing";
import { faultOf, lessonsOf, type Review, type ReviewedMove } from "../../engine/review";
import { COLORS } from "../../game/board";
import { type Game, lastNode, placeIn } from "../../game/record";
import { discsText, occasionText, words } from "../../game/text";
import { isDisc, mainLine, nodesAlong, type TreeNode } from "../../game/tree";
import { Paper } from "../../print/paper";
import type { View } from "../../shell/view";
import { review, reviewRun, stopReview, useReview } from "../../study/review-state";
import { study } from "../../study/state";
import { Stone } from "../../ui/controls";
import { StillGraph } from "../review/graph";
import { Totals } from "../review/summary";
import { dealtText, decidingMove, signedText, verdictText, whyTexts } from "../review/wording";
import { Moment } from "./moment";
import { text } from "./text";

/** Without the remarks of an earlier review, which a downloaded game has. */
const ownComment = (node: TreeNode | undefined): string =>
  (node?.notes.comment ?? "").replace(/^Kaeshi: .*\n?/gm, "").trim();

function OtherMoves({ moves }: { moves: ReviewedMove[] }): JSX.Element {
  return (
    <section class="other-moves">
      <h3>{text.others}</h3>
      <table>
        <thead>
          <tr>
            {[text.move, text.loss, text.better, text.why].map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moves.map((move) => (
            <tr>
              <th scope="row">
                <Stone color={move.side} /> <span class="for-readers">{words[move.side]} </span>
                {move.ply}. {signedText(move)}
              </th>
              <td>{discsText(move.loss, move.exact)}</td>
              <td>{move.best_move}</td>
              <td>{whyTexts(move).join(" ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Pages({ game, review }: { game: Game; review: Review }): JSX.Element {
  const { root, info } = game;
  const comments = nodesAlong(root, mainLine(root)).filter(isDisc).map(ownComment);
  const faults = review.moves.filter(faultOf);
  const lessons = COLORS.flatMap((side) => lessonsOf(review, side));
  const drawn = review.moves.filter(
    (move, i) => lessons.includes(move) || move === decidingMove(review) || comments[i],
  );
  const others = faults.filter((move) => !drawn.includes(move));
  return (
    <>
      <h2>{playersText(info)}</h2>
      <p>{occasionText(info)}</p>
      <section class="overview">
        <figure>
          <Diagram {...recordOf(placeIn(game))} palette="print" name={text.record} />
        </figure>
        <div class="stack">
          <p>
            <b>{verdictText(review, info)}</b> {dealtText(review)}
          </p>
          <div>
            <p class="note">{text.graph}</p>
            <StillGraph review={review} />
          </div>
          <Totals review={review} />
        </div>
      </section>
      {ownComment(root) && <p class="handout-comment">{ownComment(root)}</p>}
      {drawn.map((move) => (
        <Moment game={game} review={review} move={move} comment={comments[move.ply - 1] ?? ""} />
      ))}
      {others.length > 0 && <OtherMoves moves={others} />}
      <p class="note legend">{text.legend}</p>
    </>
  );
}

function Handout(): JSX.Element {
  useReview();
  const { game } = study.value;
  const hasMoves = lastNode(game).ply > 0;
  const pending = hasMoves && (reviewRun.value || !review.value?.decision);
  return (
    <Paper
      pending={pending ? text.waiting : undefined}
      hurry={review.value && stopReview}
      empty={hasMoves ? undefined : text.empty}
    >
      {review.value && <Pages game={game} review={review.value} />}
    </Paper>
  );
}

export const handoutView: View = { id: "handout", title: () => text.title, Component: Handout };
