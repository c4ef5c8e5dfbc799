// The reviews of recent games, shared by all tabs.

import type { Review } from "../engine/review";
import type { GameRecord } from "../game/record";
import type { Shelf } from "../state/shelf";
import { now, type Versions } from "./versions";

export interface Outcome {
  subject: string;
  review: Review;
  finished: boolean;
}

const REVIEWED_GAMES = 50;
/** The newest stay in any case: that of the game on the board, and those that undo may need. */
const SPARE = 5;

/** Names what a review depends on, which comments and variations are no part of. */
export const subjectOf = ({ start, moves, dealt_moves }: GameRecord): string =>
  `${start} ${moves.map(({ move }) => move).join("")}${dealt_moves || ""}`;

export class Reviews {
  constructor(
    private readonly shelf: Shelf,
    private readonly versions: Versions,
  ) {
    // A review can be made again, so in a full browser it gives way to the user's work.
    shelf.expendable = () =>
      this.dearestFirst()
        .reverse()
        .map((subject) => `review.${subject}`);
  }

  get(subject: string): (Outcome & { time: number }) | undefined {
    const kept = this.shelf.get(`review.${subject}`) as (Outcome & { time: number }) | undefined;
    return kept?.review?.graph?.length ? kept : undefined;
  }

  /** Unless a better one is there. */
  keep(outcome: Outcome): void {
    if (isWorse(outcome.review, this.get(outcome.subject)?.review)) return;
    this.shelf.set(`review.${outcome.subject}`, { ...outcome, time: now() });
    if (this.shelf.list("review.").length <= REVIEWED_GAMES + 2 * SPARE) return;
    for (const subject of this.dearestFirst().slice(REVIEWED_GAMES + SPARE)) {
      this.shelf.remove(`review.${subject}`);
    }
  }

  /** The newest few, then those of the user's own games, of opened games, and the rest. */
  private dearestFirst(): string[] {
    const newest = this.shelf
      .list("review.")
      .map((subject) => ({ subject, time: this.get(subject)?.time ?? 0 }))
      .sort((a, b) => b.time - a.time)
      .map(({ subject }) => subject);
    if (newest.length <= SPARE) return newest;
    const listed = this.versions
      .markedGames()
      .sort((a, b) => +b.own - +a.own)
      .map(({ game }) => subjectOf(game))
      .filter((subject) => newest.includes(subject));
    return [...new Set([...newest.slice(0, SPARE), ...listed, ...newest])];
  }
}

const isProved = ({ moves }: Review): boolean => moves.every((move) => move.exact);

/** A proof beats any estimate, and a longer look a shorter one. */
export function isWorse(review: Review, than: Review | undefined): boolean {
  return !!than && !isProved(review) && (isProved(than) || review.seconds < than.seconds);
}
