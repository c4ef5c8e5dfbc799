import type { Page } from "@playwright/test";
import type { Reason, Review, ReviewedMove } from "../src/engine/review";
import { play, START } from "../src/game/board";
import { ENDING, expect, FULL_GAME, SEVEN_EMPTIES, test } from "./app";
import { kaeshi } from "./server";

const reviewedByProgram = (game: string): Review =>
  JSON.parse(kaeshi(["review", game, "--json", "--threads", "1", "--hash", "16"])) as Review;

const markedSquares = (page: Page): Promise<(string | null)[]> =>
  page
    .locator("[data-square]:has(.reason)")
    .evaluateAll((all) => all.map((it) => it.getAttribute("data-square")));

function boardOf({ move, refutation = [], best_line }: ReviewedMove, reason: Reason): string {
  const line = reason.line === "played" ? [move, ...refutation] : best_line;
  return line.slice(0, reason.after).reduce(play, SEVEN_EMPTIES);
}

test("each reason is the program's, and marks its squares where they show", async ({
  app,
  page,
}) => {
  const [blunder] = reviewedByProgram(ENDING).moves as [ReviewedMove];
  const reasons = blunder.reasons as (Reason & { text: string })[];
  expect(reasons).toHaveLength(2);
  const why = page.locator(".why-text");
  await app.open();
  await app.review(ENDING);
  await expect(page.getByText("Every move is proved")).toBeVisible();
  await why.click();
  for (const reason of reasons) {
    await expect(why).toHaveText(reason.text);
    await app.expectBoard(boardOf(blunder, reason));
    expect(await markedSquares(page)).toEqual(reason.squares);
    await app.press(/Show the other reason/);
  }
  await app.expectMainLine("h6f1a6h7passa7a5b1");
  await app.press("Settings");
  await app.choose("Language", "日本語");
  await expect(why).toHaveText(/^[^A-Z]*h6[^A-Z]*。$/);
});

test("the game's board marks a region, but not the moves of a later position", async ({
  app,
  page,
}) => {
  const [region, mobility] = reviewedByProgram(ENDING).moves[0]?.reasons ?? [];
  expect(mobility).toMatchObject({ kind: "mobility", after: 2 });
  await app.open();
  await app.review(ENDING);
  await app.press(/^1 White h6 Blunder/);
  await expect.poll(() => markedSquares(page)).toEqual(region?.squares);
  await app.press(/Show the other reason/, /^1 White h6 Blunder/);
  await app.expectBoard(play(SEVEN_EMPTIES, "h6"));
  expect(await markedSquares(page)).toEqual([]);
});

test("Retry starts with the lessons, and says why once it is answered", async ({ app, page }) => {
  const moves = FULL_GAME.match(/../g) ?? [];
  const game = `${moves.slice(0, 46).reduce(play, START)} ${moves.slice(46).join("")}`;
  await app.open();
  await app.review(game);
  await expect(page.locator(".review")).toHaveAttribute("aria-busy", "false");
  const lesson = page
    .getByRole("group", { name: "Lessons" })
    .getByRole("button", { name: /^White/ });
  // White's first mistake, g1, is the least costly.
  await expect(lesson.first()).toHaveText("White 8. h6??");
  await lesson.first().click();
  await app.expectBoard(play(SEVEN_EMPTIES, "h6"));
  const why = (await page.locator(".why-text").textContent()) ?? "";

  await app.press("Retry my mistakes", /White · /);
  await app.expectBoard(SEVEN_EMPTIES);
  await expect(page.getByText(why)).toBeHidden();
  await app.play("f1");
  await page.getByRole("button", { name: why }).click();
  await expect.poll(() => markedSquares(page)).not.toEqual([]);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("Retry's first reason shows together with the whole board", async ({ app, page }) => {
    await app.open();
    await app.review(ENDING);
    await expect(page.getByText("Every move is proved")).toBeVisible();
    await app.press("Retry my mistakes", /White · /, "Show the answer");
    const reason = await page.locator(".puzzle-reasons button").first().boundingBox();
    const tabs = await page.getByRole("navigation").boundingBox();
    expect(reason && reason.y + reason.height).toBeLessThanOrEqual(tabs?.y ?? NaN);
    await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
  });
});
