// Every state that a study has had, shared by all tabs. A version is written once, under a name of
// its own, so no tab can overwrite another's.

import { START } from "../game/board";
import { fromRecord, type GameRecord, type Place, placeIn } from "../game/record";
import type { Path } from "../game/tree";
import type { Shelf } from "../state/shelf";

/** These put another game on the board. */
export type Opening = "opened" | "new" | "position";
export type Edit = "moves" | "comment" | "removed" | "promoted" | "turned" | "details" | "dealt";

export interface Change {
  kind: Opening | Edit | "played";
  /** The move that it is about, as in "3. c3". */
  move?: string;
}

export interface Version {
  /** Its study, its time and a random part, between dots. */
  id: string;
  /** What was on the board before, perhaps of another study. */
  parent?: string;
  change: Change;
  game: GameRecord;
  /** Where the board stood before the change, and after it. */
  from: Path;
  path: Path;
  /** Whether it holds work of the user's, and is not just a copy of a file. */
  own: boolean;
}

/** The saved game that a study was opened from, or last saved as. */
export interface Origin {
  number: number;
  title: string;
  version: string;
}

/** Marks a version at which a study stands, or was left. */
export interface Mark {
  time: number;
  /** Whether the study holds work of the user's, even if that was undone. */
  own: boolean;
  path: Path;
  origin?: Origin;
}

export interface RecentGame {
  version: Version;
  time: number;
  /** Its other states, those that were undone too. Newest first. */
  others: Version[];
}

// Sizes are in characters, of which a browser stores about five million. A game takes 1,200.
const LARGEST_VERSION = 250_000;
export const LIMITS = {
  own: { count: 200, size: 1_000_000 },
  opened: { count: 50, size: 250_000 },
  stepsSize: 1_000_000,
};

/** These stay, however large the study. */
const SURE_STEPS = 5;

let lastTime = 0;
/** Never the same twice, so that it gives an order. */
export const now = (): number => (lastTime = Math.max(Date.now(), lastTime + 1));

const randomName = (): string => Math.random().toString(36).slice(2, 10);
export const newId = (study = randomName()): string => `${study}.${now()}.${randomName()}`;
export const studyOf = (id: string): string => id.split(".")[0] ?? "";
export const timeOf = (id: string): number => Number(id.split(".")[1]);

/** Throws if the version is damaged. */
export const placeOf = ({ game }: Version, path: Path): Place => placeIn(fromRecord(game), path);

export function isBlank({ start, moves, comment, black, white, event }: GameRecord): boolean {
  return start === START && !(moves.length || comment || black?.name || white?.name || event);
}

export class Versions {
  /** Characters written since the last pruning. An earlier page may have left any number. */
  private unpruned = Infinity;

  constructor(
    private readonly shelf: Shelf,
    private readonly limits = LIMITS,
  ) {}

  get(id: string | undefined): Version | undefined {
    const version = this.shelf.get(`version.${id}`) as Version | undefined;
    return version?.id === id && Array.isArray(version?.game?.moves) ? version : undefined;
  }

  put(version: Version): void {
    this.shelf.set(`version.${version.id}`, version, LARGEST_VERSION);
    this.unpruned += this.shelf.size(`version.${version.id}`);
  }

  /** Whether it will not outlast the page. */
  private wasRefused(id: string): boolean {
    return this.shelf.wasRefused(`version.${id}`) || this.shelf.wasRefused(`recent.${id}`);
  }

  /** Whether any recent game will not outlast the page. */
  get unsaved(): boolean {
    return this.shelf.refusedNames().some((name) => {
      const id = /^(?:version|recent)\.(.*)/.exec(name)?.[1];
      return id !== undefined && this.markOf(id) !== undefined;
    });
  }

  /** Unlists a version, or removes it. What the browser holds stays if it refused the successor. */
  supersede(id: string, successor: string, how: "unmark" | "remove" = "unmark"): void {
    const isNeeded = this.wasRefused(successor) && !this.shelf.wasRefused(`version.${id}`);
    if (isNeeded) this.shelf.forget(`recent.${id}`);
    else this[how](id);
  }

  private remove(id: string): void {
    this.unmark(id);
    this.shelf.remove(`version.${id}`);
  }

