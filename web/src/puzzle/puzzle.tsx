import "./puzzle.css";
import { ArrowRight, Eye, RotateCcw } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardView } from "../board/board-view";
import { ringLayer } from "../board/layers";
import { Scoreboard } from "../board/scoreboard";
import { useShown } from "../board/shown";
import { statusOf } from "../board/status";
import { useTask } from "../engine/use-task";
import { isOver, type Move, type Square } from "../game/board";
import type { Place } from "../game/record";
import { moveText } from "../game/text";
import { nodeAt } from "../game/tree";
import { Activity, Button, classes } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { Layout } from "../ui/layout";
import { text } from "./text";

const SHOWN_MOVES = 10;

export interface Judgement {
  right: boolean;
  message: string;
  /** What follows a right move if the puzzle goes on: the defence's replies, and passes. */
  replies?: Move[];
}

export interface PuzzleProps {
  /** Where it starts. Give each puzzle its own `key`. */
  start: Place;
  judge: (place: Place, move: Square, cancel: AbortSignal) => Promise<Judgement>;
  /** The best line from a position of the puzzle. */
  solution: (place: Place) => Promise<Move[]> | Move[];
  /** What to call that line, if not the best play. */
  lineLabel?: string;
  /** While the next puzzle is being made. */
  busy?: boolean;
  /** `solved` means without a wrong move or a look at the answer. */
  onNext: (solved: boolean) => void;
  /** The heading and the task, at the top of the card. */
  children: ComponentChildren;
}

type Step =
  | { kind: "asking"; message?: string; movedTo?: Place }
  | { kind: "revealing" }
  | { kind: "judging"; move: Square }
  | { kind: "right" | "wrong" | "revealed"; move: Square; message: string; replies?: Move[] };

export function endsGame({ game, path }: Place, moves: Move[]): boolean {
  return isOver(nodeAt(game.root, [...path, ...moves]).board);
}

function usePuzzle({ start, judge, solution, lineLabel }: PuzzleProps): {
  place: Place;
  step: Step;
  setStep: (step: Step) => void;
  clean: boolean;
} {
  const [place, setPlace] = useState(start);
  const [step, setStep] = useState<Step>({ kind: "asking" });
  const [clean, setClean] = useState(true);

  const judged = async (move: Square, cancel: AbortSignal): Promise<Step> => {
    const { right, message, replies } = await judge(place, move, cancel);
    if (!right) setClean(false);
    if (!right || !replies) return { kind: right ? "right" : "wrong", move, message };
    if (endsGame(place, [move, ...replies])) return { kind: "right", move, message, replies };
    const path = [...place.path, move, ...replies];
    return { kind: "asking", message, movedTo: { ...place, path } };
  };
  const revealed = async (): Promise<Step> => {
    setClean(false);
    const line = await solution(place);
    const [move = ""] = line;
    const moves = line.slice(0, SHOWN_MOVES).map(moveText).join(" ");
    return {
      kind: "revealed",
      move,
      message: `${text.answer(move)} ${lineLabel ?? text.line} ${moves}`,
    };
  };
  useTask(
    async (cancel) => {
      if (step.kind !== "judging" && step.kind !== "revealing") return;
      let next: Step = { kind: "asking" };
      try {
        next = await (step.kind === "judging" ? judged(step.move, cancel) : revealed());
      } finally {
        if (!cancel.aborted) {
          // Both at once: the move being judged is not legal in the new place.
          if (next.kind === "asking" && next.movedTo) setPlace(next.movedTo);
          setStep(next);
        }
      }
    },
    [step],
  );
  return { place, step, setStep, clean };
}

/** A position to find the move in. It knows nothing of where puzzles come from. */
export function Puzzle(props: PuzzleProps): JSX.Element {
  const { place, step, setStep, clean } = usePuzzle(props);
  const replies = ("replies" in step && step.replies) || [];
  const shown = "move" in step ? { ...place, path: [...place.path, step.move, ...replies] } : place;
  const { board } = nodeAt(shown.game.root, shown.path);
  const status = statusOf(shown);
  useShown(shown);
  const wrong = step.kind === "wrong";
  const over = step.kind === "right" || step.kind === "revealed";
  const ring =
    (wrong || over) &&
    ringLayer(step.move, wrong ? "bad" : "good", wrong ? text.wrong : text.right);
  const onMove = (move: Square): void => setStep({ kind: "judging", move });
  // Enter presses the main button, unless another control has the focus.
  useKeys((key) => {
    if (key !== "Enter" || document.activeElement?.matches("a, .button")) return false;
    if (wrong) setStep({ kind: "asking" });
    if (over) props.onNext(clean);
    return wrong || over;
  });

  return (
    <Layout
      above={<Scoreboard board={board} status={status} info={place.game.info} />}
      board={
        <BoardView
          board={board}
          lastMove={status.lastMove}
          layers={[ring]}
          onMove={step.kind === "asking" ? onMove : undefined}
        />
      }
    >
      <section class="card padded stack puzzle">
        <Activity busy={props.busy || step.kind === "judging" || step.kind === "revealing"} />
        {props.children}
        <p role="status" class={classes("verdict", step.kind)}>
          {step.kind === "judging" ? text.judging(step.move) : "message" in step && step.message}
        </p>
        <div class="row">
          {wrong && (
            <Button kind="primary" icon={RotateCcw} onClick={() => setStep({ kind: "asking" })}>
              {text.tryAgain}
            </Button>
          )}
          {!over && (
            <Button icon={Eye} onClick={() => setStep({ kind: "revealing" })}>
              {text.reveal}
            </Button>
          )}
          <Button
            kind={over ? "primary" : undefined}
            icon={ArrowRight}
            onClick={() => props.onNext(over && clean)}
          >
            {over ? text.next : text.skip}
          </Button>
        </div>
      </section>
    </Layout>
  );
}
