import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { useTask } from "../../engine/use-task";
import { COLORS } from "../../game/board";
import { fromRecord, type Place } from "../../game/record";
import { navigate } from "../../state/route";
import { storedOptions } from "../../state/stored";
import { showError } from "../../state/toasts";
import { placeIn } from "../../study/state";
import type { Card, Deck } from "./messages";

export const MIN_EMPTIES = 4;
export const MAX_EMPTIES = 24;
const EMPTIES = Array.from({ length: MAX_EMPTIES - MIN_EMPTIES + 1 }, (_, i) => MIN_EMPTIES + i);

export const options = storedOptions("practice", { empties: [8, ...EMPTIES], side: COLORS });

/** The positions of one sitting. Each result is stored as it comes, so a round may be left. */
export interface Round {
  deck: Deck;
  /** For a round of new endgames, which never runs out. */
  empties?: number;
  cards: Card[];
  done: number;
  /** How many of `cards` are not repeats of a miss, and how many of those were solved. */
  size: number;
  solved: number;
}

export const round = signal<Round | undefined>(undefined);

/** Counts the changes to what is stored, so that what shows it asks again. */
export const revision = signal(0);

export function store(change: Promise<unknown>): void {
  void change.catch(showError).finally(() => revision.value++);
}

/** Something stored. After a change, the last answer stays until the next comes. */
export function useStored<Answer>(
  ask: (params: object, options: { cancel: AbortSignal }) => Promise<Answer>,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useTask(async (cancel) => setAnswer(await ask({}, { cancel })), [revision.value]);
  return answer;
}

export const placeOf = (card: Card): Place => placeIn(fromRecord(card.game));

export const editRepertoire = (): void => navigate("practice?repertoire");
