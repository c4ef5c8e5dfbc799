// Why a move was bad: one reason at a time, so that the squares marked on the board are its own.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Layer } from "../../board/board-view";
import { reasonLayer } from "../../board/layers";
import { lineOf, type Reason, type ReviewedMove } from "../../engine/review";
import { discsIn, mainLineTo } from "../../game/tree";
import { asFollowed, follow, leaveLine, type Line, pointedLine } from "../../study/line-state";
import { goTo, study } from "../../study/state";
import { classes } from "../../ui/controls";
import { text } from "./text";
import { whyTexts } from "./wording";

const chosen = signal<{ ply: number; index: number } | undefined>(undefined);

function indexFor({ ply, reasons = [] }: ReviewedMove): number {
  return chosen.value?.ply === ply && reasons[chosen.value.index] ? chosen.value.index : 0;
}

const reasonFor = (move: ReviewedMove): Reason | undefined => move.reasons?.[indexFor(move)];

export function lineFrom(move: ReviewedMove, name: Reason["line"]): Line {
  return { from: mainLineTo(study.value.game.root, move.ply - 1), moves: lineOf(move, name) };
}

export const showMove = ({ ply }: ReviewedMove): void =>
  goTo(mainLineTo(study.value.game.root, ply));

/** For the position just after the move. */
export function whyLayer(move: ReviewedMove): Layer | undefined {
  const reason = reasonFor(move);
  return reason && reasonLayer(reason.squares);
}

/** For the line that is being stepped through, where it has reached the reason. */
export function whyLayerInLine(move: ReviewedMove): Layer | undefined {
  const reason = reasonFor(move);
  const line = reason && !pointedLine.value && asFollowed(lineFrom(move, reason.line));
  if (!line) return undefined;
  const reached = discsIn(line.moves, line.count) === discsIn(line.moves, reason.after);
  return reached ? reasonLayer(reason.squares) : undefined;
}

/** With no reason, it is the opponent's reply that is shown. */
function showWhy(move: ReviewedMove): void {
  const { line, after } = reasonFor(move) ?? { line: "played", after: 2 };
  if (line === "played" && after === 1) showMove(move);
  else follow(lineFrom(move, line), after);
}

export function Why({ move }: { move: ReviewedMove }): JSX.Element | null {
  const texts = whyTexts(move);
  const index = indexFor(move);
  const next = (): void => {
    chosen.value = { ply: move.ply, index: (index + 1) % texts.length };
    leaveLine();
    showWhy(move);
  };
  if (texts.length === 0) return null;
  return (
    <div class={classes("why", reasonFor(move) && "has-squares")}>
      <button type="button" class="why-text" onClick={() => showWhy(move)}>
        {texts[index]}
      </button>
      {texts.length > 1 && (
        <button type="button" class="why-next" title={text.otherReason} onClick={next}>
          {index + 1}/{texts.length}
          <span class="for-readers"> {text.otherReason}</span>
        </button>
      )}
    </div>
  );
}
