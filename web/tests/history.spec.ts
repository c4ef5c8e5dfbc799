// The study's history against a plain model, and at its limits. No browser is needed.

import assert from "node:assert/strict";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import type { Review } from "../src/engine/review";
import { legalMoves, START } from "../src/game/board";
import { promoted, withComment, withoutLine } from "../src/game/edits";
import { asRecorded, fromRecord, newGame, placeIn, toRecord } from "../src/game/record";
import { mainLine, oneMoveBack } from "../src/game/tree";
import { History } from "../src/history/history";
import { Reviews, subjectOf } from "../src/history/reviews";
import { LIMITS, studyOf, Versions } from "../src/history/versions";
import { type Area, Shelf } from "../src/state/shelf";
import { EARLY_PASS, FULL_GAME, WIPE_OUT } from "./app";
import { memoryArea, usedIn } from "./memory-area";
import { kaeshi } from "./server";
import {
  boardAfter,
  movesOf,
  outline,
  type RealTab,
  sessions,
  studyIn,
  WEIGHTS,
  World,
} from "./study-model";

const recorded = (transcript: string) => placeIn(asRecorded(newGame(START, movesOf(transcript))));

function openTab(local = memoryArea(), session = memoryArea(), limits = LIMITS): History {
  const shelf = new Shelf(() => local);
  return new History(shelf, new Shelf(() => session), new Versions(shelf, limits));
}

function tabWithReviews(local = memoryArea()): [History, Reviews] {
  const [shelf, session] = [new Shelf(() => local), memoryArea()];
  const tab = new History(shelf, new Shelf(() => session));
  return [tab, new Reviews(shelf, tab.versions)];
}

const write = (tab: History, comment: string, run?: string): void =>
  tab.edit(withComment(tab.place, comment), { kind: "comment" }, run);

function commented(tab: History, transcript: string, comment: string): History {
  tab.open(recorded(transcript), "opened");
  write(tab, comment);
  return tab;
}

/** Recent games, once every tab is closed. */
const listed = (local: Area): string[] =>
  new Versions(new Shelf(() => local))
    .recent()
    .map(({ version }) => version.game.moves.map((m) => m.move + (m.comment ?? "")).join(""));

const played = (transcript: string, resigned = false) =>
  newGame(START, movesOf(transcript), resigned ? { result: { winner: "white" } } : {});

const keysIn = (local: Area, start: string): string[] => new Shelf(() => local).list(start).sort();
const numRuns = Number(process.env["KAESHI_MODEL_RUNS"] ?? 100);

function tabWithoutPage(local = memoryArea()): RealTab {
  const session = memoryArea();
  let tab = openTab(local, session);
  return {
    move: async (square) =>
      tab.edit(placeIn(tab.place.game, [...tab.place.path, square]), { kind: "moves" }),
    back: async () => tab.step(oneMoveBack(tab.place.path)),
    async comment(more) {
      for (const letter of more) {
        const before = studyIn(tab.version.game).comments[tab.place.path.join("")] ?? "";
        tab.edit(withComment(tab.place, before + letter), { kind: "comment" }, "typing");
      }
    },
    remove: async () => tab.edit(withoutLine(tab.place), { kind: "removed" }),
    promote: async () => tab.edit(promoted(tab.place), { kind: "promoted" }),
    open: async (transcript) => tab.open(recorded(transcript), "opened"),
    reopen: async (row) => tab.reopen(tab.versions.recent()[row]?.version ?? tab.version),
    undo: async () => tab.undo(),
    redo: async () => tab.redo(),
    reload: async () => void (tab = openTab(local, session)),
    newTab: async () => tabWithoutPage(local),
    close: async () => undefined,
    async expectShown(study, at) {
      const { game, path } = tab.place;
      const shown = `${outline(studyIn(toRecord(game)))} at ${path.join("")}`;
      if (shown !== `${outline(study)} at ${at}`) expect(shown).toBe(`${outline(study)} at ${at}`);
    },
    recent: async () => tab.versions.recent(),
  };
}

