import "./puzzle.css";
import { ArrowRight, Eye, RotateCcw } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardView } from "../board/board-view";
import { reasonLayer, ringLayer } from "../board/layers";
import { Scoreboard } from "../board/scoreboard";
import { useShown } from "../board/shown";
import { statusOf } from "../board/status";
import { lineOf, type Reason, type ReviewedMove } from "../engine/review";
import { useTask } from "../engine/use-task";
import { isOver, type Move, type Square } from "../game/board";
import { newGame, type Place } from "../game/record";
import { moveText } from "../game/text";
import { nodeAt } from "../game/tree";
import { language } from "../state/language";
import { Activity, Button, classes } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { Layout } from "../ui/layout";
import { type Attempt, earlierFinding, judged, withAnswerShown, withFinding } from "./attempt";
import { Reasons } from "./reasons";
import { text } from "./text";

const SHOWN_MOVES = 10;

export interface Judgement {
  right: boolean;
  message: string;
  /** What follows a right move if the puzzle goes on: the defence's replies, and passes. */
  replies?: Move[];
  /** What a timed search said, which it might not say twice. `judge` gets it back as `earlier`. */
  finding?: unknown;
}

export interface Rules {
  judge: (place: Place, move: Square, cancel: AbortSignal, earlier: unknown) => Promise<Judgement>;
  /** The best line from a position of the puzzle. */
  solution: (place: Place, cancel: AbortSignal) => Promise<Move[]> | Move[];
  /** What to call that line, if not the best play. */
  lineLabel?: string;
  /** What the two go by. When it changes, the move on the board is judged again. */
  basis?: string;
}

interface PuzzleProps {
  /** Give each puzzle its own `key`. */
  start: Place;
  rules: Rules;
  attempt: Attempt;
  onAttempt: (attempt: Attempt) => void;
  onNext: () => void;
  /** While the next puzzle is being made, or this one may still change. */
  busy?: boolean;
  /** The top of the card. */
  heading: ComponentChildren;
  /** On a phone, a verdict takes its place. */
  task: ComponentChildren;
  note?: string;
  /** The move of the game, whose reasons are given with the answer. */
  mistake?: ReviewedMove;
}

interface Verdict {
  kind: "right" | "wrong" | "revealed" | "onward";
  message: string;
  /** What to put on the board: the move, and any replies that end the game. */
  moves: Move[];
}

export function endsGame({ game, path }: Place, moves: Move[]): boolean {
  return isOver(nodeAt(game.root, [...path, ...moves]).board);
}

/** It has no other moves, so sharing or saving it gives nothing away. */
function after({ game, path }: Place, moves: Move[]): Place {
  const line = [...path, ...moves];
  const { black, white, event, date } = game.info;
  return { game: newGame(game.root.board, line, { black, white, event, date }), path: line };
}

const questionOf = ({ played, shown }: Attempt, { basis }: Rules): string =>
  JSON.stringify([played, shown, basis, language.value]);

function useVerdict({ start, rules, attempt, onAttempt }: PuzzleProps): Verdict | undefined {
  const [last, setLast] = useState<{ question: string; verdict: Verdict }>();
  const place = after(start, attempt.played);

  const reveal = async (cancel: AbortSignal): Promise<[Attempt, Verdict]> => {
    const line = await rules.solution(place, cancel);
    const written = line.slice(0, SHOWN_MOVES).map(moveText).join(" ");
    const message = `${text.answer(line[0] ?? "")} ${rules.lineLabel ?? text.line} ${written}`;
    return [attempt, { kind: "revealed", message, moves: line.slice(0, 1) }];
  };
  const judge = async (move: Square, cancel: AbortSignal): Promise<[Attempt, Verdict]> => {
    const earlier = earlierFinding(attempt, rules.basis);
    const { right, message, replies, finding } = await rules.judge(place, move, cancel, earlier);
    const noted = withFinding(attempt, rules.basis, finding);
    const moves = [move, ...((right && replies) || [])];
    if (right && replies && !endsGame(place, moves)) {
      return [judged(noted, right, moves), { kind: "onward", message, moves: [] }];
    }
    return [judged(noted, right), { kind: right ? "right" : "wrong", message, moves }];
  };
  const question = questionOf(attempt, rules);
  useTask(
    async (cancel) => {
      const { shown } = attempt;
      if (!shown) return;
      try {
        const [next, verdict] = await (shown === "answer" ? reveal(cancel) : judge(shown, cancel));
        if (cancel.aborted) return;
        setLast({ question: questionOf(next, rules), verdict });
        onAttempt(next);
      } catch (error) {
        onAttempt({ ...attempt, shown: undefined });
        throw error;
      }
    },
    [question],
  );
  return last?.question === question ? last.verdict : undefined;
}

/** A position to find the move in. It knows nothing of where puzzles come from. */
export function Puzzle(props: PuzzleProps): JSX.Element {
  const { start, attempt, onAttempt, onNext, mistake } = props;
  const verdict = useVerdict(props);
  const judging = !verdict && attempt.shown !== "answer" ? attempt.shown : undefined;
  const wrong = verdict?.kind === "wrong";
  const over = verdict?.kind === "right" || verdict?.kind === "revealed";
  const [chosen, choose] = useState<Reason>();
  const reason = over ? mistake?.reasons?.find((each) => each === chosen) : undefined;
  const toReason = mistake && reason && lineOf(mistake, reason.line).slice(0, reason.after);
  const moves = toReason ?? verdict?.moves ?? (judging ? [judging] : []);
  const place = after(start, [...attempt.played, ...moves]);
  useShown(place);
  const { board } = nodeAt(place.game.root, place.path);
  const status = statusOf(place);
  const ring =
    (wrong || over) &&
    ringLayer(moves[0] ?? "", wrong ? "bad" : "good", wrong ? text.wrong : text.right);
  const show = (shown?: Square): void => onAttempt({ ...attempt, shown });
  // Enter presses the main button, unless another control has the focus.
  useKeys((key) => {
    if (key !== "Enter" || document.activeElement?.matches("a, .button, .puzzle-reasons *"))
      return false;
    if (wrong) show();
    if (over) onNext();
    return wrong || over;
  });

  return (
    <Layout
      above={<Scoreboard board={board} status={status} info={place.game.info} />}
      board={
        <BoardView
          board={board}
          lastMove={status.lastMove}
          layers={[reason ? reasonLayer(reason.squares) : ring]}
          onMove={attempt.shown ? undefined : show}
        />
      }
      toolbar={
        <>
          {wrong && (
            <Button kind="primary" icon={RotateCcw} onClick={() => show()}>
              {text.tryAgain}
            </Button>
          )}
          {!over && (
            <Button kind="quiet" icon={Eye} onClick={() => onAttempt(withAnswerShown(attempt))}>
              {text.reveal}
            </Button>
          )}
          <Button kind={over ? "primary" : "quiet"} icon={ArrowRight} onClick={onNext}>
            {over ? text.next : text.skip}
          </Button>
        </>
      }
    >
      <section class="card padded stack puzzle">
        <Activity busy={!!props.busy || (!!attempt.shown && !verdict)} />
        {props.heading}
        <div class="puzzle-task">{props.task}</div>
        <p role="status" class={classes("verdict", verdict?.kind)}>
          {judging ? text.judging(judging) : verdict?.message}
        </p>
        {over && mistake && <Reasons mistake={mistake} shown={reason} onShow={choose} />}
        {props.note && <p class="note">{props.note}</p>}
      </section>
    </Layout>
  );
}
