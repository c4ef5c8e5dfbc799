import type { Locator } from "@playwright/test";
import { type App, ENDING, expect, test } from "./app";
import { figures } from "./archive";
import { kaeshi } from "./server";

// Flags of its own give this file a new server, and so an empty archive.
test.use({ serverFlags: ["--threads", "1", "--hash", "16", "--seed", "1"] });

const verdict = (app: App): Locator => app.page.locator(".verdict");
const deck = (app: App, name: string): Locator => app.page.getByRole("region", { name });

async function solvedMoves(app: App): Promise<{ move: string; score: number }[]> {
  const board = await app.page.getByRole("grid").getAttribute("data-board");
  const output = kaeshi(["solve", "-", "--all-moves", "--json", "--hash", "1"], board ?? "");
  return (JSON.parse(output) as { moves: { move: string; score: number }[] }).moves;
}

test("lines are marked, drilled by keyboard, remembered and removed", async ({ app, page }) => {
  await app.open("analyse");
  await app.play("f5d6c3d3c4");
  await app.menu("Add to my repertoire");
  await page.getByLabel("Name (optional)").fill("<b>虎</b>");
  await app.press("Add this line");
  await expect(deck(app, "Lines for Black")).toHaveText("<b>虎</b>f5 d6 c3 d3 c4");
  await app.press("Board and game", "New game");
  await app.play("e6f4c3");
  await app.press("Add this line");
  await expect(page.getByText("That adds no move of yours")).toBeVisible();

  await app.press("Back to practice");
  await expect(figures(app, "Repertoire")).toHaveText(["2", "0", "2"]);
  await app.press("Drill");
  const answer = async (heading: string, move: string, message: string): Promise<void> => {
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    await page.keyboard.type(move);
    await expect(verdict(app)).toHaveText(message);
    await page.keyboard.press("Enter");
  };
  await answer("1 of 2", "c5", "c5 is not in your repertoire.");
  await expect(verdict(app)).toBeEmpty();
  await answer("1 of 2", "c3", "Right: c3.");
  await answer("2 of 3", "c4", "Right: c4.");
  await answer("3 of 3", "c3", "Right: c3.");
  await expect(app.dialog).toContainText("You found 1 of 2");

  await page.reload();
  await expect(figures(app, "Repertoire")).toHaveText(["0", "0", "2"]);
  await expect(deck(app, "Repertoire")).toContainText("The next is due in 18 hours");
  await app.press("Edit lines", "Remove <b>虎</b>");
  await expect(page.getByText("No lines for Black yet.")).toBeVisible();
  await app.press("Undo", "Back to practice");
  await expect(figures(app, "Repertoire")).toHaveText(["0", "0", "2"]);
});

test("a missed endgame comes back, and is played out to the win", async ({ app, page }) => {
  await app.open("practice");
  await page.getByLabel("Empty squares").fill("5");
  await app.press("New puzzle");
  const [best, second] = await solvedMoves(app);
  await app.play(second?.move ?? "");
  await expect(verdict(app)).toContainText(/loses by|only draws/);
  await app.press("Show the answer");
  await expect(verdict(app)).toContainText(`The answer is ${best?.move}.`);
  await app.press("Next");
  await expect(page.getByRole("heading", { name: "5 empties · 0 of 1 solved" })).toBeVisible();
  await app.press("Back to practice");
  await expect(figures(app, "Endgames")).toHaveText(["1", "0", "1"]);

  await app.press("Retry missed puzzles");
  do {
    const move = (await solvedMoves(app))[0]?.move ?? "";
    await app.play(move);
    await expect(verdict(app)).toContainText(new RegExp(`${move} wins by|You win`));
  } while (await app.button("Skip").isVisible());
  await expect(verdict(app)).toContainText(`You win by ${best?.score}.`);
  await expect(app.status).toContainText("wins");
  await app.press("Next", "Back to practice");
  await expect(figures(app, "Endgames")).toHaveText(["0", "0", "1"]);
  await expect(deck(app, "Endgames")).toContainText("Solved at the first try: 0 of 1");
});

test("the mistakes of a saved review come back", async ({ app, page }) => {
  await app.open();
  await app.review(ENDING);
  await page.getByText("Every move is proved").waitFor();
  await app.press("Save to my games", "Save");
  await page.getByText("Saved.").waitFor();
  await app.go("Practice");
  await expect(figures(app, "My mistakes")).toHaveText(["0", "0", "0"]);
  await app.press("Choose my side in each game");
  await app.dialog.getByLabel("White (2)").check();
  await page.keyboard.press("Escape");
  await expect(figures(app, "My mistakes")).toHaveText(["2", "0", "2"]);

  await app.press("Retry mistakes");
  await expect(page.getByText("White played h6 and lost 14 discs")).toBeVisible();
  await app.play("f1");
  await expect(verdict(app)).toContainText("f1 is best (+4)");
  await app.press("Next", "Skip");
  await expect(app.dialog).toContainText("You found 1 of 2");
  await expect(figures(app, "My mistakes")).toHaveText(["1", "0", "2"]);
});
