import axe from "axe-core";
import { expectLargeTargets, expectUsable } from "./access";
import { type App, ENDING, expect, test } from "./app";

async function checkEveryView(app: App): Promise<void> {
  const { page } = app;
  await app.open();
  await page.evaluate(axe.source);
  await expectUsable(page, "the empty page");
  await app.review(ENDING);
  await app.press(/^1 White h6 Blunder/);
  await expectUsable(page, "review");
  await app.menu("Add to the worksheet");
  await app.menu("Open the worksheet (1)");
  await expectUsable(page, "the worksheet");
  await app.press("Back", "Print");
  await expectUsable(page, "the handout");
  await app.press("Back", "Retry my mistakes", /White · /);
  await app.play("h6");
  await expectUsable(page, "a puzzle");
  await app.go("Analyse");
  await app.play("h7");
  await app.press("Regions", "Numbers", "Board and game");
  await expectUsable(page, "analysis");
  await app.press("Edit the position");
  await expectUsable(page, "the editor");
  await app.go("Practice");
  await expectUsable(page, "practice");
  await app.press("Edit lines");
  await expectUsable(page, "the repertoire");
  await app.go("Play");
  await app.choose("Minutes for each side", "20");
  await expectUsable(page, "a new game");
  await app.press("Start the game");
  await app.paste("a1");
  await page.getByRole("alert").waitFor();
  await expectUsable(page, "play, with an error");
  for (const name of ["Share", "Settings"]) {
    await app.press(name);
    await expectUsable(page, name);
    await page.keyboard.press("Escape");
  }
  await app.openFile("f5d6\nc4e3\na1\n");
  await app.dialog.getByRole("heading", { name: "2 games" }).waitFor();
  await expectUsable(page, "a list of games");
}

test("axe finds nothing serious on a desktop, in the light theme", ({ app }) =>
  checkEveryView(app));

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("axe finds nothing serious in the dark theme", ({ app }) => checkEveryView(app));

  test("a tap plays a move", async ({ app }) => {
    await app.open("analyse");
    await app.square("f5").tap();
    await app.expectMainLine("f5");
  });
});

test("the keyboard alone plays, steps and reaches the dialogs", async ({ app, page }) => {
  const keys = app.keys.bind(app);
  await app.open("analyse");
  const tabs = (count: number): Promise<void> => keys(...Array<string>(count).fill("Tab"));
  await tabs((await page.getByRole("navigation").getByRole("link").count()) + 1);
  await keys("Enter");
  await expect(app.dialog.getByRole("textbox")).toBeFocused();
  await keys("Escape");
  await expect(app.button("Open")).toBeFocused();
  await tabs(await page.locator(".header-actions button").count());
  await keys("ArrowDown", "ArrowLeft");
  await expect(app.square("c4")).toBeFocused();
  await keys("Enter", "e", "3", "Tab", "ArrowLeft", "c", "3");
  await app.expectMainLine("c4e3");
  await expect(app.status).toHaveText("White played c3. Black to move");
  await keys("ArrowUp");
  await expect(app.status).toHaveText("White played e3. Black to move");
});

test("keys stay with a menu or a field until Escape, and the focus returns", async ({
  app,
  page,
}) => {
  await app.open("analyse");
  // As an AZERTY keyboard sends a digit: with Shift, and without it as another sign.
  await app.keys("f", "Shift", "5", "d");
  await page.dispatchEvent("main", "keydown", { key: "-", code: "Digit6" });
  await app.expectMainLine("f5d6");
  await app.press("Board and game");
  await app.keys("ArrowLeft", "ArrowDown", "ArrowDown");
  await expect(app.button("Edit the position")).toBeFocused();
  await app.keys("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await expect(app.dialog).toContainText("Game details");
  await app.keys("Escape");
  await expect(app.button("Board and game")).toBeFocused();
  await expect(app.status).toContainText("White played d6.");
  await page.getByLabel("Comment", { exact: true }).focus();
  await app.keys("Escape", "ArrowLeft");
  await expect(app.status).toContainText("Black played f5.");

  await app.openFile("f5d6\n\nc4e3\n");
  await app.dialog.getByRole("heading", { name: "2 games" }).waitFor();
  await app.keys("Escape");
  await expect(app.button("Open")).toBeFocused();
  await app.review(ENDING);
  await app.press("Retry my mistakes", /White · /);
  await expect(page.getByRole("main")).toBeFocused();
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("the board, the verdict and its line show together, with large targets", async ({
    app,
    page,
  }) => {
    await app.open("analyse");
    await app.play("f5");
    await app.review(ENDING);
    await expect(page.getByText("Every move is proved")).toBeVisible();
    const bottomOf = async (selector: string): Promise<number> => {
      const box = await page.locator(selector).first().boundingBox();
      return box ? box.y + box.height : NaN;
    };
    const fold = 720 - ((await page.getByRole("navigation").boundingBox())?.height ?? NaN);
    for (const part of [".board", ".layout-toolbar", ".decision"]) {
      expect(await bottomOf(part), part).toBeLessThanOrEqual(fold);
    }
    expect(await bottomOf(".notice")).toBeLessThanOrEqual((await bottomOf("[role=row]")) - 44);
    await expectLargeTargets(page, "review");
    await page.locator(".decision .line").getByText("f1").tap();
    await app.button("Next move").tap();
    await expect(page.locator(".line-step")).toHaveCount(2);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await app.go("Analyse");
    await app.press("First position");
    expect(await bottomOf(".engine .line")).toBeLessThanOrEqual(fold);
    await expectLargeTargets(page, "analysis");
    await app.menu("New game");
    await app.go("Openings");
    await page.locator(".explorer-moves button").first().waitFor();
    await expectLargeTargets(page, "the explorer");
  });
});

test("long names are shown whole on a desktop", async ({ app, page }) => {
  await app.open();
  await app.review(
    '[Black "Marie-Christine de la Fontaine"]\n[White "Vandenberghe Jean-Baptiste"]\n[Result "40-24"]\n\n1. f5 d6',
  );
  const cut = await page
    .locator(".player-name, .totals tbody th")
    .evaluateAll((names) =>
      names.map((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 2),
    );
  expect(cut).toEqual([false, false, false, false]);
});

test("discs turn over unless motion is to be reduced", async ({ app, page }) => {
  await app.open("edit");
  const disc = app.square("d4").locator(".disc");
  await expect(disc).toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(disc).toHaveCSS("transition-duration", "0.36s, 0s");
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the page is in Japanese, and the settings outlast a reload", async ({ app, page }) => {
    await app.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await expect(app.square("d3")).toHaveAccessibleName("d3, 空き, 着手可能");
    await app.press("設定");
    await app.choose("テーマ", "ダーク");
    await app.choose("言語", "English");
    await expect(app.status).toHaveText("Black to move");
    await page.reload();
    await expect(page).toHaveTitle("Review · Kaeshi");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  });
});
