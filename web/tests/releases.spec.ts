// What each release in tests/releases left in the browser still shows. Its browser.json holds the
// localStorage of one sitting, and a link that was shared in it.

import { readdirSync, readFileSync } from "node:fs";
import { type App, expect, test } from "./app";

const RELEASES = new URL("../../tests/releases/", import.meta.url);

interface Sitting {
  link: string;
  storage: Record<string, string>;
}

async function expectStudy(app: App): Promise<void> {
  await app.expectMainLine("h6f1a6h7passa7a5b1");
  await app.expectBoard("O-XXXOOXOOOXOOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX X");
  await expect(app.page.getByRole("textbox", { name: "Comment" })).toHaveValue("勝ち筋 <i>");
}

for (const release of readdirSync(RELEASES).filter((name) => /^\d+$/.test(name))) {
  const file = new URL(`${release}/browser.json`, RELEASES);
  const { link, storage } = JSON.parse(readFileSync(file, "utf8")) as Sitting;

  async function resume(app: App, view: string): Promise<void> {
    await app.page.addInitScript((items) => {
      for (const [key, value] of Object.entries(items)) localStorage[key] ??= value;
    }, storage);
    await app.open(view);
  }

  test.describe(`release ${release}`, () => {
    test("its link opens the game at its place", async ({ app }) => {
      await app.open(link.replace("#/", ""));
      await expectStudy(app);
    });

    test("its study, review, retry and edited board return", async ({ app, page }) => {
      await resume(app, "analyse");
      await expectStudy(app);
      await expect(app.button(/^1 White h6 Blunder, loses 14$/)).toBeVisible();
      await app.press("Save to my games");
      await expect(page.getByLabel("Title")).toHaveValue("Club night");
      await page.keyboard.press("Escape");
      await app.go("Review");
      await expect(page.getByRole("heading", { name: "Mistake 2 of 2" })).toBeVisible();
      await app.play("a7");
      await app.press("Next");
      await expect(app.dialog).toContainText("You found 2 of 2");
      await page.keyboard.press("Escape");
      await app.open("edit");
      await app.expectBoard("OXXXXOOXOOOXOOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX X");
    });

    test("its game against the engine goes on", async ({ app, page }) => {
      await resume(app, "play");
      await app.expectMainLine("f5f4c3c6d6g6e3d2g5d3g4");
      await expect(page.getByText("Level 5 · ")).toBeVisible();
      await expect(page.getByLabel("White’s time")).toHaveText(/19:\d\d|20:00/);
      await app.press("Undo");
      await expect(app.mainLine).toHaveCount(9);
      await expect(app.button("Undo")).toBeDisabled();
    });

    test("its game against the engine outlasts a new one", async ({ app }) => {
      await resume(app, "analyse");
      await app.menu("Play from here");
      await app.press("Start the game");
      await app.go("Analyse");
      await app.press("Open");
      await expect(app.button(/^Kaeshi 5 – You.*11 moves/)).toBeVisible();
    });

    test("its choices are kept", async ({ app, page }) => {
      const expectChosen = async (...names: string[]): Promise<void> => {
        for (const name of names) {
          await expect(page.getByRole("radio", { name, exact: true })).toBeChecked();
        }
      };
      await resume(app, "analyse");
      await expect(app.button("Stable")).toHaveAttribute("aria-pressed", "true");
      await app.press("Settings");
      await expectChosen("Dark", "Quick");
      await page.keyboard.press("Escape");
      await app.press("Share");
      await expectChosen("PGN");
      await page.keyboard.press("Escape");
      await app.menu("Play from here");
      await expectChosen("White", "20");
      await expect(page.getByLabel("Level")).toHaveValue("5");
      await app.go("Practice");
      await expect(page.getByLabel("Empty squares")).toHaveValue("11");
      await app.go("Openings");
      await expectChosen("One opponent", "White");
      await expect(page.getByLabel("Opponent", { exact: true })).toHaveValue("Ann");
    });
  });
}
