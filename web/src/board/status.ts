import { type Board, finalLead, isEmpty, isOver, mustPass, toMove } from "../game/board";
import type { GameResult, Place } from "../game/record";
import { words } from "../game/text";
import { isDisc, mainLine, moverOf, nodeAt, samePath, withoutPass } from "../game/tree";
import { text } from "./text";

export interface Status {
  /** Whose turn it is, or how the game ended. */
  summary: string;
  /** A pass or the result, which must not go unseen. */
  notice?: string;
  /** The last move, for screen readers. */
  played?: string;
  lastMove?: string;
  over: boolean;
}

function resultOnBoard(board: Board): string | undefined {
  if (!isOver(board)) return undefined;
  if (isEmpty(board)) return words.noDiscs;
  const lead = finalLead(board);
  if (lead === 0) return words.draw;
  const half = Math.abs(lead) / 2;
  return words.wins(lead > 0 ? words.black : words.white, `${32 + half}–${32 - half}`);
}

function recordedResult({ winner, ending }: GameResult, board: Board): string {
  if (winner && ending === "timeout") return words.winsOnTime(words[winner]);
  if (winner && ending === "resigned") return words.winsByResignation(words[winner]);
  return resultOnBoard(board) ?? (winner ? words.recordedWin(words[winner]) : words.recordedDraw);
}

/** The recorded result holds at the recorded end, and nowhere else. */
function resultText({ game, path }: Place): string | undefined {
  const { board } = nodeAt(game.root, path);
  const { result } = game.info;
  const atEnd = result && samePath(path, mainLine(game.root));
  return atEnd ? recordedResult(result, board) : resultOnBoard(board);
}

export function statusOf(place: Place): Status {
  const { game, path } = place;
  const node = nodeAt(game.root, path);
  const last = nodeAt(game.root, withoutPass(path));
  const result = resultText(place);
  const turn = words[toMove(node.board)];
  const passer = node.move === "pass" ? words[moverOf(node)] : mustPass(node.board) && turn;
  const notice = result ?? (passer ? words.passes(passer) : undefined);
  return {
    summary: notice ?? words.toMove(turn),
    notice,
    over: result !== undefined,
    ...(isDisc(last) && {
      lastMove: last.move,
      played: text.played(words[moverOf(last)], last.move),
    }),
  };
}
