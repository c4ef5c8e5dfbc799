// The study loses no work, and says nothing that is not so.

import { gzipSync } from "node:zlib";
import { START } from "../src/game/board";
import type { Outcome } from "../src/history/reviews";
import { type App, ENDING, expect, SEVEN_EMPTIES, test } from "./app";

const UNDO = "ControlOrMeta+z";
const REDO = "ControlOrMeta+Shift+Z";
const AFTER_F1 = "O-XXXOOXOOOXOOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX X";

const comment = (app: App) => app.page.getByRole("textbox", { name: "Comment" });
const variations = (app: App) => app.page.locator(".variation .name");
const recent = (app: App) => app.dialog.getByRole("region", { name: "Recent games" });

test("a double click deletes once, and undo goes back through later work", async ({
  app,
  page,
}) => {
  await app.open("analyse");
  await app.play("f5d6c3");
  await app.button("Delete from here").dblclick();
  await app.expectMainLine("f5d6");
  await app.play("c5");
  await comment(app).pressSequentially("new work");
  await app.keys(UNDO);
  await expect(comment(app)).toHaveValue("");
  await app.keys("Escape", "ArrowLeft", "Home");
  await page.reload();
  await app.press("Undo: playing 3. c5", "Undo: deleting from 3. c3");
  await app.expectMainLine("f5d6c3");
  await app.keys(REDO, REDO, "ControlOrMeta+y");
  await app.expectMainLine("f5d6c5");
  await expect(comment(app)).toHaveValue("new work");

  // What was undone and then worked over is among the game's other versions.
  await app.button(/^Undo: /).dblclick();
  await app.play("c4");
  await app.press("Open");
  await recent(app)
    .getByText(/other versions/)
    .click();
  await app.press(/^After the comment on 3\. c5/);
  await expect(comment(app)).toHaveValue("new work");
});

test("turning, details, promotion and an edited position are each one step", async ({ app }) => {
  await app.open("analyse");
  await app.keys("f", "5", "d", "6", "ArrowLeft", "f", "6");
  await app.press("Make main line");
  await comment(app).fill("first thoughts");
  await comment(app).fill("x");
  await app.menu("Rotate 180°");
  await app.expectMainLine("c4c3");
  await app.menu("Game details");
  await app.dialog.getByLabel("Black").fill("Ann");
  await app.press("Save");
  await app.menu("Edit the position");
  await app.square("a1").dblclick();
  await app.press("Done", "Undo: setting up a position", "Undo: changing the game details");
  await expect(app.page.locator(".player-name")).toHaveText(["Black", "White"]);
  await app.press("Undo: turning the board", "Undo: the comment on 2. f6");
  await expect(comment(app)).toHaveValue("first thoughts");
  await app.press("Undo: the comment on 2. f6", "Undo: making 2. f6 the main line");
  await app.expectMainLine("f5d6");
});

test("a composed word is one step, but never swallows the text that it replaces", async ({
  app,
}) => {
  const compose = (kept: string, ...stages: string[]) =>
    comment(app).evaluate(
      async (field: HTMLTextAreaElement, word) => {
        for (const data of word.stages) {
          field.value = word.kept + data;
          field.dispatchEvent(new InputEvent("input", { data, isComposing: true }));
          await new Promise((resolve) => setTimeout(resolve));
        }
        field.dispatchEvent(new CompositionEvent("compositionend"));
      },
      { kept, stages },
    );
  await app.open("analyse");
  await compose("", "k", "こ", "こうしゅ", "好手");
  await compose("好手", "d", "だ");
  await compose("", "glided");
  await app.keys(UNDO);
  await expect(comment(app)).toHaveValue("好手だ");
  await app.keys(UNDO);
  await compose("", "one");
  await compose("", "word");
  await app.keys(UNDO);
  await expect(comment(app)).toHaveValue("one");
  await app.keys(UNDO);
  await expect(comment(app)).toHaveValue("");
});

test("an arrow key reads no stored game", async ({ app, page }) => {
  await app.open("analyse");
  await app.paste(SEVEN_EMPTIES);
  await app.play("h6f1");
  await app.keys(UNDO);
  await page.evaluate(() => {
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      const value = getItem.call(this, key);
      if (value?.includes("kaeshi-game")) document.body.dataset["read"] = key;
      return value;
    };
  });
  await app.keys("ArrowLeft");
  await app.expectBoard(SEVEN_EMPTIES);
  await expect(page.locator("body")).not.toHaveAttribute("data-read");
});

test("a short review does not replace a deeper one that was cut off", async ({ app, page }) => {
  const stored = () =>
    page.evaluate(() => {
      const key = Object.keys(localStorage).find((each) => each.startsWith("kaeshi.review.")) ?? "";
      return { key, entry: JSON.parse(localStorage[key] ?? "{}") as { value?: Outcome } };
    });
  const finished = () => expect.poll(async () => (await stored()).entry.value?.finished).toBe(true);
  await app.open();
  await app.review("c4c3d3c5b2");
  await app.press("Stop");
  await finished();
  const { key, entry } = await stored();
  const value = {
    ...entry.value,
    finished: false,
    review: { ...entry.value?.review, seconds: 99 },
  };
  const items = { [key]: JSON.stringify({ ...entry, value }) };
  await page.evaluate((each) => void Object.assign(localStorage, each), items);
  await page.reload();
  await finished();
  expect((await stored()).entry.value?.review.seconds).toBe(99);
});

