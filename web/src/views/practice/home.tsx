import { ClipboardPlus, Pencil, Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { progressRevision, revision, useStored } from "../../archive/state";
import { useTask } from "../../engine/use-task";
import { addToWorksheet, worksheet } from "../../print/worksheet-state";
import { language } from "../../state/language";
import { change } from "../../state/stored";
import { Activity, Button } from "../../ui/controls";
import { ChooseSidesButton } from "./games-dialog";
import {
  type Card,
  type Deck,
  type DeckStatus,
  findThemed,
  getDue,
  getStatus,
  makePuzzle,
  type Status,
} from "./messages";
import { problemOf } from "./problems";
import { newRound, round } from "./round";
import { editRepertoire, MAX_EMPTIES, MIN_EMPTIES, options } from "./state";
import { text } from "./text";
import { ThemedFields, themedRequest } from "./themed-fields";

const HOUR = 3600;
const DAY = 24 * HOUR;

interface Wanted {
  deck: Deck;
  empties?: number;
  /** What new themed puzzles are for. */
  themed?: "round" | "worksheet";
}

async function cardsFor({ deck, empties, themed }: Wanted, cancel: AbortSignal): Promise<Card[]> {
  if (empties) return [await makePuzzle({ empties }, { cancel })];
  if (!themed) return (await getDue({ deck }, { cancel })).cards;
  const chosen = themed === "worksheet" ? worksheet.value.map(({ board }) => board) : [];
  return (await findThemed({ ...themedRequest(), skip: chosen.join("\n") }, { cancel })).cards;
}

async function begin(wanted: Wanted, cancel: AbortSignal): Promise<void> {
  const { deck, empties, themed } = wanted;
  const cards = await cardsFor(wanted, cancel);
  if (themed === "worksheet") addToWorksheet(cards.map(problemOf));
  else if (cards.length > 0) round.value = newRound(deck, cards, empties);
  else revision.value++;
}

function waitText(due: number): string {
  const seconds = due - Date.now() / 1000;
  const format = new Intl.RelativeTimeFormat(language.value);
  if (seconds < DAY) return format.format(Math.max(1, Math.round(seconds / HOUR)), "hour");
  return format.format(Math.round(seconds / DAY), "day");
}

interface DeckCardProps {
  deck: Deck;
  status?: DeckStatus;
  busy: boolean;
  children: ComponentChildren;
}

function DeckCard({ deck, status, busy, children }: DeckCardProps): JSX.Element {
  const figures = status ?? { due: "–", learned: "–", positions: "–" };
  return (
    <section class={`card padded stack deck ${deck}`} aria-label={text[deck]}>
      <Activity busy={busy} />
      <h2>{text[deck]}</h2>
      <p class="note">{text[`${deck}Note`]}</p>
      <dl>
        {(["due", "learned", "positions"] as const).map((key) => (
          <div class={key === "due" && status?.due ? "waiting" : undefined}>
            <dt>
              {key === "positions" && (deck === "endgames" || deck === "themed")
                ? text.missed
                : text[key]}
            </dt>
            <dd>{figures[key]}</dd>
          </div>
        ))}
      </dl>
      {status?.due === 0 && status.next_due && (
        <p class="note">{text.nextDue(waitText(status.next_due))}</p>
      )}
      <div class="stack deck-actions">{children}</div>
    </section>
  );
}

function EmptiesSlider({ tallies = [] }: { tallies?: Status["endgames"] }): JSX.Element {
  const { empties } = options.value;
  const tally = tallies.find((each) => each.empties === empties);
  return (
    <div class="field level">
      <label for="empties">{text.emptySquares}</label>
      <strong aria-hidden>{empties}</strong>
      <input
        id="empties"
        type="range"
        min={MIN_EMPTIES}
        max={MAX_EMPTIES}
        value={empties}
        onInput={(event) => change(options, { empties: event.currentTarget.valueAsNumber })}
      />
      <p class="note">{tally ? text.record(tally.solved, tally.tried) : text.noRecord}</p>
    </div>
  );
}

export function Home(): JSX.Element {
  const status = useStored(getStatus, [progressRevision.value]);
  const [wanted, setWanted] = useState<Wanted>();
  useTask(
    async (cancel) => {
      if (wanted) await begin(wanted, cancel).finally(() => setWanted(undefined));
    },
    [wanted],
  );
  const card = (deck: Deck): Omit<DeckCardProps, "children"> => ({
    deck,
    status: status?.decks[deck],
    busy: wanted?.deck === deck,
  });
  const due = (deck: Deck): { disabled: boolean; onClick: () => void } => ({
    disabled: !status?.decks[deck].due,
    onClick: () => setWanted({ deck }),
  });
  const newPuzzle = (): void => setWanted({ deck: "endgames", empties: options.value.empties });
  return (
    <div class="decks">
      <DeckCard {...card("repertoire")}>
        <Button kind="primary" icon={Play} {...due("repertoire")}>
          {text.drill}
        </Button>
        <Button icon={Pencil} onClick={editRepertoire}>
          {text.editLines}
        </Button>
      </DeckCard>
      <DeckCard {...card("endgames")}>
        <EmptiesSlider tallies={status?.endgames} />
        <Button kind="primary" icon={Play} onClick={newPuzzle}>
          {text.newPuzzle}
        </Button>
        <Button icon={RotateCcw} {...due("endgames")}>
          {text.retryMissed}
        </Button>
      </DeckCard>
      <DeckCard {...card("mistakes")}>
        {!!status?.waiting && <p class="callout">{text.waiting(status.waiting)}</p>}
        <Button kind="primary" icon={Play} {...due("mistakes")}>
          {text.retryMistakes}
        </Button>
        <ChooseSidesButton />
      </DeckCard>
      <DeckCard {...card("themed")}>
        <ThemedFields />
        <div class="deck-buttons">
          <Button
            kind="primary"
            icon={Play}
            onClick={() => setWanted({ deck: "themed", themed: "round" })}
          >
            {wanted?.themed ? text.searching : text.findPuzzles}
          </Button>
          <Button
            icon={ClipboardPlus}
            onClick={() => setWanted({ deck: "themed", themed: "worksheet" })}
          >
            {text.forWorksheet}
          </Button>
          <Button icon={RotateCcw} {...due("themed")}>
            {text.retryThemed}
          </Button>
        </div>
      </DeckCard>
    </div>
  );
}