test("random edits, undos, reloads and second tabs match the model, and lose nothing", async () => {
  const matches = fc.asyncProperty(sessions(WEIGHTS, { maxLength: 60 }), async (actions) => {
    const world = new World(tabWithoutPage());
    for (const [name, choice] of actions) {
      await world[name](choice);
      await world.check();
      await world.checkNewTab();
    }
  });
  await fc.assert(matches, { seed: 15, numRuns });
});

test("random sessions in a browser that fills up, at tight limits, unlist no work unsaid", () => {
  const limits = { ...LIMITS, opened: { count: 2, size: 1e6 }, stepsSize: 2000 };
  const edits = { move: 3, type: 3, open: 4, reopen: 1, undo: 4, redo: 2 };
  const weights = { ...edits, play: 3, takeBack: 2, resign: 1, fill: 2, free: 1, switchTab: 1 };
  const keeps = fc.property(sessions(weights, { maxLength: 40 }), (actions) => {
    const room = { quota: Infinity };
    const local = memoryArea({}, room);
    const stored = new Versions(new Shelf(() => local));
    let [tab, other] = [openTab(local, memoryArea(), limits), undefined as History | undefined];
    let [match, kept] = ["", undefined as string | undefined];
    /** Studies with work in them, and finished games, that the browser has once stored. */
    const [studies, finished] = [new Set<string>(), new Set<string>()];
    const nextMove = (line: string, choice: number) => legalMoves(boardAfter(line))[choice % 2];
    const keep = (line: string, resigned = false): void => {
      kept = tab.keepPlayed(played((match = line), resigned), kept);
      if (resigned && stored.get(kept) && stored.markOf(kept)) finished.add(kept);
    };
    const act: Record<keyof typeof weights, (choice: number) => void> = {
      move(choice) {
        const path = tab.place.path.slice(0, 4);
        const move = nextMove(path.join(""), choice) ?? "";
        tab.edit(placeIn(tab.place.game, [...path, move]), { kind: "moves" });
      },
      type: (choice) => write(tab, "n".repeat(choice + 1), "typing"),
      open: (choice) => tab.open(recorded(FULL_GAME.slice(0, 2 + 2 * (choice % 4))), "opened"),
      reopen(choice) {
        const version = tab.versions.recent()[choice % 3]?.version;
        if (version && version.change.kind !== "played") tab.reopen(version);
      },
      undo: () => tab.undo(),
      redo: () => tab.redo(),
      play: (choice) => keep(match.slice(0, 10) + nextMove(match.slice(0, 10), choice)),
      takeBack: () => keep(match.slice(0, -2) || "f5"),
      resign: () => keep(match || "f5", true),
      fill: (choice) => void (room.quota = usedIn(local) + 50 * choice),
      free: () => void (room.quota = Infinity),
      switchTab: () => void ([tab, other] = [other ?? openTab(local, memoryArea(), limits), tab]),
    };
    for (const [name, choice] of actions) {
      const before = tab.version;
      act[name](choice);
      if (["move", "type", "open"].includes(name) && tab.version !== before)
        assert(tab.undoable, "it can be undone");
      const safe = keysIn(local, "recent.").filter(
        (id) => stored.get(id) && stored.markOf(id)?.own,
      );
      const safeStudies = new Set(safe.map(studyOf));
      for (const study of safeStudies) studies.add(study);
      assert.deepEqual(safeStudies, studies);
      for (const id of finished) assert(safe.includes(id), "a finished game is listed");
      for (const { version } of tab.unsaved ? [] : tab.versions.recent()) {
        const isUndone = !tab.versions.markOf(version.id);
        assert(isUndone || stored.get(version.id), "what is listed without a warning is stored");
      }
    }
  });
  fc.assert(keeps, { seed: 15, numRuns: 3 * numRuns });
});

