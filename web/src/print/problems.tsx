// The ways from a game to the worksheet.

import { ClipboardList, ClipboardPlus } from "lucide-preact";
import type { JSX } from "preact";
import { playersText } from "../board/scoreboard";
import type { ReviewedMove } from "../engine/review";
import { isOver } from "../game/board";
import type { Game, Place } from "../game/record";
import { mainLineTo, nodeAt } from "../game/tree";
import { Button } from "../ui/controls";
import { showWorksheet } from "./state";
import { text } from "./text";
import { addToWorksheet, isOnWorksheet, type Problem, worksheet } from "./worksheet-state";

export function problemAt({ game: { root, info }, path }: Place): Problem {
  const { board, ply } = nodeAt(root, path);
  const named = info.black?.name || info.white?.name;
  return { board, caption: named ? text.source(playersText(info), ply + 1) : undefined };
}

/** The position before a mistake. A review that is still sharpening gives no answer to keep. */
export function problemBefore(game: Game, move: ReviewedMove, settled: boolean): Problem {
  const problem = problemAt({ game, path: mainLineTo(game.root, move.ply - 1) });
  const { best_line: line, best_score: score, exact } = move;
  const reasons = move.reasons?.map(({ message }) => message);
  const solution = { line, score, exact, played: move.move, reasons };
  return settled || exact ? { ...problem, solution } : problem;
}

/** Once they are all there, it leads to the worksheet. */
export function WorksheetButton({ problems }: { problems: Problem[] }): JSX.Element {
  return problems.every(isOnWorksheet) ? (
    <Button icon={ClipboardList} onClick={showWorksheet}>
      {text.open(worksheet.value.length)}
    </Button>
  ) : (
    <Button
      icon={ClipboardPlus}
      disabled={problems.every(({ board }) => isOver(board))}
      onClick={() => addToWorksheet(problems)}
    >
      {text.add}
    </Button>
  );
}
