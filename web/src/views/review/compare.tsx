// The played line and the better one, stepped through side by side.

import "./compare.css";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Diagram } from "../../diagram/diagram";
import { drawingAfter } from "../../diagram/drawing";
import { worded } from "../../engine/messages";
import { lineOf, type Reason, type ReviewedMove } from "../../engine/review";
import { type Board, COLORS, countDiscs, legalMoves, type Move } from "../../game/board";
import { moveText, words } from "../../game/text";
import { discsIn } from "../../game/tree";
import { problemBefore, WorksheetButton } from "../../print/problems";
import { reviewFinished } from "../../study/review-state";
import { study } from "../../study/state";
import { text as studyText } from "../../study/text";
import { classes, IconButton, Score, Stone } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { text } from "./text";
import { signedText, whyTexts } from "./wording";

/** A step places a disc, so that the two boards stay level though one line has a pass. */
const upTo = (line: readonly Move[], step: number): Move[] =>
  line.filter((_, i) => discsIn(line, i + 1) <= step);

const stepOf = (move: ReviewedMove, { line, after }: Reason): number =>
  discsIn(lineOf(move, line), after);

interface SideProps {
  board: Board;
  move: ReviewedMove;
  name: Reason["line"];
  step: number;
  reasons: Reason[];
}

function Side({ board, move, name, step, reasons }: SideProps): JSX.Element {
  const line = lineOf(move, name);
  const shown = upTo(line, step);
  const drawing = drawingAfter(board, shown);
  const played = name === "played";
  const title = played ? text.played(signedText(move)) : `${text.better} ${move.best_move}`;
  const shaded = reasons.flatMap((reason) => (reason.line === name ? reason.squares : []));
  const current = shown.findLastIndex((each) => each !== "pass");
  return (
    <figure class={name}>
      <h3>
        {title} <Score score={played ? move.score : move.best_score} exact={move.exact} />
      </h3>
      <Diagram {...drawing} shaded={shaded} palette="colour" name={title} />
      <figcaption>
        <p class="compare-counts">
          {COLORS.map((color) => (
            <span>
              <Stone color={color} />
              <span class="for-readers">{words[color]}</span> {countDiscs(drawing.board, color)}
            </span>
          ))}
          <span>{text.choices(legalMoves(drawing.board).length)}</span>
        </p>
        <p class="compare-line">
          {line.map((each, i) => (
            <span class={classes(i === current && "current")}>{moveText(each)} </span>
          ))}
        </p>
      </figcaption>
    </figure>
  );
}

/** `move` stays as it was when the dialog opened, though the review may sharpen. */
export function CompareDialog({ move }: { move: ReviewedMove }): JSX.Element {
  const [problem] = useState(() => problemBefore(study.value.game, move, reviewFinished.value));
  const { reasons = [] } = move;
  const [step, setStep] = useState(1);
  const [chosen, setChosen] = useState<Reason>();
  const atStep = reasons.filter((reason) => stepOf(move, reason) === step);
  const marked = atStep.find((reason) => reason === chosen) ?? atStep[0];
  const last = Math.max(discsIn(lineOf(move, "played")), discsIn(move.best_line));
  const steps = [
    [ChevronFirst, studyText.first, "Home", -last],
    [ChevronLeft, studyText.previous, "ArrowLeft", -1],
    [ChevronRight, studyText.next, "ArrowRight", 1],
    [ChevronLast, studyText.last, "End", last],
  ] as const;
  const go = (by: number): void => setStep((now) => Math.min(last, Math.max(0, now + by)));
  const onKey = (key: string): boolean => {
    const by = steps.find((each) => each[2] === key)?.[3];
    if (by) go(by);
    return !!by;
  };
  const show = (reason: Reason): void => {
    setChosen(reason);
    setStep(stepOf(move, reason));
  };
  return (
    <Dialog title={text.compareTitle(move.ply)} wide onKey={onKey}>
      <div class="compare">
        {(["played", "better"] as const).map((name) => (
          <Side board={problem.board} {...{ move, name, step }} reasons={marked ? [marked] : []} />
        ))}
      </div>
      <div class="compare-steps">
        {steps.map(([icon, label, , by]) => (
          <IconButton
            icon={icon}
            label={label}
            disabled={by < 0 ? step === 0 : step === last}
            repeats
            onClick={() => go(by)}
          />
        ))}
      </div>
      {reasons.map((reason) => (
        <button
          type="button"
          class="compare-reason"
          aria-pressed={reason === marked}
          onClick={() => show(reason)}
        >
          {worded(reason.message)}
        </button>
      ))}
      {reasons.length === 0 && whyTexts(move).map((why) => <p>{why}</p>)}
      <WorksheetButton problems={[problem]} />
    </Dialog>
  );
}
