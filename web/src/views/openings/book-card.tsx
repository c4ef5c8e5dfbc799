import { Pickaxe, Square } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { bookChanged } from "../../archive/state";
import type { Statistics } from "../../engine/archive";
import { bookAt, deepenBook, MOST_BOOK_LINES } from "../../engine/book";
import { type Board, isOver, toMove } from "../../game/board";
import { gameUpTo, toRecord } from "../../game/record";
import { words } from "../../game/text";
import { showError } from "../../state/toasts";
import { study } from "../../study/state";
import { Activity, Button } from "../../ui/controls";
import { text as common } from "../../ui/text";
import { text } from "./text";

// The scores on the page are brought up to date this often.
const ROUND_SECONDS = 3;

interface Work {
  board: Board;
  stop: AbortController;
  searches: number;
  state: "running" | "stopped" | "finished";
}

async function deepen(start: Work, report: (work: Work) => void): Promise<void> {
  const request = { game: toRecord(gameUpTo(study.value)), seconds: ROUND_SECONDS };
  const work = { ...start };
  while (work.state === "running") {
    report({ ...work });
    try {
      const round = await deepenBook(request, { hurry: work.stop.signal });
      work.searches += round.searches;
      if (round.finished) work.state = "finished";
      else if (work.stop.signal.aborted) work.state = "stopped";
      bookChanged();
      // On the site one worker does both, so the page's questions must go ahead of the next round.
      await bookAt({ board: work.board });
    } catch (error) {
      showError(error);
      work.state = "stopped";
    }
  }
  report(work);
}

function statusText(work: Work | undefined): string {
  if (work?.state === "running") return text.deepening(work.searches);
  if (work?.state === "finished") return text.allSolved;
  return work?.searches ? text.deepened(work.searches) : text.deepenHint;
}

function linesText(board: Board, lines: number): string {
  const side = words[toMove(board)];
  return lines < MOST_BOOK_LINES ? text.linesToKnow(side, lines) : text.tooManyLines(side);
}

interface BookCardProps {
  board: Board;
  /** Until they come, the book may be downloading, and a link's game may not be on the board. */
  statistics: Statistics | undefined;
}

export function BookCard({ board, statistics }: BookCardProps): JSX.Element | null {
  const lines = statistics?.book_lines;
  const [last, setLast] = useState<Work>();
  const work = last?.board === board ? last : undefined;
  useLayoutEffect(() => () => work?.stop.abort(), [work?.stop]);
  if (isOver(board)) return null;
  const running = work?.state === "running";
  const start = (): void => {
    const begun: Work = { board, stop: new AbortController(), searches: 0, state: "running" };
    setLast(begun);
    // Work on the position before may still be ending.
    void deepen(begun, (now) => setLast((shown) => (shown?.stop === now.stop ? now : shown)));
  };
  return (
    <section class="card openings-card" aria-label={text.book}>
      <Activity busy={running} />
      <div>
        <Button
          icon={running ? Square : Pickaxe}
          disabled={!running && (!statistics || work?.state === "finished")}
          onClick={running ? () => work.stop.abort() : start}
        >
          {running ? common.stop : text.deepen}
        </Button>
      </div>
      <div class="note">
        <p role="status">{statusText(work)}</p>
        {lines !== undefined && <p>{`${linesText(board, lines)} ${text.trust}`}</p>}
      </div>
    </section>
  );
}
