import { ArrowLeft, Microscope, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useTask } from "../../engine/use-task";
import { toMove } from "../../game/board";
import { discsText, words } from "../../game/text";
import { nodeAt } from "../../game/tree";
import { endsGame, Puzzle } from "../../puzzle/puzzle";
import { navigate } from "../../state/route";
import { replaceStudy } from "../../study/state";
import { Button, IconButton } from "../../ui/controls";
import { closeDialog, Dialog, showDialog } from "../../ui/dialog";
import { text as reviewText } from "../review/text";
import { type Rules, rulesOf } from "./judges";
import { type Card, type Deck, makePuzzle, recordResult } from "./messages";
import { placeOf, type Round, round, store } from "./state";
import { text } from "./text";

/** Reports a miss at once, so that leaving does not hide it, and a success at the last move. */
function reporting(rules: Rules, report: (solved: boolean) => void): Rules {
  return {
    ...rules,
    async judge(place, move, cancel) {
      const judgement = await rules.judge(place, move, cancel);
      const { right, replies } = judgement;
      if (!right || !replies || endsGame(place, [move, ...replies])) report(right);
      return judgement;
    },
    solution(place) {
      report(false);
      return rules.solution(place);
    },
  };
}

function taskText(deck: Deck, { mistake }: Card, side: string): string {
  if (!mistake) return deck === "endgames" ? text.winTask(side) : text.recallTask(side);
  return reviewText.task(side, mistake.ply, mistake.move, discsText(mistake.loss, mistake.exact));
}

function headingText({ deck, empties, cards, done, solved }: Round): string {
  if (!empties) return text.roundTitle(text[deck], done + 1, cards.length);
  return done === 0 ? text.empties(empties) : text.runTitle(text.empties(empties), solved, done);
}

function TallyDialog({ solved, size }: Round): JSX.Element {
  return (
    <Dialog title={reviewText.finished}>
      <p>{reviewText.tally(solved, size)}</p>
      <Button kind="primary" icon={ArrowLeft} onClick={closeDialog}>
        {text.back}
      </Button>
    </Dialog>
  );
}

/** `result` is missing for a position that was skipped, which stays as due as it was. */
async function advance(
  before: Round,
  card: Card,
  result: boolean | undefined,
  cancel: AbortSignal,
): Promise<void> {
  const { empties, done, size } = before;
  const solved = before.solved + Number(result === true && done < size);
  const repeats = result === false ? [{ ...card, tries: card.tries + 1 }] : [];
  const more = empties ? [await makePuzzle({ empties }, { cancel })] : repeats;
  const next = { ...before, cards: [...before.cards, ...more], done: done + 1, solved };
  round.value = next.done < next.cards.length ? next : undefined;
  if (!round.value) showDialog(<TallyDialog {...next} />);
}

export function Drill({ state, card }: { state: Round; card: Card }): JSX.Element {
  const { deck, empties, cards, done } = state;
  const start = useMemo(() => placeOf(card), [card]);
  const result = useRef<boolean>();
  const report = (solved: boolean): void => {
    if (result.current !== undefined) return;
    result.current = solved;
    const { game, tries } = card;
    store(recordResult({ deck, game, tries, result: solved ? "solved" : "missed" }));
  };
  const [leaving, setLeaving] = useState(false);
  useTask(
    async (cancel) => {
      if (leaving)
        await advance(state, card, result.current, cancel).finally(() => setLeaving(false));
    },
    [leaving],
  );
  const analyse = (): void => {
    report(false);
    replaceStudy(start);
    navigate("analyse");
  };
  const side = words[toMove(nodeAt(start.game.root, start.path).board)];
  return (
    <Puzzle
      start={start}
      busy={leaving}
      {...reporting(rulesOf(deck, card), report)}
      onNext={() => setLeaving(true)}
    >
      <div class="card-head">
        <h2>{headingText(state)}</h2>
        <div class="practice-tools">
          <IconButton icon={Microscope} label={text.analyse} onClick={analyse} />
          <IconButton icon={X} label={text.back} onClick={() => (round.value = undefined)} />
        </div>
      </div>
      {!empties && <progress value={done} max={cards.length} aria-hidden />}
      <div>
        {card.source && <bdi class="note practice-source">{card.source}</bdi>}
        <p>{taskText(deck, card, side)}</p>
      </div>
    </Puzzle>
  );
}
