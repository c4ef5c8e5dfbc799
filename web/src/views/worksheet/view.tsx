import "./worksheet.css";
import { ChevronLeft, ChevronRight, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { Diagram } from "../../diagram/diagram";
import { drawingAfter } from "../../diagram/drawing";
import { worded } from "../../engine/messages";
import { analyze } from "../../engine/search";
import { useTask } from "../../engine/use-task";
import { lineText, scoreText } from "../../game/text";
import { Paper } from "../../print/paper";
import {
  changeEntry,
  type Entry,
  removeEntries,
  setWorksheetTitle,
  worksheet,
  worksheetTitle,
} from "../../print/worksheet-state";
import type { View } from "../../shell/view";
import { resting } from "../../state/settings";
import { showToast } from "../../state/toasts";
import { Button, IconButton } from "../../ui/controls";
import { answerOf } from "./answer";
import { text } from "./text";

const ANSWER_SECONDS = 2;
const ANSWER_MOVES = 10;
const LONGEST_TEXT = 120;

function swap(entry: Entry, other: Entry | undefined): void {
  if (!other) return;
  changeEntry(entry.board, { order: other.order });
  changeEntry(other.board, { order: entry.order });
}

function Question({ entry, index }: { entry: Entry; index: number }): JSX.Element {
  const { board, caption = "" } = entry;
  const number = index + 1;
  const [before, after] = [worksheet.value[index - 1], worksheet.value[index + 1]];
  const remove = (): void =>
    showToast({ message: text.removed(number), undo: removeEntries([entry]) });
  return (
    <figure class="question">
      <Diagram {...drawingAfter(board)} palette="print" name={text.position(number)} />
      <figcaption>
        <p>
          <b>{number}.</b> <span class="print-only">{caption}</span>
          <input
            type="text"
            class="screen-only"
            maxLength={LONGEST_TEXT}
            aria-label={text.captionOf(number)}
            placeholder={text.caption}
            value={caption}
            onInput={(event) => changeEntry(board, { caption: event.currentTarget.value })}
          />
        </p>
        <p class="print-only blank">{text.yourMove}</p>
        <div class="screen-only question-tools">
          <IconButton
            icon={ChevronLeft}
            label={text.earlier(number)}
            disabled={!before}
            onClick={() => swap(entry, before)}
          />
          <IconButton icon={Trash2} label={text.remove(number)} onClick={remove} />
          <IconButton
            icon={ChevronRight}
            label={text.later(number)}
            disabled={!after}
            onClick={() => swap(entry, after)}
          />
        </div>
      </figcaption>
    </figure>
  );
}

function AnswerItem({ entry }: { entry: Entry }): JSX.Element {
  const answer = answerOf(entry);
  if (!answer) return <li>{text.noAnswerYet}</li>;
  const { line, score, exact, others, played, reasons = [] } = answer;
  const alike = others.length > 0 && (exact ? text.asGood : text.aboutAsGood)(others.join(", "));
  const mistake = played && !others.includes(played) && text.played(played);
  return (
    <li>
      <b>{line[0]}</b> ({scoreText(score, exact)}) {lineText(line.slice(1), ANSWER_MOVES)}
      <p>{[alike, mistake, ...reasons.map(worded)].filter(Boolean).join(" ")}</p>
    </li>
  );
}

/** One position at a time. Each answer is stored, so a reload goes on from there. */
function useAnswers(next: Entry | undefined): void {
  const board = resting.value ? undefined : next?.board;
  useTask(
    async (cancel) => {
      if (!board) return;
      const { lines } = await analyze({ board, seconds: ANSWER_SECONDS }, { cancel });
      changeEntry(board, { lines });
    },
    [board],
  );
}

function Worksheet(): JSX.Element {
  const entries = worksheet.value;
  const title = worksheetTitle.value;
  const unanswered = entries.filter(({ lines }) => !lines);
  useAnswers(unanswered[0]);
  const clear = (): void => showToast({ message: text.cleared, undo: removeEntries(entries) });
  return (
    <Paper
      pending={unanswered.length > 0 ? text.working(unanswered.length) : undefined}
      empty={entries.length === 0 ? text.empty : undefined}
      tools={
        <Button kind="quiet" icon={Trash2} disabled={entries.length === 0} onClick={clear}>
          {text.clear}
        </Button>
      }
    >
      <div class="worksheet-head">
        <h2 class="print-only">{title || text.title}</h2>
        <input
          type="text"
          class="screen-only"
          maxLength={LONGEST_TEXT}
          aria-label={text.titleField}
          placeholder={text.title}
          value={title}
          onInput={(event) => setWorksheetTitle(event.currentTarget.value)}
        />
        <p class="print-only blank">{text.name}</p>
      </div>
      <p>{text.task}</p>
      <div class="questions">
        {entries.map((entry, index) => (
          <Question key={entry.board} entry={entry} index={index} />
        ))}
      </div>
      <section class="answers">
        <h2>{title ? `${text.answers}: ${title}` : text.answers}</h2>
        <ol>
          {entries.map((entry) => (
            <AnswerItem entry={entry} />
          ))}
        </ol>
        <p class="note">{text.scores}</p>
      </section>
    </Paper>
  );
}

export const worksheetView: View = {
  id: "worksheet",
  title: () => text.title,
  Component: Worksheet,
};
