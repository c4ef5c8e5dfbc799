import { ClipboardPlus, Microscope, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { progressChanged, revision, store } from "../../archive/state";
import { useTask } from "../../engine/use-task";
import { toMove } from "../../game/board";
import { words } from "../../game/text";
import { text as printText } from "../../print/text";
import { addToWorksheet } from "../../print/worksheet-state";
import { type Attempt, resultOf } from "../../puzzle/attempt";
import { mistakeTask } from "../../puzzle/mistake";
import { Puzzle } from "../../puzzle/puzzle";
import { TallyDialog } from "../../puzzle/tally-dialog";
import { navigate } from "../../state/route";
import { pageVisible } from "../../state/settings";
import { showToast } from "../../state/toasts";
import { replaceStudy } from "../../study/state";
import { IconButton } from "../../ui/controls";
import { showDialog } from "../../ui/dialog";
import { rulesOf } from "./judges";
import { type Card, type Deck, getCards, makePuzzle, recordResult } from "./messages";
import { problemOf } from "./problems";
import { advanced, boardOf, placeOf, refreshed, type Round, round } from "./round";
import { text } from "./text";

function taskText(deck: Deck, card: Card): string {
  const side = words[toMove(boardOf(card))];
  if (deck === "themed") return text.themedTask(side, card.mistake?.find_chance ?? 0);
  if (card.mistake) return mistakeTask(card.mistake);
  return deck === "endgames" ? text.winTask(side) : text.recallTask(side);
}

function headingText({ deck, empties, queue, done, solved }: Round): string {
  if (!empties) return text.roundTitle(text[deck], done + 1, done + queue.length);
  return done === 0 ? text.empties(empties) : text.runTitle(text.empties(empties), solved, done);
}

function goOnWith(next: Round): void {
  round.value = next.queue.length > 0 ? next : null;
  if (round.value || next.asked === 0) return;
  showDialog(<TallyDialog solved={next.solved} asked={next.asked} back={text.back} />);
}

/** Endgames and themed puzzles hang on nothing that can be deleted or reviewed again. */
async function followDeck({ deck, queue }: Round, cancel: AbortSignal): Promise<void> {
  if (deck === "endgames" || deck === "themed") return;
  const boards = [...new Set(queue.map(boardOf))];
  const { cards } = await getCards({ deck, boards: boards.join("\n") }, { cancel });
  const before = round.value;
  if (!before) return;
  const next = refreshed(before, new Map(boards.map((board, i) => [board, cards[i] ?? null])));
  // Storing it unchanged would put this tab's round in the place of another's.
  if (JSON.stringify(next) === JSON.stringify(before)) return;
  const dropped = before.queue.length - next.queue.length;
  goOnWith(next);
  if (dropped > 0) showToast({ message: text.dropped(dropped) });
}

function report({ deck, queue: [card] }: Round, attempt: Attempt): void {
  const result = resultOf(attempt);
  if (!card || !result) return;
  const { game, tries, source, mistake } = card;
  store(recordResult({ deck, game, tries, source, mistake, result }), progressChanged);
}

export function Drill({ state, card }: { state: Round; card: Card }): JSX.Element {
  const { deck, empties, queue, attempt, done } = state;
  const start = useMemo(() => placeOf(card), [card]);
  // The terminal may have changed the archive while the page was hidden.
  useTask((cancel) => followDeck(state, cancel), [revision.value, pageVisible.value]);
  // At once, so that leaving does not hide a miss. After a reload it is sent again, and counts once.
  useLayoutEffect(() => report(state, attempt), [resultOf(attempt), done]);
  const onAttempt = (next: Attempt): void => {
    round.value &&= { ...round.value, attempt: next };
  };
  const [making, setMaking] = useState(false);
  useTask(
    async (cancel) => {
      if (!making || !empties) return;
      const fresh = await makePuzzle({ empties }, { cancel }).finally(() => setMaking(false));
      goOnWith(advanced(round.value ?? state, fresh));
    },
    [making],
  );
  const analyse = (): void => {
    const seen = { ...attempt, sawAnswer: attempt.sawAnswer || !attempt.finished };
    onAttempt(seen);
    report(state, seen);
    replaceStudy(start);
    navigate("analyse");
  };
  return (
    <Puzzle
      key={`${done} ${boardOf(card)}`}
      start={start}
      rules={rulesOf(deck, card)}
      attempt={attempt}
      onAttempt={onAttempt}
      onNext={() => (empties ? setMaking(true) : goOnWith(advanced(state)))}
      busy={making}
      mistake={card.mistake}
      heading={
        <>
          <div class="card-head">
            <h2>{headingText(state)}</h2>
            <div class="practice-tools">
              {deck !== "repertoire" && (
                <IconButton
                  icon={ClipboardPlus}
                  label={printText.add}
                  onClick={() => addToWorksheet([problemOf(card)])}
                />
              )}
              <IconButton icon={Microscope} label={text.analyse} onClick={analyse} />
              <IconButton icon={X} label={text.back} onClick={() => (round.value = null)} />
            </div>
          </div>
          {!empties && <progress value={done} max={done + queue.length} aria-hidden />}
        </>
      }
      task={
        <>
          {card.source && <bdi class="note practice-source">{card.source}</bdi>}
          <p>{taskText(deck, card)}</p>
        </>
      }
    />
  );
}