test("games that were only opened push out neither own work nor its review", () => {
  const local = memoryArea();
  const [tab, reviews] = tabWithReviews(local);
  const review = { graph: [{}], moves: [{}], seconds: 5 } as Review;
  const subject = subjectOf(commented(tab, "c4", "mine").version.game);
  reviews.keep({ subject, review, finished: true });
  reviews.keep({ subject, review: { ...review, seconds: 1 }, finished: true });
  for (let n = 0; n < 70; n++) {
    const game = newGame(START, movesOf("f5d6"), { dealt_moves: n, event: "e".repeat(2000) });
    tab.open(placeIn(game), "opened");
    reviews.keep({ subject: subjectOf(tab.version.game), review, finished: true });
  }
  expect(reviews.get(subject)?.review.seconds).toBe(5);
  expect(reviews.get(subjectOf(tab.version.game))).toBeDefined();
  expect(keysIn(local, "review.").length).toBeLessThanOrEqual(60);
  write(openTab(local), "mine too");
  expect(listed(local)).toEqual(["f5d6mine too", ...Array(50).fill("f5d6"), "c4mine"]);
});

for (const [size, steps] of [
  [30_000, 25],
  [240_000, 5],
] as const) {
  test(`in a full history, a study of ${size} characters keeps ${steps} steps`, () => {
    const local = memoryArea();
    const tab = openTab(local);
    for (let n = 0; n < 120; n++) write(commented(tab, "f5", "x".repeat(9000)), "short");
    tab.open(recorded("c4"), "opened");
    for (let n = 0; n <= 30; n++) write(tab, `${n} `.padEnd(size, "x"));
    expect(usedIn(local)).toBeLessThan(1.4 * LIMITS.stepsSize + 2 * size);
    for (let n = 0; n < steps; n++) tab.undo();
    expect(parseInt(tab.version.game.moves[0]?.comment ?? "")).toBe(30 - steps);
  });
}

test("a change that the browser refuses leaves the stored game listed", () => {
  const changes: ((tab: History, kept: string) => unknown)[] = [
    (tab) => tab.edit(placeIn(tab.place.game, ["c4", "e3"]), { kind: "moves" }),
    (tab) => write(tab, "mine and more", "typing"),
    (tab) => tab.undo(),
    (tab) => tab.reopen(tab.version),
    (tab, kept) => tab.keepPlayed(played("f5d6"), kept),
  ];
  for (const change of changes) {
    const room = { quota: Infinity };
    const local = memoryArea({}, room);
    const tab = openTab(local);
    const kept = tab.keepPlayed(played("f5"), undefined);
    tab.open(recorded("c4"), "opened");
    write(tab, "mine", "typing");
    room.quota = 0;
    change(tab, kept);
    expect([listed(local), tab.unsaved], String(change)).toEqual([["c4mine", "f5"], true]);
  }
});

test("the warning lasts as long as any listed game is not stored", () => {
  const [local, session] = [memoryArea(), memoryArea()];
  commented(openTab(local, session), "c4", "x".repeat(300_000));
  const tab = openTab(local, session);
  expect(tab.unsaved, "after a reload").toBe(true);
  tab.open(recorded("f5"), "opened");
  expect(tab.unsaved, "in another game").toBe(true);
  tab.undo();
  write(tab, "short");
  expect(tab.unsaved).toBe(false);
});

test("a game stays the user's own when the work on it is undone", () => {
  const tab = commented(openTab(), "c4", "mine");
  const study = studyOf(commented(tab, "f5", "undone").version.id);
  const row = () => tab.versions.recent().find(({ version }) => studyOf(version.id) === study);
  const isOwn = () => tab.versions.markOf(row()?.version.id ?? "")?.own;
  for (const action of ["undo", "undo", "redo", "undo"] as const) {
    tab[action]();
    expect(isOwn()).toBe(true);
  }
  tab.reopen(row()?.version ?? tab.version);
  expect(isOwn()).toBe(true);
});

test("a game that a tab leaves is listed, whatever another tab has undone", () => {
  const local = memoryArea();
  const tab = commented(openTab(local), "c4", "mine");
  openTab(local).undo();
  tab.open(recorded("f5"), "opened");
  expect(listed(local)).toEqual(["f5", "c4mine", "c4"]);
});

