// One tab's way through the versions: where it stands, and what it can undo and redo.

import { isOver } from "../game/board";
import {
  asRecorded,
  type Game,
  type GameRecord,
  lastNode,
  newGame,
  type Place,
  placeIn,
  toRecord,
} from "../game/record";
import { holds, mainLine, type Path, startsWith } from "../game/tree";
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

/** What has changed in a standing since it was stored. Apart, so that a step writes no game. */
type Position = Pick<Standing, "path" | "origin"> & { id: string };

function positionAt(id: string, shelf: Shelf): Position | undefined {
  const position = shelf.get("position") as Position | null | undefined;
  return position?.id === id ? position : undefined;
}

const isOpening = ({ kind }: Change): boolean => ["opened", "new", "position"].includes(kind);

const isSameGame = (a: GameRecord, b: GameRecord): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

const isFinished = (version: Version): boolean =>
  !!version.game.result || isOver(lastNode(placeOf(version, []).game).board);

function firstVersion({ game, path }: Place, kind: Change["kind"], own: boolean): Version {
  return { id: newId(), change: { kind }, game: toRecord(game), from: [], path, own };
}

export class History {
  place: Place;
  private standing: Standing;
  /** Names the typing that made the present version, while more of it may follow. */
  private run?: string;
  /** The version of a game against the engine that this page last made. */
  private played?: string;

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
    this.store(thisTab);
    // The browser may have refused it before the reload, and kept only the tab's copy.
    if (this.version.own && !versions.get(this.version.id)) this.departure();
  }

  private get position(): Position {
    return { id: this.version.id, path: this.standing.path, origin: this.origin };
  }

  private store(shelf: Shelf): void {
    shelf.set("history", this.standing);
    shelf.set("position", this.position);
  }

  private resumed(shelf: Shelf): Standing | undefined {
    try {
      const saved = shelf.get("history") as Standing | undefined;
      if (saved) {
        const position = positionAt(saved.version.id, shelf) ?? saved;
        const { path } = placeOf(saved.version, position.path);
        return { version: saved.version, path, origin: position.origin, future: [...saved.future] };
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

  /** Whether closing the tab would lose the study, or a recent game. */
  get unsaved(): boolean {
    return this.versions.unsaved || this.thisTab.wasRefused("history");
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
    this.thisTab.set("position", this.position);
    const { id } = this.version;
    const mark = this.versions.markOf(id);
    if (mark) this.versions.mark(id, { ...mark, ...fields });
    const shared = positionAt(id, this.allTabs);
    if (shared) this.allTabs.set("position", { ...shared, ...fields });
  }

  /** Edits in a row that name the same `run` are one step. */
  edit(place: Place, change: Change & { kind: Edit }, run?: string): void {
    const before = this.version;
    const game = toRecord(place.game);
    if (isSameGame(game, before.game)) return this.step(place.path);
    // Once another tab has acted, it may have built on the version that a merge would drop.
    const merges = run !== undefined && run === this.run && !!positionAt(before.id, this.allTabs);
    const { parent, from } = merges ? before : this.departure();
    const id = newId(studyOf(before.id));
    const version = { id, parent, change, game, from, path: place.path, own: true };
    this.versions.put(version);
    this.arrive({ version, path: place.path, future: [], origin: this.origin }, place);
    this.run = run;
    this.versions.supersede(before.id, id, merges ? "remove" : "unmark");
    this.versions.prune(version);
  }

  open(place: Place, kind: Opening): void {
    const version = { ...firstVersion(place, kind, kind === "position"), ...this.departure() };
    this.versions.put(version);
    this.arrive({ version, path: place.path, future: [] }, place);
    this.versions.prune(version);
  }

  /** Goes on with a recent game, or with one of its other versions. */
  reopen(earlier: Version): void {
    const mark = this.versions.markOf(earlier.id);
    const place = placeOf(earlier, mark?.path ?? earlier.path);
    const id = newId(studyOf(earlier.id));
    const change = { kind: "opened" } as const;
    const own = this.isOwn(earlier);
    const version = { ...earlier, ...this.departure(), id, change, own, path: place.path };
    this.versions.put(version);
    this.arrive({ version, path: place.path, future: [], origin: mark?.origin }, place);
    this.versions.supersede(earlier.id, id);
    this.versions.prune(version);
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
    const left = this.version;
    const origin = isOpening(over) ? this.versions.markOf(version.id)?.origin : this.origin;
    const { game } = placeOf(version, []);
    const place = placeIn(game, holds(game.root, path) ? path : version.path);
    const own = this.isOwn(version) || (!isOpening(over) && this.isOwn(left));
    this.arrive({ version, path: place.path, future, origin }, place, own);
    if (!isOpening(over)) this.versions.supersede(left.id, version.id);
  }

  private isOwn({ id, own }: Version): boolean {
    return own || !!this.versions.markOf(id)?.own;
  }

  /** Makes sure that the present version is stored and listed, whatever other tabs did to it. */
  private departure(): Pick<Version, "parent" | "from"> {
    const { id, own } = this.version;
    if (!this.versions.get(id)) this.versions.put(this.version);
    if (!this.versions.markOf(id)) this.mark(own);
    return { parent: id, from: this.place.path };
  }

  private mark(own: boolean): void {
    const { version, path, origin } = this.standing;
    this.versions.mark(version.id, { time: now(), own, path, origin });
  }

  private arrive(standing: Standing, place: Place, own = standing.version.own): void {
    this.standing = standing;
    this.place = place;
    this.run = undefined;
    this.mark(own);
    this.store(this.thisTab);
    this.store(this.allTabs);
  }

  /** Lists a game against the engine among the recent ones. `earlierId` is what this last gave. */
  keepPlayed(game: Game, earlierId: string | undefined): string {
    const earlier = this.versions.get(earlierId);
    const path = mainLine(game.root);
    const first = firstVersion({ game: asRecorded(game), path }, "played", true);
    const isSame = earlier && isSameGame(earlier.game, first.game);
    const version = isSame ? earlier : { ...first, id: newId(studyOf(earlier?.id ?? first.id)) };
    this.versions.put(version);
    this.versions.mark(version.id, { time: now(), own: true, path });
    if (earlier && !isSame && !isFinished(earlier)) {
      // Moves that were taken back become another version, unless another tab may stand there.
      if (startsWith(path, earlier.path)) this.versions.supersede(earlier.id, version.id, "remove");
      else if (earlier.id === this.played) this.versions.supersede(earlier.id, version.id);
    }
    this.versions.prune(this.version);
    return (this.played = version.id);
  }
}
