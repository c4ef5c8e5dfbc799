import "./paper.css";
import { ArrowLeft, Printer } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Activity, Button } from "../ui/controls";
import { leavePaper, printWanted } from "./state";
import { text } from "./text";

interface PaperProps {
  /** What the engine is still doing for it. Printing waits for that. */
  pending?: string;
  /** Ends that work early, if it can be. */
  hurry?: () => void;
  /** In place of the paper, when there is nothing to print. */
  empty?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of a view that is made to be printed. The screen shows what the paper will. */
export function Paper({ pending, hurry, empty, tools, children }: PaperProps): JSX.Element {
  const wanted = printWanted.value;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return () => (printWanted.value = false);
  }, []);
  useEffect(() => {
    if (!wanted || pending) return;
    printWanted.value = false;
    if (!empty) void document.fonts.ready.then(() => print());
  }, [wanted, pending]);
  const ask = (): void => {
    printWanted.value = true;
    hurry?.();
  };
  return (
    <div class="desk">
      <div class="card desk-tools">
        <Activity busy={!!pending} />
        <Button kind="quiet" icon={ArrowLeft} onClick={leavePaper}>
          {text.back}
        </Button>
        {tools}
        <Button
          kind="primary"
          icon={Printer}
          disabled={!!empty || (wanted && !hurry)}
          onClick={ask}
        >
          {pending && hurry ? text.printNow : text.print}
        </Button>
        <p class="note" role="status">
          {pending} {pending && wanted && text.printsThen}
        </p>
      </div>
      {empty ? <p class="card padded">{empty}</p> : <article class="paper">{children}</article>}
    </div>
  );
}
