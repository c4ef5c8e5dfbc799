// Why a move was bad: one reason at a time, so that the squares marked on the board are its own.

import { signal } from "@preact/signals";
import { Eye } from "lucide-preact";
import type { JSX } from "preact";
import type { Layer } from "../../board/board-view";
import { reasonLayer } from "../../board/layers";
import { isOfOnePosition, lineOf, type Reason, type ReviewedMove } from "../../engine/review";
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

type Moment = Pick<Reason, "line" | "after">;

const isRightAfterMove = ({ line, after }: Moment): boolean => line === "played" && after === 1;

/** For the position just after the move. */
export function whyLayer(move: ReviewedMove): Layer | undefined {
  const reason = reasonFor(move);
  const shows = reason && (isRightAfterMove(reason) || !isOfOnePosition(reason));
  return shows ? reasonLayer(reason.squares) : undefined;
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
  const moment: Moment = reasonFor(move) ?? { line: "played", after: 2 };
  if (isRightAfterMove(moment)) showMove(move);
  else follow(lineFrom(move, moment.line), moment.after);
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
      <button type="button" class="why-text" title={text.showWhy} onClick={() => showWhy(move)}>
        {texts[index]}
        <Eye size={14} aria-hidden />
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
