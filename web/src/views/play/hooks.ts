import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { imitate } from "../../engine/archive";
import { connection, defineMessage } from "../../engine/client";
import { useTask } from "../../engine/use-task";
import { type Board, type Move, other } from "../../game/board";
import { thinkingSeconds } from "../../state/settings";
import {
  boardOf,
  type Match,
  movesOf,
  secondsLeft,
  turnOf,
  withMove,
  withTimeSpent,
} from "./match";
import { changeMatch, match } from "./state";

// Long enough to see one's own discs turn before the reply turns them back.
const SHORTEST_TURN_MS = 450;
// Long enough to read that one has had to pass.
const PASS_MS = 2000;
/** On a short clock, both shrink in proportion. */
const AMPLE_SECONDS = 90;
const TICK_MS = 100;

const spar = defineMessage<
  { board: Board; level: number; seconds: number; clock?: number },
  { move: Move },
  { depth: number }
>("spar");

export interface Opponent {
  thinking: boolean;
  failed: boolean;
  depth?: number;
  moveNow: () => void;
}

/** Makes the engine's moves. */
export function useOpponent(current: Match): Opponent {
  const side = other(current.human);
  const thinking = turnOf(current) === side;
  const [failed, setFailed] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const [depth, setDepth] = useState<number>();
  const inputs = [current.turns, thinking, attempt];
  const hurry = useMemo(() => new AbortController(), inputs);

  useTask(async (cancel) => {
    setDepth(undefined);
    setFailed(false);
    if (!thinking) return;
    const clock = current.minutes > 0 ? secondsLeft(current, side) : undefined;
    const fullPauseMs = movesOf(current).at(-1) === "pass" ? PASS_MS : SHORTEST_TURN_MS;
    const pauseMs = fullPauseMs * Math.min(1, (clock ?? Infinity) / AMPLE_SECONDS);
    const pause = new Promise((resolve) => setTimeout(resolve, pauseMs));
    const { level, opponent: player, years } = current;
    const board = boardOf(current);
    try {
      const known = player ? (await imitate({ board, player, ...years }, { cancel })).move : null;
      const { move } = known
        ? { move: known }
        : await spar(
            { board, level, seconds: thinkingSeconds.value.move, clock },
            { cancel, hurry: hurry.signal, onProgress: (progress) => setDepth(progress.depth) },
          );
      await pause;
      if (!cancel.aborted && match.value && turnOf(match.value) === side) {
        changeMatch(withMove(match.value, move, player ? known !== null : undefined));
      }
    } catch (error) {
      setFailed(true);
      throw error;
    }
  }, inputs);

  const moveNow = (): void => (failed ? setAttempt(attempt + 1) : hurry.abort());
  return { thinking, failed, depth, moveNow };
}

/** Runs the clock of the side to move, while the game is in view and the engine in reach. */
export function useClock(current: Match): void {
  const running = current.minutes > 0 && !!turnOf(current) && connection.value === "open";
  useLayoutEffect(() => {
    if (!running) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      const later = match.value && withTimeSpent(match.value, (now - last) / 1000);
      if (later && later.result !== match.value?.result) changeMatch(later);
      else match.value = later;
      last = now;
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
}
