// The positions of one sitting. Each result is stored as it comes, so a round may be left.

import type { Board } from "../../game/board";
import { fromRecord, type Place } from "../../game/record";
import { mainLine, nodeAt } from "../../game/tree";
import { type Attempt, resultOf, UNTRIED } from "../../puzzle/attempt";
import { stored } from "../../state/stored";
import type { Card, Deck } from "./messages";

/** A `repeat` was missed earlier in the round. */
export type Question = Card & { repeat?: boolean };

export interface Round {
  deck: Deck;
  /** For a round of new endgames, which never runs out. */
  empties?: number;
  /** What is still to be asked. The first is on the board, and `attempt` is at it. */
  queue: Question[];
  attempt: Attempt;
  done: number;
  /** How many of those done were not repeats, and how many of those were solved. */
  asked: number;
  solved: number;
}

export function placeOf(card: Card): Place {
  const game = fromRecord(card.game);
  return { game, path: mainLine(game.root) };
}

export function boardOf(card: Card): Board {
  const { game, path } = placeOf(card);
  return nodeAt(game.root, path).board;
}

export const round = stored<Round | null, Round | null>("round", null, {
  save: (value) => value,
  // Replaying the cards throws if one is damaged.
  load: (saved) => (saved?.attempt && saved.queue.map(boardOf).length > 0 ? saved : null),
});

export function newRound(deck: Deck, queue: Card[], empties?: number): Round {
  return { deck, empties, queue, attempt: UNTRIED, done: 0, asked: 0, solved: 0 };
}

/** A miss comes back at the end, unless a `fresh` endgame follows. A skip changes nothing. */
export function advanced(before: Round, fresh?: Card): Round {
  const [card, ...queue] = before.queue;
  const result = resultOf(before.attempt);
  if (fresh) queue.push(fresh);
  else if (card && result === "missed")
    queue.push({ ...card, tries: card.tries + 1, repeat: true });
  return {
    ...before,
    queue,
    attempt: UNTRIED,
    done: before.done + 1,
    asked: before.asked + Number(!card?.repeat),
    solved: before.solved + Number(!card?.repeat && result === "solved"),
  };
}

/** With its cards as the deck now has them; null is one that was deleted. */
export function refreshed(before: Round, cards: Map<Board, Card | null>): Round {
  const renew = (old: Question): Question[] => {
    const now = cards.get(boardOf(old));
    if (now === null) return [];
    // The tries stay, since by them the engine knows a result that it has counted.
    return [now ? { ...now, tries: old.tries, repeat: old.repeat } : old];
  };
  const queue = before.queue.flatMap(renew);
  const [was, is] = [before.queue[0], queue[0]].map((card) => card && boardOf(card));
  return { ...before, queue, attempt: was === is ? before.attempt : UNTRIED };
}
