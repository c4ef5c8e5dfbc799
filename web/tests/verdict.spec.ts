import { type App, ENDING, expect, FULL_GAME, SEVEN_EMPTIES, test, XOT_LIKE } from "./app";

const record = (moves: string, info: object): string =>
  JSON.stringify({ format: "kaeshi-game", version: 1, moves: moves.match(/../g), ...info });

const dealtMoves = (app: App): Promise<number> => app.page.locator(".move .note").count();

test("a guess at dealt moves is said, and one click overrules it for good", async ({
  app,
  page,
}) => {
  await app.open();
  await app.review(XOT_LIKE);
  await expect(page.getByText("The first 8 moves look dealt")).toBeVisible();
  await expect(page.locator(".totals td:last-child")).toHaveText(["0", "0"]);
  await app.button("They were chosen").dblclick();
  await expect(page.locator(".move .loss").first()).toBeVisible();
  expect(await dealtMoves(app)).toBe(0);

  await page.reload();
  const other = await app.newTab();
  await other.open();
  await expect(other.button("They were dealt")).toBeVisible();
  await other.page.close();
  expect(JSON.parse(String(await app.save("JSON")))).toMatchObject({ dealt_moves: 0 });
  await app.press("They were dealt");
  await expect(page.getByText("The first 8 moves were dealt, so")).toBeVisible();
  expect(await dealtMoves(app)).toBe(8);
  await app.press("Undo: changing which moves were dealt");
  await expect.poll(() => dealtMoves(app)).toBe(0);
});

test("the verdict follows the record's result, though the moves were reviewed before", async ({
  app,
  page,
}) => {
  const verdict = page.locator(".decision");
  await app.open();
  await app.review(record("f1", { start: SEVEN_EMPTIES }));
  await expect(page.getByText("Every move is proved")).toBeVisible();
  await expect(verdict).toContainText("Black was behind from the start");
  const result = { winner: "black", ending: "timeout" };
  await app.paste(record("f1", { start: SEVEN_EMPTIES, result }));
  await expect(verdict).toContainText("White lost on time in a winning position");
  await app.paste(record("h6", { start: SEVEN_EMPTIES }));
  await expect(verdict).toContainText("Move 1 is the turning point so far");
  await app.paste("f5d6");
  await expect(verdict).toHaveText("Nothing is decided yet.");
});

test("naming the event XOT takes the first moves out of the review", async ({ app, page }) => {
  await app.open();
  await app.review(FULL_GAME.slice(0, 16));
  await app.menu("Game details");
  await page.getByLabel("Event").fill("XOT night");
  await app.press("Save");
  await expect.poll(() => dealtMoves(app)).toBe(8);
});

test("a review that was stored without a verdict gets one, with no new search", async ({
  app,
  page,
}) => {
  await app.open();
  await app.review(ENDING);
  await expect(page.locator(".review")).toHaveAttribute("aria-busy", "false");
  const stored = (): Promise<string> =>
    page.evaluate(
      () =>
        Object.entries(localStorage)
          .find(([key]) => key.includes("review."))
          ?.join("=") ?? "",
    );
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes("review.")) ?? "";
    const added = ["decision", "dealt", "lessons", "reasons", "refutation", "given"];
    const older = (name: string, value: unknown): unknown =>
      name === "seconds" ? 777 : added.includes(name) ? undefined : value;
    localStorage[key] = JSON.stringify(JSON.parse(localStorage.getItem(key) ?? ""), older);
  });
  await page.reload();
  await expect(page.locator(".decision")).toContainText("h6 turned a win (+4) into a loss (−10)");
  expect(await stored()).toMatch(/^(?=.*"decision")(?=.*"seconds":777)/);
});
