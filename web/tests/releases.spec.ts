// What each release in tests/releases left in the browser still shows. Its browser.json holds the
// localStorage of one sitting, and a link that was shared in it.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { type App, expect, SEVEN_EMPTIES } from "./app";
import { drop, GAMES, NAMES, test } from "./archive";

const RELEASES = new URL("../../tests/releases/", import.meta.url);

interface Sitting {
  link: string;
  storage: Record<string, string>;
}

const fileOf = (release: string): URL => new URL(`${release}/browser.json`, RELEASES);
const tested: string[] = [];

function sittingOf(release: string): {
  link: string;
  resume: (app: App, view: string) => Promise<void>;
} {
  tested.push(release);
  const { link, storage } = JSON.parse(readFileSync(fileOf(release), "utf8")) as Sitting;
  async function resume(app: App, view: string): Promise<void> {
    await app.page.addInitScript((items) => {
      for (const [key, value] of Object.entries(items)) localStorage[key] ??= value;
    }, storage);
    await app.open(view);
  }
  return { link, resume };
}

async function expectStudy(app: App): Promise<void> {
  await app.expectMainLine("h6f1a6h7passa7a5b1");
  await app.expectBoard("O-XXXOOXOOOXOOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX X");
  await expect(app.page.getByRole("textbox", { name: "Comment" })).toHaveValue("勝ち筋 <i>");
}

test("every release's sitting has tests", () => {
  expect(tested).toEqual(readdirSync(RELEASES).filter((name) => existsSync(fileOf(name))));
});

test.describe("release 1", () => {
  const { link, resume } = sittingOf("1");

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

test.describe("release 2", () => {
  const { link, resume } = sittingOf("2");

  test("its link keeps the seat, the dealt moves and a line past the end", async ({ app }) => {
    await app.open(link.replace("#/", ""));
    await app.go("Analyse");
    await expect(app.page.getByRole("textbox", { name: "Comment" })).toHaveValue("続き");
    await app.expectMainLine("f5d6");
    const game: unknown = JSON.parse(String(await app.save("JSON")));
    expect(game).toMatchObject({ seat: "black", level: 4, dealt_moves: 1 });
  });

  test("its study returns with its history, review and retry", async ({ app, page }) => {
    await resume(app, "analyse");
    await expectStudy(app);
    await expect(app.button(/^1 White h6 Blunder, loses 14$/)).toBeVisible();
    await expect(app.button("Redo: playing 2. b1")).toBeEnabled();
    await app.press("Undo: the comment on 1. f1");
    await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("");
    await app.go("Review");
    await expect(page.getByRole("heading", { name: "Mistake 2 of 2" })).toBeVisible();
    await expect(page.locator(".verdict")).toContainText("a6 is the move of the game");
    await app.press("Open");
    await expect(app.button(/^Club night .*reviewed/)).toBeVisible();
    await expect(app.button(/^Zoë – 山田.*2 comments/)).toBeVisible();
    // Two of the four games were alike, and share a row.
    await expect(app.button(/^You – Kaeshi 2/)).toHaveCount(3);
  });

  test("its game, results, round and worksheet return", async ({ app, page }) => {
    await resume(app, "play");
    await app.expectMainLine("f5d6");
    await app.press("New game");
    await expect(page.getByText("Your results suggest level 1.")).toBeVisible();
    await app.go("Practice");
    await expect(page.locator(".verdict")).toContainText("The answer is b1.");
    await app.open("worksheet");
    await expect(page.getByLabel("Title of the worksheet")).toHaveValue("宿題");
    await expect(page.getByLabel("Caption of position 1")).toHaveValue("Find <b>it</b>");
    await expect(page.locator("[data-board]").first()).toHaveAttribute("data-board", SEVEN_EMPTIES);
    await expect(page.getByText(/f1 \(\+4\)/)).toBeVisible();
  });

  test("its new choices are kept", async ({ own: app, page }) => {
    const expectValues = async (role: "combobox" | "textbox", values: Record<string, string>) => {
      for (const [name, value] of Object.entries(values)) {
        await expect(page.getByRole(role, { name, exact: true })).toHaveValue(value);
      }
    };
    await resume(app, "analyse");
    await expect(page.getByLabel("Their strength")).toHaveValue(/3/);
    await app.press("Share");
    await expect(page.getByLabel("Link to this game", { exact: true })).toHaveValue(
      /^https:\/\/club/,
    );
    for (const name of ["Marks", "With the review"]) {
      await expect(app.button(name)).toHaveAttribute("aria-pressed", "false");
    }
    await app.keys("Escape");
    await app.go("Practice");
    await app.press("Back to practice");
    await expectValues("combobox", {
      Theme: "parity",
      Difficulty: "hard",
      Stage: "endgame",
      "Taken from": "archive",
    });
    await app.go("Archive");
    await expectValues("combobox", { Player: "Bob" });
    await expectValues("textbox", { "From year": "2019" });
    await app.choose("Show", "Imported games");
    // The search's fields show only once there are games.
    await drop(page, { ...GAMES, ...NAMES });
    await expectValues("combobox", { Tournament: "Café" });
    await expect(page.getByRole("radio", { name: "White", exact: true })).toBeChecked();
    await expectValues("textbox", { "From year": "20" });
    await app.go("Openings");
    await expectValues("textbox", { "To year": "2021" });
    await app.choose("Show", "Explorer");
    await expect(app.button(/^Leave out XOT/)).toHaveAttribute("aria-pressed", "true");
  });
});
