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
/** Room for main lines that were changed, and may come back by undo. */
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
    shelf.makeRoom = () => {
      const stored = shelf.list("review.").filter((each) => !shelf.wasRefused(`review.${each}`));
      const oldest = this.newestFirst(stored).at(-1);
      if (oldest !== undefined) shelf.remove(`review.${oldest}`);
      return oldest !== undefined;
    };
  }

  get(subject: string): (Outcome & { time: number }) | undefined {
    const kept = this.shelf.get(`review.${subject}`) as (Outcome & { time: number }) | undefined;
    return kept?.review?.graph?.length ? kept : undefined;
  }

  /** Unless a finished one that looked for longer is there. */
  keep(outcome: Outcome): void {
    const kept = this.get(outcome.subject);
    if (kept?.finished && kept.review.seconds > outcome.review.seconds && !isProved(outcome))
      return;
    this.shelf.set(`review.${outcome.subject}`, { ...outcome, time: now() });
    this.prune();
  }

  private prune(): void {
    const subjects = this.shelf.list("review.");
    if (subjects.length <= REVIEWED_GAMES + 2 * SPARE) return;
    const recent = this.versions.recent().slice(0, REVIEWED_GAMES);
    const wanted = new Set(recent.map(({ version }) => subjectOf(version.game)));
    const others = this.newestFirst(subjects.filter((subject) => !wanted.has(subject)));
    for (const subject of others.slice(SPARE)) this.shelf.remove(`review.${subject}`);
  }

  private newestFirst(subjects: string[]): string[] {
    return subjects
      .map((subject) => ({ subject, time: this.get(subject)?.time ?? 0 }))
      .sort((a, b) => b.time - a.time)
      .map(({ subject }) => subject);
  }
}

const isProved = ({ review }: Outcome): boolean => review.moves.every((move) => move.exact);
