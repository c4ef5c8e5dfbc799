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

export function useEngine(board: Board): EngineState {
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
  const analysis = useAnalysis(board, seconds[mode]);
  useTask(
    async (cancel) => {
      if (mode !== "solving" || resting.value) return;
      const onProgress = (search: Search): void => setAsked({ board, mode, search });
      try {
        const search = await solve({ board }, { cancel, onProgress });
        if (search.proof === "exact") recordSearch(board, search);
      } finally {
        setMode("auto");
      }
    },
    [board, mode, resting.value],
  );

  if (mode !== "solving") return { ...analysis, mode, setMode };
  return { lines: analysis.lines, running: true, search: asked?.search, mode, setMode };
}