test("a study that was replaced returns with its review, however late", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await app.review(ENDING);
  await expect(page.getByText("Every move is proved")).toBeVisible();
  await comment(app).fill("my notes");
  await app.go("Play");
  await app.press("Start the game");
  await app.play("f5");
  await app.press("Resign", "Review this game");
  await page.clock.fastForward("10:00");
  await app.keys(UNDO);
  await expect(comment(app)).toHaveValue("my notes");
  await app.paste(START);
  await app.expectBoard(START);
  await app.press("Open");
  await expect(recent(app).getByRole("button", { name: /^You – Kaeshi 3/ })).toHaveCount(1);
  await app.press(/^h6 f1 a6.*1 comment · reviewed/);
  await expect(comment(app)).toHaveValue("my notes");
  await expect(app.button(/^1 White h6 Blunder/)).toBeVisible();
});

test("an older tab displaces nothing by stepping, and overwrites nothing", async ({ app }) => {
  await app.open("analyse");
  await app.play("f5d6");
  const second = await app.newTab();
  await second.open("analyse");
  await comment(second).fill("from B");
  await second.page.close();
  await app.keys("ArrowLeft");
  const third = await app.newTab();
  await third.open("analyse");
  await expect(comment(third)).toHaveValue("from B");
  await app.play("f6");
  await app.press("Open");
  await expect(recent(app).locator("li > button")).toHaveText([
    /2 moves$/,
    /“from B” · 2 moves · 1 comment$/,
  ]);
});

test("a move tried at a record's end is a variation, here and in its file", async ({ app }) => {
  await app.open();
  await app.review("(;FF[4]GM[2]SZ[8]PB[Ann]PW[Bob]RE[W+T];B[f5];W[d6])");
  await expect(app.status).toContainText("White wins on time");
  await app.play("c3");
  await expect(app.status).toHaveText("Black played c3. White to move");
  const file = await app.save("SGF");
  await app.menu("New game");
  await app.openFile(file);
  await app.expectMainLine("f5d6");
  await expect(variations(app)).toHaveText(["c3"]);
  await expect(app.status).toContainText("White wins on time");

  await app.press("Next move", "Make main line");
  await app.expectMainLine("f5d6c3");
  await expect(app.status).toContainText("White to move");
  await app.keys(UNDO, "ArrowLeft");
  await app.press("Delete from here");
  await expect(app.status).toHaveText("Black played f5. White to move");
  expect(String(await app.save("SGF"))).not.toContain("RE[");
});

test("a better line is stepped through, and the page describes its board", async ({
  app,
  page,
}) => {
  await app.open();
  await app.review(ENDING);
  await expect(page.getByText("Every move is proved")).toBeVisible();
  await page.locator(".decision .line").getByText("f1").hover();
  await expect(app.status).toHaveText("White played f1. Black to move");
  await expect(page.getByRole("img", { name: "Black: 21 discs" })).toBeVisible();
  await page.mouse.move(0, 0);
  await expect(app.status).toContainText("Black wins 36–28");

  await app.keys("Enter");
  await app.expectBoard(AFTER_F1);
  await app.keys("ArrowRight", "Enter");
  await expect(page.locator(".line-step")).toHaveCount(3);
  await app.keys("Home");
  await app.expectBoard(SEVEN_EMPTIES);
  await app.press("Next move");
  expect(await app.copy("This board")).toBe(AFTER_F1);
  expect(String(await app.save("Board"))).toContain(AFTER_F1);
  await app.keys("Escape");
  await expect(app.button("Undo: opening a game")).toBeVisible();
  await expect(variations(app)).toHaveCount(0);

  await app.press(/^5 Black a7 Mistake/);
  // The two are worth the same, in either order.
  await expect(page.locator(".decision")).toContainText(/Mistake: 5\. a7.*Better:\+18(a5|b1)/);
  await page.locator(".decision .line").getByText(/a5|b1/).first().click();
  await app.press("Add this line to the game");
  await expect(variations(app)).toHaveText([/a5|b1/, "pass", /a5|b1/, "pass", "a7"]);

  await app.press("Retry my mistakes", /White · /);
  expect(await app.copy("This board")).toBe(SEVEN_EMPTIES);
});

test("every move has its line, and an empty board has no result", async ({ app, page }) => {
  await app.open("analyse");
  await app.paste(SEVEN_EMPTIES);
  const firsts = page.locator(".engine .line span:first-child");
  await expect(firsts).toHaveText(["f1", "a7", "h7", "h6", "a5", "a6"]);
  await page.locator(".engine .line button").last().focus();
  await app.keys("ArrowRight");
  await expect(app.status).toContainText("White played a6.");
  await app.paste(`${"-".repeat(64)} X`);
  await expect(app.status).toHaveText("The board is empty");
});

test("a diagram and a pasted link open again, with the notes and the position", async ({ app }) => {
  await app.open("analyse");
  await app.play("f5d6c3");
  await app.press("Previous move");
  await comment(app).fill("</metadata> & 好手");
  await app.press("Share");
  const [svg, png] = [await app.download("SVG"), await app.download("PNG")];
  const end = 41 + png.readUInt32BE(33);
  // A gzip file ends in the same check sum, and the length.
  const zipped = gzipSync(png.subarray(37, end));
  expect(png.readUInt32BE(end)).toBe(zipped.readUInt32LE(zipped.length - 8));
  await app.keys("Escape");
  for (const shared of [svg, png, await app.copy("Link to this game")]) {
    await app.menu("New game");
    await (typeof shared === "string" ? app.paste(shared) : app.openFile(shared));
    await app.expectMainLine("f5d6c3");
    await expect(comment(app)).toHaveValue("</metadata> & 好手");
  }
});
