import { ChevronDown, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import type { Layer } from "../../board/board-view";
import { ringLayer } from "../../board/layers";
import { GOOD_MOVE_DISCS, predict, type Prediction } from "../../engine/people";
import type { Line } from "../../engine/search";
import { useAnswer } from "../../engine/use-task";
import { type Board, legalMoves } from "../../game/board";
import { discsText, percentText, scoreText } from "../../game/text";
import { change, storedOptions } from "../../state/stored";
import { showError } from "../../state/toasts";
import { playMoves } from "../../study/state";
import { Activity, Button } from "../../ui/controls";
import { LEVELS } from "../play/match";
import { levelText } from "../play/text";
import { text } from "./text";

const SHOWN_MOVES = 4;
const TOURNAMENT_LEVEL = 5;
const PEOPLES_LEVELS = LEVELS.slice(0, -1);

const options = storedOptions("people", {
  open: [false, true],
  level: [TOURNAMENT_LEVEL, ...PEOPLES_LEVELS],
});

export interface People {
  prediction?: Prediction;
  /** The engine answers one question at a time, so an analysis must wait. */
  busy: boolean;
}

export function usePeople(board: Board): People {
  const { open, level } = options.value;
  const wanted = open && legalMoves(board).length > 0;
  const answer = useAnswer(
    (cancel) =>
      wanted
        ? predict({ board, level }, { cancel }).catch((error: unknown) => (showError(error), null))
        : undefined,
    [board, level, wanted],
  );
  return { prediction: answer ?? undefined, busy: wanted && answer === undefined };
}

/** The try was found by a short search, so it counts only while the analysis agrees that it loses. */
function practicalTry({ prediction }: People, lines: Line[]): Prediction["practical_try"] {
  return (lines[0]?.score ?? 0) < 0 ? prediction?.practical_try : undefined;
}

export function tryLayer(people: People, lines: Line[]): Layer | undefined {
  const trap = practicalTry(people, lines);
  return trap && ringLayer(trap.move, "good", text.bestTry);
}

/** By the scores that are on the page, once every move has one: the prediction's own are rough. */
function difficultyText(prediction: Prediction, lines: Line[]): string {
  const { moves } = prediction;
  let { find_chance, expected_loss } = prediction;
  if (lines.length === moves.length) {
    find_chance = expected_loss = 0;
    for (const { move, score } of lines) {
      const chance = moves.find((each) => each.move === move)?.chance ?? 0;
      const loss = (lines[0]?.score ?? score) - score;
      expected_loss += chance * loss;
      if (loss < GOOD_MOVE_DISCS) find_chance += chance;
    }
  }
  return text.difficulty(percentText(find_chance), discsText(expected_loss, false));
}

function Chances({ moves, lines }: Prediction & { lines: Line[] }): JSX.Element {
  return (
    <div class="chances">
      {moves.slice(0, SHOWN_MOVES).map(({ move, chance }) => {
        const line = lines.find((each) => each.move === move);
        return (
          <button
            type="button"
            style={{ "--chance": `${100 * chance}%` }}
            onClick={() => playMoves([move])}
          >
            <b>{move}</b> {percentText(chance)}{" "}
            <small>{line ? scoreText(line.score, line.proof === "exact") : "…"}</small>
          </button>
        );
      })}
    </div>
  );
}

export function PeopleCard({ people, lines }: { people: People; lines: Line[] }): JSX.Element {
  const { open, level } = options.value;
  const { prediction, busy } = people;
  const trap = practicalTry(people, lines);
  return (
    <section class="card people" aria-label={text.people} aria-busy={busy}>
      <Activity busy={busy} />
      <div class="people-head">
        <Button
          kind="quiet"
          icon={open ? ChevronDown : ChevronRight}
          expanded={open}
          onClick={() => change(options, { open: !open })}
        >
          {text.people}
        </Button>
        {open && (
          <select
            aria-label={text.strength}
            onChange={(event) =>
              change(options, { level: PEOPLES_LEVELS[event.currentTarget.selectedIndex] })
            }
          >
            {PEOPLES_LEVELS.map((each) => (
              <option selected={each === level}>{levelText(each)}</option>
            ))}
          </select>
        )}
      </div>
      {open && (
        <div class="people-body">
          {!prediction && !busy && <p class="note">{text.noChoice}</p>}
          {prediction && (
            <>
              <Chances {...prediction} lines={lines} />
              <p>{difficultyText(prediction, lines)}</p>
            </>
          )}
          {trap && (
            <p>
              <b>
                {text.bestTry}: {trap.move}
              </b>
              {text.rescue(percentText(trap.rescue_chance))}
            </p>
          )}
        </div>
      )}
    </section>
  );
}
