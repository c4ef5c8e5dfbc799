// The study's history against a plain model, and its limits. No browser is needed.

import { expect, test } from "@playwright/test";
import fc from "fast-check";
import type { Review } from "../src/engine/review";
import { START } from "../src/game/board";
import { promoted, withComment, withoutLine } from "../src/game/edits";
import { asRecorded, fromRecord, newGame, placeIn, toRecord } from "../src/game/record";
import { mainLine, oneMoveBack } from "../src/game/tree";
import { History } from "../src/history/history";
import { Reviews, subjectOf } from "../src/history/reviews";
import { Versions } from "../src/history/versions";
import { Shelf } from "../src/state/shelf";
import { EARLY_PASS, FULL_GAME } from "./app";
import { memoryArea } from "./memory-area";
import { kaeshi } from "./server";
import { movesOf, outline, type RealTab, sessions, studyIn, WEIGHTS, World } from "./study-model";

const recorded = (transcript: string) => placeIn(asRecorded(newGame(START, movesOf(transcript))));

function openTab(local = memoryArea(), session = memoryArea()): History {
  return new History(new Shelf(() => local), new Shelf(() => session));
}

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
  await fc.assert(matches, { seed: 15, numRuns: Number(process.env["KAESHI_MODEL_RUNS"] ?? 100) });
});

test("games that were only opened push out neither own work nor its review", () => {
  const [local, session] = [memoryArea(), memoryArea()];
  const shelf = new Shelf(() => local);
  const limits = { own: { count: 3, size: 1e6 }, opened: { count: 2, size: 1e6 }, stepsSize: 5000 };
  const tab = new History(shelf, new Shelf(() => session), new Versions(shelf, limits));
  const reviews = new Reviews(shelf, tab.versions);
  const review = { graph: [{}], moves: [{}], seconds: 5 } as Review;
  tab.edit(withComment(recorded("c4"), "mine"), { kind: "comment" });
  const subject = subjectOf(tab.version.game);
  reviews.keep({ subject, review, finished: true });
  reviews.keep({ subject, review: { ...review, seconds: 1 }, finished: true });
  for (let n = 1; n <= 100; n++) {
    tab.open(recorded(FULL_GAME.slice(0, 2 + 2 * (n % 20))), "opened");
    reviews.keep({ subject: `other ${n}`, review, finished: true });
  }
  const comments = tab.versions.recent().map(({ version }) => version.game.moves[0]?.comment);
  expect(comments).toEqual([undefined, undefined, "mine"]);
  expect(reviews.get(subject)?.review.seconds).toBe(5);
  expect(shelf.list("review.").length).toBeLessThanOrEqual(60);
  const sizes = shelf.list("version.").map((id) => shelf.size(`version.${id}`));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5000 + 3 * 1000);
  expect(tab.undoable).toEqual({ kind: "opened" });
});

test("in a full browser the oldest review gives way to new work", () => {
  const [local, session] = [memoryArea({}, 10_000), memoryArea()];
  const shelf = new Shelf(() => local);
  const tab = new History(shelf, new Shelf(() => session));
  const reviews = new Reviews(shelf, tab.versions);
  const review = { graph: Array(1000).fill({}), moves: [{}], seconds: 5 } as Review;
  for (const subject of ["a", "b", "c", "d"]) reviews.keep({ subject, review, finished: true });
  expect(Object.keys(local).sort().join()).toBe("kaeshi.review.b,kaeshi.review.c,kaeshi.review.d");
  tab.edit(withComment(recorded("c4"), "mine"), { kind: "comment" });
  expect(studyIn(openTab(local).version.game).comments).toEqual({ c4: "mine" });
  expect([tab.unsaved, shelf.list("review.").sort()]).toEqual([false, ["c", "d"]]);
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