  markOf(id: string): Mark | undefined {
    return (this.shelf.get(`recent.${id}`) ?? undefined) as Mark | undefined;
  }

  mark(id: string, mark: Mark): void {
    this.shelf.set(`recent.${id}`, mark);
  }

  private unmark(id: string): void {
    this.shelf.remove(`recent.${id}`);
  }

  /** Newest first. */
  private marks(): (Mark & { id: string })[] {
    const marks = this.shelf.list("recent.").flatMap((id) => {
      const mark = this.markOf(id);
      return mark ? { ...mark, id } : [];
    });
    return marks.sort((a, b) => b.time - a.time);
  }

  /** The games that are marked, newest first. */
  markedGames(): { game: GameRecord; own: boolean }[] {
    return this.marks().flatMap(({ id, own }) => {
      const version = this.get(id);
      return version ? { game: version.game, own } : [];
    });
  }

  /** Oldest first. */
  private ids(): string[] {
    return this.shelf.list("version.").sort((a, b) => timeOf(a) - timeOf(b));
  }

  /** Newest first. A game that was opened twice is listed once. */
  recent(): RecentGame[] {
    const all = this.ids()
      .reverse()
      .flatMap((id) => this.get(id) ?? [])
      .filter(({ game }) => !isBlank(game))
      .map((version) => ({ version, study: studyOf(version.id), text: textOf(version) }));
    const rows = new Map<string, { version: Version; time: number; studies: Set<string> }>();
    for (const { id, time } of this.marks()) {
      const study = studyOf(id);
      // A study whose moves were all deleted is listed as it last was.
      const head =
        all.find(({ version }) => version.id === id) ?? all.find((each) => each.study === study);
      if (!head) continue;
      const row = rows.get(head.text) ?? { version: head.version, time, studies: new Set() };
      rows.set(head.text, row);
      row.studies.add(study);
    }
    return [...rows].map(([shown, { version, time, studies }]) => {
      const seen = new Set([shown]);
      const others = all.filter(
        ({ study, text }) => studies.has(study) && !seen.has(text) && seen.add(text),
      );
      return { version, time, others: others.map((each) => each.version) };
    });
  }

  /** Keeps near the limits. It reads everything, so it waits until enough has been written. */
  prune(present: Version): void {
    if (this.unpruned < this.limits.stepsSize / 10) return;
    this.unpruned = 0;
    const sure = new Set([present.id]);
    for (let left = SURE_STEPS, id = present.parent; id && left > 0; left--) {
      sure.add(id);
      id = this.get(id)?.parent;
    }
    // What the browser refused takes none of its room, and so pushes out nothing that it holds.
    const [marks, ids] = [this.marks(), this.ids()];
    for (const refused of [false, true]) {
      const isHere = (id: string): boolean => this.shelf.wasRefused(`version.${id}`) === refused;
      const kept = this.pruneMarks(marks.filter(({ id }) => isHere(id)));
      const steps = ids.filter((id) => isHere(id) && !kept.has(id));
      this.pruneSteps(steps, studyOf(present.id), sure);
    }
  }

  /** Gives those that stay. A game that was only opened never pushes out the user's own work. */
  private pruneMarks(marks: (Mark & { id: string })[]): Set<string> {
    const kept = new Set<string>();
    for (const own of [true, false]) {
      let { count, size } = own ? this.limits.own : this.limits.opened;
      for (const { id } of marks.filter((mark) => mark.own === own)) {
        const needed = Math.min(this.shelf.size(`version.${id}`), LARGEST_VERSION);
        if (count > 0 && needed <= size) {
          kept.add(id);
          count--;
          size -= needed;
        } else this.unmark(id);
      }
    }
    return kept;
  }

  /** The oldest go first, and those of the present `study` last. */
  private pruneSteps(ids: string[], study: string, sure: Set<string>): void {
    const steps = ids.map((id) => ({ id, size: this.shelf.size(`version.${id}`) }));
    steps.sort((a, b) => +(studyOf(a.id) === study) - +(studyOf(b.id) === study));
    let total = steps.reduce((sum, { size }) => sum + size, 0);
    for (const { id, size } of steps) {
      if (total <= this.limits.stepsSize) return;
      if (sure.has(id)) continue;
      this.remove(id);
      total -= size;
    }
  }
}

const textOf = ({ game }: Version): string => JSON.stringify(game);
