import type { Locator, Page } from "@playwright/test";
import type { Review } from "../src/engine/review";
import { ENDING, expect, SEVEN_EMPTIES } from "./app";
import { figures, saveReviewed, test } from "./archive";

const verdict = (page: Page): Locator => page.locator(".verdict");
const heading = (page: Page, name: string): Locator => page.getByRole("heading", { name });

/**
 * Until `sessionStorage.sharp` is set, no review finishes, and each misjudges ENDING as a rough one
 * might: a7 is White's best first move, and every move of White's is a mistake.
 */
function keepReviewsRough(): void {
  const parse = JSON.parse;
  JSON.parse = (json: string): unknown => {
    const reply = parse(json) as { id?: number; result?: Review; progress?: Review } | null;
    const review = reply?.result ?? reply?.progress;
    if (!review?.graph || sessionStorage["sharp"]) return reply;
    const moves = review.moves.map((move) => ({
      ...move,
      ...(move.ply === 1 && { best_move: "a7", best_line: ["a7"] }),
      exact: false,
      retry: move.side === "white",
    }));
    return { id: reply?.id, progress: { ...review, moves } };
  };
}

test("a retry follows the review as it sharpens", async ({ own: app, page }) => {
  await page.addInitScript(keepReviewsRough);
  await app.open();
  await app.review(ENDING);
  await app.press("Retry my mistakes", /White · 3 mistakes/);
  await app.play("a7");
  await expect(verdict(page)).toContainText("a7 is best");
  await expect(page.getByText("still sharpening, so this may change")).toBeVisible();
  await app.press("Next");
  await expect(heading(page, "Mistake 2 of 3")).toBeVisible();

  await page.evaluate(() => (sessionStorage["sharp"] = true));
  await page.reload();
  await page.locator(".puzzle .activity:not(.busy)").waitFor({ state: "attached" });
  await app.play("a7");
  await expect(verdict(page)).toHaveText("Right: a7 is best (−10).");
  await app.press("Next");
  await expect(verdict(page)).toHaveText("Not yet: a7 loses 6 discs.");
  await app.press("Show the answer");
  await expect(verdict(page)).toContainText("The answer is f1.");
  await app.press("Next");
  await expect(app.dialog).toContainText("You found 1 of 2");
});

test("a reload keeps a verdict, though a new search would give another", async ({
  own: app,
  page,
}) => {
  await app.open();
  await app.review(ENDING);
  await page.getByText("Every move is proved").waitFor();
  await app.press("Retry my mistakes", /White · 2 mistakes/);
  await app.play("a7");
  await expect(verdict(page)).toHaveText("Not yet: a7 loses 6 discs.");
  await page.addInitScript(() => {
    const parse = JSON.parse;
    JSON.parse = (json: string): unknown => {
      const reply = parse(json) as { result?: { right?: boolean } } | null;
      if (reply?.result?.right === false) reply.result.right = true;
      return reply;
    };
  });
  await page.reload();
  await expect(verdict(page)).toHaveText("Not yet: a7 loses 6 discs.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 } });

  test("a miss stays a miss through other views and reloads", async ({ own: app, page }) => {
    const expectAboveFold = async (): Promise<void> => {
      const nav = await page.getByRole("navigation").boundingBox();
      const fold = nav && nav.y > 360 ? nav.y : 720;
      for (const part of [page.getByRole("grid"), verdict(page), app.button("Try again")]) {
        const { y = -1, height = 0 } = (await part.boundingBox()) ?? {};
        expect(y).toBeGreaterThanOrEqual(0);
        expect(y + height).toBeLessThanOrEqual(fold);
      }
    };
    const missThenSolve = async (view: string): Promise<void> => {
      await app.play("a7");
      await expect(verdict(page)).toHaveText("Not yet: a7 loses 6 discs.");
      await expectAboveFold();
      await app.press("Try again");
      await app.go("Archive");
      await app.go(view);
      await page.reload();
      await app.expectBoard(SEVEN_EMPTIES);
      await app.play("f1");
      await app.press("Next", "Show the answer");
      await page.reload();
      await expect(verdict(page)).toContainText("The answer is a7.");
      await app.button("Next").dblclick();
    };
    await app.open();
    await saveReviewed(app, "Club night");
    await app.press("Retry my mistakes", /White · 2 mistakes/);
    await app.press("Save to my games");
    await expect(app.button("Replace the saved game")).toBeVisible();
    await page.keyboard.press("Escape");
    await missThenSolve("Review");
    await expect(app.dialog).toContainText("You found 0 of 2");
    await page.keyboard.press("Escape");

    await app.go("Practice");
    // This note moves the buttons when it arrives.
    await expect(page.getByText("1 saved game is waiting")).toBeVisible();
    await app.press("Choose my side in each game");
    await app.choose("Club night", "White (2)");
    await page.keyboard.press("Escape");
    await expect(app.button("Retry mistakes")).toBeEnabled();
    await expect(app.button("Retry mistakes")).toBeInViewport();
    await app.press("Retry mistakes");
    await missThenSolve("Practice");
    await expect(heading(page, "3 of 4")).toBeVisible();
    await app.press("Skip", "Skip");
    await expect(app.dialog).toContainText("You found 0 of 2");
    await expect(figures(app, "My mistakes")).toHaveText(["2", "0", "2"]);
  });
});
