import { type Inputs, useLayoutEffect, useState } from "preact/hooks";
import { showError } from "../state/toasts";

/** Runs `task` now and whenever `inputs` change, cancelling the one before. A failure is shown. */
export function useTask(task: (cancel: AbortSignal) => Promise<void>, inputs: Inputs): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    task(controller.signal).catch(showError);
    return () => controller.abort();
  }, inputs);
}

/**
 * The answer for the present `inputs`, and never that for earlier ones. When one of `refreshers`
 * changes it asks again, and keeps the last answer meanwhile.
 */
export function useAnswer<Answer>(
  ask: (cancel: AbortSignal) => Promise<Answer> | undefined,
  inputs: Inputs,
  refreshers: Inputs = [],
): Answer | undefined {
  const [last, setLast] = useState<{ inputs: Inputs; answer?: Answer }>();
  useTask(
    async (cancel) => {
      const asked = ask(cancel);
      if (asked) setLast({ inputs, answer: await asked });
    },
    [...inputs, ...refreshers],
  );
  return last?.inputs.every((input, i) => input === inputs[i]) ? last.answer : undefined;
}
