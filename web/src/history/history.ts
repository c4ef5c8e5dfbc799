// One tab's way through the versions: where it stands, and what it can undo and redo.

import { asRecorded, type Game, newGame, type Place, placeIn, toRecord } from "../game/record";
import { holds, mainLine, type Path } from "../game/tree";
import type { Shelf } from "../state/shelf";
import { release1Study } from "./release-1";
import {
  type Change,
  type Edit,
  newId,
  now,
  type Opening,
  type Origin,
  placeOf,
  studyOf,
  type Version,
  Versions,
} from "./versions";

interface Standing {
  /** A whole copy, as another tab may drop it from the shared ones. */
  version: Version;
  path: Path;
  /** What was undone, the next to redo first. */
  future: string[];
  origin?: Origin;
}

const isOpening = ({ kind }: Change): boolean => ["opened", "new", "position"].includes(kind);

function firstVersion({ game, path }: Place, kind: Change["kind"], own: boolean): Version {
  return { id: newId(), change: { kind }, game: toRecord(game), from: [], path, own };
}

export class History {
  place: Place;
  private standing: Standing;
  /** Names the typing that made the present version, while more of it may follow. */
  private run?: string;

  constructor(
    private readonly allTabs: Shelf,
    private readonly thisTab: Shelf,
    readonly versions = new Versions(allTabs),
  ) {
    const shared = this.resumed(allTabs);
    if (shared && !allTabs.get("history")) allTabs.set("history", shared);
    this.standing = this.resumed(thisTab) ??
      shared ?? { version: firstVersion(placeIn(newGame()), "new", false), path: [], future: [] };
    this.place = placeOf(this.standing.version, this.standing.path);
    thisTab.set("history", this.standing);
  }

  private resumed(shelf: Shelf): Standing | undefined {
    try {
      const saved = shelf.get("history") as Standing | undefined;
      if (saved) {
        const { path } = placeOf(saved.version, saved.path);
        return { ...saved, path, future: [...saved.future] };
      }
      const place = release1Study(shelf);
      const version = firstVersion(place, "opened", true);
      this.versions.put(version);
      this.versions.mark(version.id, { time: now(), own: true, path: place.path });
      return { version, path: place.path, future: [] };
    } catch {
      return undefined;
    }
  }

  get origin(): Origin | undefined {
    return this.standing.origin;
  }

  get version(): Version {
    return this.standing.version;
  }

  /** Whether closing the tab would lose the study. */
  get unsaved(): boolean {
    return this.versions.wasRefused(this.version.id) || this.thisTab.wasRefused("history");
  }

  get undoable(): Change | undefined {
    return this.versions.get(this.version.parent) && this.version.change;
  }

  get redoable(): Change | undefined {
    return this.versions.get(this.standing.future[0])?.change;
  }

  /** Goes to a position that the game holds. That is no change, so it displaces nothing. */
  step(path: Path): void {
    this.place = { ...this.place, path };
    this.run = undefined;
    this.annotate({ path });
  }

  setOrigin(origin: Origin | undefined): void {
    this.annotate({ origin });
  }

  private annotate(fields: Pick<Partial<Standing>, "path" | "origin">): void {
    this.standing = { ...this.standing, ...fields };
    this.thisTab.set("history", this.standing);
    const { id } = this.version;
    const mark = this.versions.markOf(id);
    if (mark) this.versions.mark(id, { ...mark, ...fields });
    const shared = this.asShared();
    if (shared) this.allTabs.set("history", { ...shared, ...fields });
  }

  /** Where a new tab would start, if that is this tab's version. */
  private asShared(): Standing | undefined {
    const shared = this.allTabs.get("history") as Standing | undefined;
    return shared?.version?.id === this.version.id ? shared : undefined;
  }

  /** Edits in a row that name the same `run` are one step. */
  edit(place: Place, change: Change & { kind: Edit }, run?: string): void {
    const before = this.version;
    const game = toRecord(place.game);
    if (JSON.stringify(game) === JSON.stringify(before.game)) return this.step(place.path);
    // Once another tab has acted, it may have built on the version that a merge would drop.
    const merges = run !== undefined && run === this.run && !!this.asShared();
    const { parent, from } = merges ? before : this.departure();
    const id = newId(studyOf(before.id));
    const version = { id, parent, change, game, from, path: place.path, own: true };
    this.versions.put(version);
    this.arrive({ version, path: place.path, future: [], origin: this.origin }, place);
    this.run = run;
    if (merges) return this.versions.remove(before.id);
    this.versions.unmark(before.id);
    this.versions.prune();
  }

  open(place: Place, kind: Opening): void {
    const version = { ...firstVersion(place, kind, kind === "position"), ...this.departure() };
    this.versions.put(version);
    this.arrive({ version, path: place.path, future: [] }, place);
    this.versions.prune();
  }

  /** Goes on with a recent game, or with one of its other versions. */
  reopen(earlier: Version): void {
    const mark = this.versions.markOf(earlier.id);
    const place = placeOf(earlier, mark?.path ?? earlier.path);
    const id = newId(studyOf(earlier.id));
    const change = { kind: "opened" } as const;
    const version = { ...earlier, ...this.departure(), id, change, path: place.path };
    this.versions.put(version);
    this.arrive({ version, path: place.path, future: [], origin: mark?.origin }, place);
    this.versions.unmark(earlier.id);
    this.versions.prune();
  }

  undo(): void {
    const { version, future } = this.standing;
    const parent = this.versions.get(version.parent);
    if (!parent) return;
    this.departure();
    this.travel(parent, version.from, [version.id, ...future], version.change);
  }

  redo(): void {
    const [id, ...future] = this.standing.future;
    const next = this.versions.get(id);
    if (!next) return;
    this.departure();
    this.travel(next, next.path, future, next.change);
  }

  private travel(version: Version, path: Path, future: string[], over: Change): void {
    const left = this.version.id;
    const origin = isOpening(over) ? this.versions.markOf(version.id)?.origin : this.origin;
    const { game } = placeOf(version, []);
    const place = placeIn(game, holds(game.root, path) ? path : version.path);
    this.arrive({ version, path: place.path, future, origin }, place);
    if (!isOpening(over)) this.versions.unmark(left);
  }

  /** Makes sure that there is a way back to the present version. */
  private departure(): Pick<Version, "parent" | "from"> {
    if (!this.versions.get(this.version.id)) this.versions.put(this.version);
    return { parent: this.version.id, from: this.place.path };
  }

  private arrive(standing: Standing, place: Place): void {
    const { version, path, origin } = standing;
    this.standing = standing;
    this.place = place;
    this.run = undefined;
    this.versions.mark(version.id, { time: now(), own: version.own, path, origin });
    this.thisTab.set("history", standing);
    this.allTabs.set("history", standing);
  }

  /** Lists a game against the engine among the recent ones, in place of its `earlier` version. */
  keepPlayed(game: Game, earlier: string | undefined): string {
    const path = mainLine(game.root);
    const version = firstVersion({ game: asRecorded(game), path }, "played", true);
    this.versions.put(version);
    this.versions.mark(version.id, { time: now(), own: true, path });
    if (earlier) this.versions.remove(earlier);
    else this.versions.prune();
    return version.id;
  }
}
