import type { JSX } from "preact";
import { playerName } from "../../board/scoreboard";
import type { Review } from "../../engine/review";
import { COLORS } from "../../game/board";
import { scoreText, words } from "../../game/text";
import { mainLineTo } from "../../game/tree";
import { LineButton } from "../../study/line-preview";
import { goTo, study } from "../../study/state";
import { Score, Stone } from "../../ui/controls";
import { text } from "./text";

function outcomeText(score: number, exact: boolean): string {
  const outcome = score === 0 ? text.draw : score > 0 ? text.win : text.loss;
  return `${outcome} (${scoreText(score, exact)})`;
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
