import type { Locator } from "@playwright/test";
import { type App, ENDING, expect } from "./app";
import { figures, saveReviewed, test } from "./archive";

const verdict = (app: App): Locator => app.page.locator(".verdict");

test("a themed puzzle from a saved game is explained, and a miss comes back", async ({
  own,
  page,
}) => {
  await own.open("practice");
  await page.getByLabel("Taken from").selectOption("My saved games");
  await own.press("Find puzzles");
  await expect(page.getByText(/there are no games to take puzzles from/i)).toBeVisible();

  await saveReviewed(own, "Club night", "<b>Ann</b>", "Bob");
  await own.go("Practice");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("Access");
  await own.press("Find puzzles");
  await own.expectBoard(ENDING.split(/ (?=h6)/)[0] ?? "");
  await expect(page.locator(".puzzle-task")).toContainText("<b>Ann</b> vs Bob");
  await own.play("h6");
  await expect(verdict(own)).toContainText("h6 is the move of the game");
  await expect(page.locator(".puzzle-reasons")).toHaveCount(0);
  await own.press("Try again");
  await own.play("f1");
  await expect(verdict(own)).toHaveText("Right: f1 is best (+4).");
  await own.press(/no way to the lone square h7/);
  await expect(page.locator(".reason")).toHaveCount(1);

  await page.reload();
  await own.press("Back to practice");
  await expect(figures(own, "Themed puzzles")).toHaveText(["1", "0", "1"]);
  await own.press("Find puzzles");
  await expect(page.getByText(/no new puzzle of this kind/i)).toBeVisible();
  await own.press("Retry those I missed", "Show the answer");
  await expect(page.locator(".puzzle-reasons")).toContainText("no way to the lone square h7");
  await own.press("Add to the worksheet");
  await own.open("worksheet");
  await expect(page.getByText(/no way to the lone square h7/)).toBeVisible();
});

test("a position that is on the worksheet is not found for it again", async ({ own, page }) => {
  await own.open("practice");
  await saveReviewed(own, "Club night");
  await own.go("Practice");
  await page.getByLabel("Taken from").selectOption("My saved games");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("Access");
  await own.press("Find some for the worksheet");
  await page.getByText("The worksheet has 1 position.").waitFor();
  await own.press("Find some for the worksheet");
  await expect(page.getByText(/no new puzzle of this kind/i)).toBeVisible();
});

test("Kaeshi’s own games fill a worksheet", async ({ own, page }) => {
  await own.open("practice");
  await page.getByLabel("Stage").selectOption("Endgame");
  await own.press("Find some for the worksheet");
  await expect(page.getByText(/6 positions/)).toBeVisible({ timeout: 30_000 });
});
