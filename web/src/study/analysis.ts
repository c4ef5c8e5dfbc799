// The best that is known about each position seen, so that no result overwrites a better one.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { analyze, type Line, type Search } from "../engine/search";
import { useTask } from "../engine/use-task";
import { type Board, isOver } from "../game/board";
import { pageVisible } from "../state/settings";

const MAX_POSITIONS = 2000;

const known = new Map<Board, Line[]>();
const solvedScores = new Map<Board, number>();
const revision = signal(0);

function strength({ proof, depth, confidence }: Line): number {
  return { estimate: depth, selective: 100 + confidence, outcome: -1, exact: 300 }[proof];
}

/** `ceiling` is the proved score of the position, which no move can beat. */
function ranked(lines: Line[], ceiling: number): Line[] {
  return lines
    .map((line) => ({ ...line, score: Math.min(line.score, ceiling) }))
    .sort((a, b) => b.score - a.score || strength(b) - strength(a));
}

export function recordSearch(board: Board, { lines, proof }: Search): void {
  const byMove = new Map(known.get(board)?.map((line) => [line.move, line]));
  for (const line of lines) {
    const old = byMove.get(line.move);
    const fuller = !old || line.proof !== "exact" || line.pv.length >= old.pv.length;
    const gain = old ? strength(line) - strength(old) : 1;
    if (line.proof !== "outcome" && (gain > 0 || (gain === 0 && fuller)))
      byMove.set(line.move, line);
  }
  if (known.size >= MAX_POSITIONS && !known.has(board)) {
    known.clear();
    solvedScores.clear();
  }
  if (proof === "exact" && lines[0]) solvedScores.set(board, lines[0].score);
  known.set(board, ranked([...byMove.values()], solvedScores.get(board) ?? Infinity));
  revision.value = revision.peek() + 1;
}

/** Best first. */
function knownLines(board: Board): Line[] {
  void revision.value;
  return known.get(board) ?? [];
}

/** Whether the score of the position itself, and so its best move, is proved. */
export function isSolved(board: Board): boolean {
  void revision.value;
  return solvedScores.has(board);
}

export interface Analysis {
  lines: Line[];
  running: boolean;
  /** The search's last report. */
  search?: Search;
}

/** Analyses for `seconds`, which may be 0 or Infinity, while the tab is in view. */
export function useAnalysis(board: Board, seconds: number): Analysis {
  const [last, setLast] = useState<{ job: string; search: Search; done: boolean }>();
  const job = `${board} ${seconds}`;
  const report = last?.job === job ? last : undefined;
  const running = seconds > 0 && !report?.done && !isOver(board) && pageVisible.value;
  useTask(
    async (cancel) => {
      if (!running) return;
      const onProgress = (search: Search, done = false): void => {
        recordSearch(board, search);
        setLast({ job, search, done });
      };
      let result: Search = { lines: [], proof: "estimate", nodes: 0, seconds: 0 };
      try {
        const limit = Number.isFinite(seconds) ? seconds : undefined;
        result = await analyze({ board, seconds: limit }, { cancel, onProgress });
      } finally {
        onProgress(result, true);
      }
    },
    [job, running],
  );
  return { lines: knownLines(board), running, search: report?.search };
}
