import { START } from "../src/game/board";
import { EARLY_PASS, ENDING, expect, FULL_GAME, SEVEN_EMPTIES, test, WIPE_OUT } from "./app";
import { kaeshi } from "./server";

test("a pasted game is reviewed", async ({ app, page }) => {
  await app.open("play");
  await app.review(FULL_GAME);
  await expect(app.status).toContainText("Black wins 36–28");
  await expect(page.locator(".decision")).toContainText("Move 54 decided the game");
  await expect(page.locator(".decision")).toContainText("h6 turned a win (+4) into a loss (−10)");
  await expect(app.button(/^54 White h6 Blunder, loses 14$/)).toBeVisible();
  await expect(app.button(/^55 Black f1$/)).toBeVisible();

  await app.press(/^Move 54 decided/, "Previous move");
  await app.expectBoard(SEVEN_EMPTIES);

  const graph = page.getByRole("slider");
  const width = (await graph.boundingBox())?.width ?? 0;
  await graph.click({ position: { x: width / 2, y: 20 } });
  await expect(app.button(/^30 White a2/)).toHaveAttribute("aria-current", "true");
});

test("each player's losses are added up", async ({ app, page }) => {
  await app.open();
  await app.review(ENDING);
  await expect(page.getByText("Every move is proved")).toBeVisible();
  await expect(page.locator(".totals td:last-child")).toHaveText(["10", "22"]);
});

test("the empty page offers an example, whose review sharpens and can be stopped", async ({
  app,
  page,
}) => {
  await app.open("", "deep");
  await app.press("Try an example game");
  await expect(page.getByText(/Sharpening… Proved from move/)).toBeVisible();
  await app.press("Stop");
  await app.expectWorking(false);
  await expect(page.getByRole("slider")).toBeVisible();
  await app.press("Go deeper");
  await app.expectWorking(true);
});

test("range limits: the graph shows a wipe-out", async ({ app, page }) => {
  await app.open();
  await app.review(WIPE_OUT);
  await expect(app.status).toContainText("Black wins 64–0");
  const graph = page.getByRole("slider");
  await expect(graph).toHaveAttribute("aria-valuetext", "After move 9: +64 for Black");
  // Both are read at once, since the graph moves when the review ends.
  const belowTop = await graph.evaluate(
    (plot) =>
      (plot.querySelector(".dot.current")?.getBoundingClientRect().y ?? NaN) -
      plot.getBoundingClientRect().y,
  );
  expect(belowTop).toBeGreaterThanOrEqual(0);
  expect(belowTop).toBeLessThan(10);
  await page.keyboard.press("ArrowLeft");
  await expect(app.square("c5")).toHaveAccessibleName(/\+64\b.*best/);
});

test("a file of many games gives a list to pick from", async ({ app }) => {
  await app.open();
  const pgn = (black: string, moves: string): string => `[Black "${black}"]\n\n${moves}\n\n`;
  await app.openFile(pgn("Ann", "1. f5 d6") + pgn("Bad", "1. a1") + pgn("Zoë", "1. c4 e3"));
  await expect(app.dialog).toContainText("2 games");
  await expect(app.dialog).toContainText(/game 2.*a1/);
  await app.dialog.getByRole("textbox").fill("zoë");
  await expect(app.button(/Ann/)).toBeHidden();
  await app.press(/Zoë/);
  await app.expectMainLine("c4e3");
  await app.press("Open", /Pick another/);
  await expect(app.dialog.getByRole("textbox")).toHaveValue("zoë");
  await app.dialog.getByRole("textbox").clear();
  await app.press(/Ann/);
  await app.expectMainLine("f5d6");
});

test("a dropped file opens", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const data = new DataTransfer();
      data.items.add(new File([content], "game.ggf"));
      return data;
    },
    kaeshi(["convert", EARLY_PASS, "--to", "ggf"]),
  );
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.getByText("Drop the file to open it")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await app.expectMainLine(`${EARLY_PASS}pass`);
  await expect(app.status).toContainText("Black has no move and passes");
});

test("a bad paste shows the reader's message and leaves the game alone", async ({ app, page }) => {
  await app.open();
  await app.review(ENDING);
  await app.paste("f5d6a1");
  await expect(page.getByRole("alert")).toContainText(/move 3.*a1.*illegal/);
  await app.paste("z".repeat(2 ** 20));
  await expect(page.getByRole("alert")).toContainText(/Could not open(?!.*illegal)/);
  await app.openFile(Buffer.alloc(9 * 2 ** 20));
  await expect(page.getByRole("alert")).toContainText("larger than 8 MB");
  await app.expectMainLine("h6f1a6h7passa7a5b1");
});

test("a paste over a game can be taken back", async ({ app }) => {
  await app.open();
  await app.review("Ｆ５ｄ６");
  await app.paste(START);
  await app.expectMainLine("");
  await app.press("Undo: opening a game");
  await app.expectMainLine("f5d6");
});

test("mistakes come back as puzzles, and answers are judged", async ({ app, page }) => {
  await app.open();
  await app.review(ENDING);
  await expect(page.getByText("Every move is proved")).toBeVisible();
  await app.press("Retry my mistakes", /White · 2 mistakes/);
  await app.expectBoard(SEVEN_EMPTIES);
  const verdict = page.locator(".verdict");
  await app.play("a7");
  await expect(verdict).toHaveText("Not yet: a7 loses 6 discs.");
  await app.press("Try again");
  await app.play("h6");
  await expect(verdict).toContainText("h6 is the move of the game");
  await app.press("Show the answer");
  await expect(verdict).toContainText("The answer is f1.");
  await app.press("Next");

  await page.reload();
  await expect(page.getByRole("heading", { name: "Mistake 2 of 2" })).toBeVisible();
  await app.play("a7");
  await expect(verdict).toHaveText("Right: a7 is best (−10).");
  await app.press("Next");
  await expect(app.dialog).toContainText("You found 1 of 2");
});
