import type { JSX } from "preact";
import { playerName } from "../../board/scoreboard";
import { faultOf, type Review, type ReviewedMove } from "../../engine/review";
import { COLORS } from "../../game/board";
import { discsText, occasionText, scoreText, words } from "../../game/text";
import { mainLineTo } from "../../game/tree";
import { LineButton } from "../../study/line-button";
import { followedLine, stepInto } from "../../study/line-state";
import { goTo, study } from "../../study/state";
import { text as studyText } from "../../study/text";
import { Button, classes, Score, Stone } from "../../ui/controls";
import { useEnter } from "../../ui/keys";
import { text } from "./text";

function outcomeText(score: number, exact: boolean): string {
  const outcome = score === 0 ? text.draw : score > 0 ? text.win : text.loss;
  return `${outcome} (${scoreText(score, exact)})`;
}

const decidingMove = ({ moves, decisive_ply }: Review): ReviewedMove | undefined =>
  moves.find(({ ply }) => ply === decisive_ply);

const decidedText = ({ ply, exact }: ReviewedMove): string =>
  exact ? text.decided(ply) : text.probablyDecided(ply);

const showMove = ({ ply }: ReviewedMove): void => goTo(mainLineTo(study.value.game.root, ply));

interface SummaryProps {
  review: Review | undefined;
  /** The move just played, if it is one of the game. */
  move: ReviewedMove | undefined;
}

/** A faulty move on the board comes before the move that decided the game. */
const judgedMove = ({ review, move }: SummaryProps): ReviewedMove | undefined =>
  move && faultOf(move) ? move : review && decidingMove(review);

/** Where the game was played, or the deciding move while the verdict is about another. */
export function Caption(props: SummaryProps): JSX.Element {
  const deciding = props.review && decidingMove(props.review);
  return (
    <div class="caption">
      <p>{occasionText(study.value.game.info) || text.graph}</p>
      {deciding && deciding !== judgedMove(props) && (
        <Button kind="quiet" onClick={() => showMove(deciding)}>
          {text.toDeciding(deciding.ply)}
        </Button>
      )}
    </div>
  );
}

function Judgement({ move, decides }: { move: ReviewedMove; decides: boolean }): JSX.Element {
  const { exact, side } = move;
  const fault = faultOf(move);
  const line = { from: mainLineTo(study.value.game.root, move.ply - 1), moves: move.best_line };
  const [from, to] = [outcomeText(move.best_score, exact), outcomeText(move.score, exact)];
  useEnter(() => stepInto(followedLine.value ?? line));
  return (
    <>
      <button type="button" class={classes("decision-text", fault)} onClick={() => showMove(move)}>
        {decides || !fault ? (
          <>
            <strong>{decidedText(move)}</strong> {text.turned(words[side], move.move, from, to)}
          </>
        ) : (
          <>
            <strong class="fault">
              {studyText[fault]}: {move.ply}. {move.move}
            </strong>{" "}
            {text.lost(words[side], discsText(move.loss, exact))}
          </>
        )}
        {move.book && ` (${text.byBook})`}
      </button>
      <div class="decision-line">
        <span>{text.better}</span>
        <Score score={move.best_score} exact={exact} />
        <LineButton {...line} />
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
      {move ? (
        <Judgement move={move} decides={move.ply === review?.decisive_ply} />
      ) : (
        <p class="note">{review && text.undecided}</p>
      )}
    </section>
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
