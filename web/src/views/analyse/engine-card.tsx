import { CircleCheck, Play, Square } from "lucide-preact";
import type { JSX } from "preact";
import { bookRevision, revision } from "../../archive/state";
import { proofText } from "../../board/layers";
import { bookAt } from "../../engine/book";
import type { Line, Search } from "../../engine/search";
import { useAnswer } from "../../engine/use-task";
import {
  type Board,
  countDiscs,
  finalLead,
  forBlack,
  isEmpty,
  isOver,
  toMove,
} from "../../game/board";
import { errorText, scoreText, words } from "../../game/text";
import { language } from "../../state/language";
import { isSolved } from "../../study/analysis";
import { LineButton } from "../../study/line-button";
import { followedLine, stepInto } from "../../study/line-state";
import { study } from "../../study/state";
import { Activity, Button, Score, Stone } from "../../ui/controls";
import { useEnter } from "../../ui/keys";
import { text as common } from "../../ui/text";
import { text } from "./text";
import type { EngineState } from "./use-engine";

const BOOK_MOVES = 3;

function effortText({ nodes, seconds }: Search): string {
  const format = new Intl.NumberFormat(language.value, { notation: "compact" });
  return text.effort(format.format(nodes), seconds.toFixed(1));
}

/** The search brings the built-in book's moves, which stand if the user's own cannot be read. */
function useBookText(board: Board, search: Search | undefined): string | undefined {
  const own = useAnswer(
    (cancel) => bookAt({ board }, { cancel }).catch(() => undefined),
    [board],
    [revision.value, bookRevision.value],
  );
  if (!search || search.proof === "outcome" || search.proof === "exact") return undefined;
  if (isSolved(board)) return undefined;
  const moves = (own?.moves ?? search.book ?? []).slice(0, BOOK_MOVES);
  const scores = moves.map(({ move, score, error }, rank) => {
    const trust = rank === 0 && error !== undefined ? ` ${errorText(error)}` : "";
    return `${move} ${scoreText(score, false)}${trust}`;
  });
  return moves.length > 0 ? `${text.book}: ${scores.join(" · ")}` : undefined;
}

function soFarText(line: Line): string {
  const bound = line.proof === "outcome" ? `${line.score > 0 ? text.atLeast : text.atMost} ` : "";
  return `${line.move} ${bound}${scoreText(line.score, line.proof === "exact")} · ${proofText(line)}`;
}

function headline(board: Board, { mode, lines, running }: EngineState): string {
  if (isEmpty(board)) return words.noDiscs;
  if (isOver(board)) return text.over;
  if (mode === "solving") return text.solving(countDiscs(board, undefined));
  if (isSolved(board)) return text.solved;
  // One proved move does not prove the position, as another may be better.
  const open = lines.find((line) => line.proof !== "exact");
  if (open) return `${words.estimate} · ${proofText(open)}`;
  return running ? text.starting : text.resting;
}

function Controls({ board, engine }: { board: Board; engine: EngineState }): JSX.Element {
  const { running, lines, mode, setMode } = engine;
  const solved = isOver(board) || isSolved(board);
  const allProved = solved && lines.every((line) => line.proof === "exact");
  return (
    <div class="row">
      <Button
        icon={running ? Square : Play}
        disabled={!running && allProved}
        onClick={() => setMode(running ? "stopped" : "endless")}
      >
        {running ? common.stop : text.deeper}
      </Button>
      <Button
        icon={CircleCheck}
        disabled={solved || mode === "solving"}
        onClick={() => setMode("solving")}
      >
        {text.solve}
      </Button>
    </div>
  );
}

export function EngineCard({ board, engine }: { board: Board; engine: EngineState }): JSX.Element {
  const { lines, search, running, mode } = engine;
  const side = toMove(board);
  const bookText = useBookText(board, search);
  const over = isOver(board);
  const score = over && !isEmpty(board) ? forBlack(finalLead(board), side) : lines[0]?.score;
  const best = lines[0] && { from: study.value.path, moves: lines[0].pv };
  useEnter(best && (() => stepInto(followedLine.value ?? best)));
  const soFar = mode === "solving" ? search?.lines[0] : undefined;
  return (
    <section class="card engine" aria-label={text.engine} aria-busy={running}>
      <Activity busy={running} />
      <div class="engine-head">
        <div class="engine-score">
          {score === undefined ? "…" : <Score score={score} exact={over || isSolved(board)} />}
          <small>
            <Stone color={side} /> {text.forSide(words[side])}
          </small>
        </div>
        <div class="engine-state">
          <strong>{headline(board, engine)}</strong>
          <small>{soFar ? soFarText(soFar) : bookText}</small>
          <small>{search && effortText(search)}</small>
        </div>
      </div>
      <ol class="engine-lines">
        {lines.map((line) => (
          <li key={line.move}>
            <Score score={line.score} exact={line.proof === "exact"} />
            <LineButton from={study.value.path} moves={line.pv} />
          </li>
        ))}
      </ol>
      <Controls board={board} engine={engine} />
    </section>
  );
}
