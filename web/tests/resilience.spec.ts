import { START } from "../src/game/board";
import { expect, SEVEN_EMPTIES, test } from "./app";

test(
  "a lost connection is shown, recovers by itself, and loses nothing",
  { tag: "@server" },
  async ({ app, page }) => {
    await app.open("analyse");
    await app.paste(SEVEN_EMPTIES);
    await app.expectBoard(SEVEN_EMPTIES);
    await app.server.kill();
    try {
      await expect(page.getByRole("alert")).toContainText("connection to Kaeshi is lost");
      await app.play("h6");
      await page.getByLabel("Comment", { exact: true }).fill("Written offline");
    } finally {
      await app.server.start();
    }
    await expect(app.square("f1")).toHaveAccessibleName(/\+10, proved/);
    await expect(page.getByRole("alert")).toBeHidden();
    await page.reload();
    await expect(page.getByLabel("Comment", { exact: true })).toHaveValue("Written offline");
  },
);

test("two tabs keep their own games, and closing one stops its search", async ({ app, page }) => {
  await app.open("analyse", "deep");
  await app.play("f5");
  await app.press("Stop");
  const second = await app.newTab();
  await second.open("analyse");
  await second.expectMainLine("f5");
  await second.play("d6");

  await page.reload();
  await app.expectMainLine("f5");
  await app.paste(SEVEN_EMPTIES);
  await expect(app.square("f1")).toHaveAccessibleName(/\+4, proved/);
  await second.page.reload();
  await second.expectMainLine("f5d6");

  await app.expectWorking(true);
  await second.page.close();
  await app.expectWorking(false);
});

test("damaged storage gives a fresh start", async ({ app, page }) => {
  await page.addInitScript((start) => {
    const entry = (value: unknown): string => JSON.stringify({ version: 1, value });
    localStorage["kaeshi.study"] = entry({ game: { start, moves: [{ move: "a1" }] }, path: [] });
    localStorage["kaeshi.match"] = entry({ start, turns: 7 });
    localStorage["kaeshi.play-setup"] = entry({ level: 99 });
    localStorage["kaeshi.overlays"] = "{";
  }, START);
  await app.open();
  await expect(app.button("Try an example game")).toBeVisible();
  await app.go("Play");
  await expect(page.getByLabel("Level")).toHaveValue("3");
});

test("the user is told when the browser will not store the game", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.open("analyse");
  await app.play("f5");
  await expect(page.getByRole("alert")).toContainText("will not store this game");
});

test("a double click leaves its dialog open", async ({ app, page }) => {
  await app.open("analyse");
  await page.getByRole("button", { name: "Settings" }).dblclick();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(2, 2);
  await expect(page.getByRole("dialog")).toBeHidden();
});
