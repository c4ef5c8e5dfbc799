import type { JSX } from "preact";
import { playerName } from "../../board/scoreboard";
import { faultOf, type Review, type ReviewedMove } from "../../engine/review";
import { COLORS } from "../../game/board";
import { discsText, occasionText, scoreText, words } from "../../game/text";
import { mainLineTo } from "../../game/tree";
import { LineButton } from "../../study/line-preview";
import { goTo, study } from "../../study/state";
import { text as studyText } from "../../study/text";
import { Score, Stone } from "../../ui/controls";
import { text } from "./text";

function outcomeText(score: number, exact: boolean): string {
  const outcome = score === 0 ? text.draw : score > 0 ? text.win : text.loss;
  return `${outcome} (${scoreText(score, exact)})`;
}

/** What was wrong with the move just played or, if nothing, where the game was played. */
export function Caption({ move }: { move: ReviewedMove | undefined }): JSX.Element {
  const fault = move && faultOf(move);
  if (!fault) return <p class="caption">{occasionText(study.value.game.info) || text.graph}</p>;
  return (
    <p class={`caption ${fault}`}>
      <b>
        {studyText[fault]}: {move.move}
      </b>{" "}
      {studyText.loses(discsText(move.loss, move.exact))} · {text.better}{" "}
      <Stone color={move.side} /> {move.best_move} ✓{move.book && ` · ${text.byBook}`}
    </p>
  );
}

export function DecidingMove({ review }: { review: Review }): JSX.Element {
  const move = review.moves.find(({ ply }) => ply === review.decisive_ply);
  if (!move) return <p class="decision none">{text.undecided}</p>;
  const { ply, exact } = move;
  const before = mainLineTo(study.value.game.root, ply - 1);
  const [from, to] = [outcomeText(move.best_score, exact), outcomeText(move.score, exact)];
  return (
    <div class="decision">
      <button type="button" class="decision-text" onClick={() => goTo(before)}>
        <strong>{exact ? text.decided(ply) : text.probablyDecided(ply)}</strong>{" "}
        {text.turned(words[move.side], move.move, from, to)}
      </button>
      <div class="decision-line">
        <span>{text.better}</span>
        <Score score={move.best_score} exact={exact} />
        <LineButton from={before} moves={move.best_line} />
      </div>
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
