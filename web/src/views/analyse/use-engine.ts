import { useLayoutEffect, useState } from "preact/hooks";
import { type Search, solve } from "../../engine/search";
import { useTask } from "../../engine/use-task";
import type { Board } from "../../game/board";
import { resting, thinkingSeconds } from "../../state/settings";
import { type Analysis, recordSearch, useAnalysis } from "../../study/analysis";

/** What the user has asked for in this position. Every new position starts with "auto". */
export type Mode = "auto" | "stopped" | "endless" | "solving";

export interface EngineState extends Analysis {
  mode: Mode;
  setMode: (mode: Mode) => void;
}

/** While `paused`, it leaves the engine free for another question. */
export function useEngine(board: Board, paused: boolean): EngineState {
  const [asked, setAsked] = useState<{ board: Board; mode: Mode; search?: Search }>();
  const mode = asked?.board === board ? asked.mode : "auto";
  const setMode = (next: Mode): void => setAsked({ board, mode: next });
  useLayoutEffect(() => setMode("auto"), [board]);

  const seconds = {
    auto: thinkingSeconds.value.position,
    endless: Infinity,
    stopped: 0,
    solving: 0,
  };
  const analysis = useAnalysis(board, paused ? 0 : seconds[mode]);
  useTask(
    async (cancel) => {
      if (mode !== "solving" || resting.value || paused) return;
      const onProgress = (search: Search): void => setAsked({ board, mode, search });
      try {
        const search = await solve({ board }, { cancel, onProgress });
        if (search.proof === "exact") recordSearch(board, search);
      } finally {
        setMode("auto");
      }
    },
    [board, mode, resting.value, paused],
  );

  const running = analysis.running || (paused && mode !== "stopped");
  if (mode !== "solving") return { ...analysis, running, mode, setMode };
  return { lines: analysis.lines, running: true, search: asked?.search, mode, setMode };
}