test("taking a move back unlists neither a finished game nor another tab's", () => {
  const local = memoryArea();
  const tab = openTab(local);
  const lines = ["e6", WIPE_OUT, WIPE_OUT, "e6f4e3", "e6f4", "e6f4c3"];
  const kept = lines.reduce<string | undefined>(
    (earlier, line) => tab.keepPlayed(played(line), earlier),
    undefined,
  );
  expect(listed(local)).toEqual(["e6f4c3", WIPE_OUT]);
  openTab(local).keepPlayed(played("e6"), kept);
  expect(listed(local)).toEqual(["e6", "e6f4c3", WIPE_OUT]);
  expect(keysIn(local, "version."), "with the line that was taken back").toHaveLength(4);
});

test("a step handles no game, and a move not the whole history", () => {
  const [local, session] = [memoryArea(), memoryArea()];
  const tab = openTab(local, session);
  for (let n = 0; n < 30; n++) commented(tab, "c4", "x".repeat(20_000));
  let characters = 0;
  for (const area of [local, session]) {
    const methods = Object.getPrototypeOf(area) as Area;
    const { getItem, setItem } = methods;
    methods.getItem = (key) => ((characters += getItem(key)?.length ?? 0), getItem(key));
    methods.setItem = (key, value) => ((characters += value.length), setItem(key, value));
  }
  tab.step([]);
  expect(characters).toBeLessThan(1000);
  for (let n = 1; n <= 50; n++) tab.edit(recorded(FULL_GAME.slice(0, 2 * n)), { kind: "moves" });
  expect(characters / 50).toBeLessThan(40_000);
});

test("in a full browser the oldest review gives way to new work, if that helps", () => {
  const local = memoryArea({}, { quota: 10_000 });
  const [tab, reviews] = tabWithReviews(local);
  const review = { graph: Array(1000).fill({}), moves: [{}], seconds: 5 } as Review;
  for (const subject of ["a", "b", "c", "d"]) reviews.keep({ subject, review, finished: true });
  expect(keysIn(local, "review.")).toEqual(["b", "c", "d"]);
  tab.edit(withComment(recorded("c4"), "mine"), { kind: "comment" });
  expect(studyIn(openTab(local).version.game).comments).toEqual({ c4: "mine" });
  expect([tab.unsaved, keysIn(local, "review.")]).toEqual([false, ["c", "d"]]);
  write(tab, "x".repeat(20_000));
  expect([tab.unsaved, keysIn(local, "review.")]).toEqual([true, ["c", "d"]]);
});

test("a huge study says that it is not stored, and costs no other its history", () => {
  const local = memoryArea();
  const tab = openTab(local);
  tab.edit(recorded("f5"), { kind: "moves" });
  tab.edit(recorded("f5d6"), { kind: "moves" });
  const small = openTab(local);
  tab.open(recorded("c4"), "opened");
  for (let n = 0; n < 8; n++) {
    tab.edit(withComment(tab.place, String(n).repeat(300_000)), { kind: "comment" });
  }
  expect([tab.unsaved, small.unsaved]).toEqual([true, false]);
  small.undo();
  expect(small.place.path).toEqual(["f5"]);
});

test("where storage is blocked, undo works until the page closes", () => {
  const blocked = () => {
    throw new Error("SecurityError");
  };
  const tab = new History(new Shelf(blocked), new Shelf(blocked));
  tab.edit(recorded("f5"), { kind: "moves" });
  tab.undo();
  expect([tab.place.path, tab.unsaved]).toEqual([[], true]);
  tab.redo();
  expect(tab.place.path).toEqual(["f5"]);
});

test("a line tried after a final pass stays a variation, also through SGF", () => {
  const end = recorded(EARLY_PASS);
  const { game } = withComment(placeIn(end.game, [...end.path, "f4"]), "tried");
  const sgf = kaeshi(["convert", "-", "--to", "sgf"], JSON.stringify(toRecord(game)));
  const back = fromRecord(JSON.parse(kaeshi(["convert", "-", "--to", "json"], sgf)));
  expect(mainLine(back.root)).toEqual([...movesOf(EARLY_PASS), "pass"]);
  expect(toRecord(back).continuations).toEqual([[{ move: "f4", comment: "tried" }]]);
});
