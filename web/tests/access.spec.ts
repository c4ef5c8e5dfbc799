import axe from "axe-core";
import { expectUsable } from "./access";
import { type App, ENDING, expect, test } from "./app";

async function checkEveryView(app: App): Promise<void> {
  const { page } = app;
  await app.open();
  await page.evaluate(axe.source);
  await expectUsable(page, "the empty page");
  await app.review(ENDING);
  await app.press(/^1 White h6 Blunder/);
  await expectUsable(page, "review");
  await app.press("Retry my mistakes", /White · /);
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
  await app.dialog.getByText("2 games").waitFor();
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
  const keys = async (...names: string[]): Promise<void> => {
    for (const name of names) await page.keyboard.press(name);
  };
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
