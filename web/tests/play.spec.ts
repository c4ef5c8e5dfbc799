import { START } from "../src/game/board";
import { type App, EARLY_PASS, expect, FORTY_EMPTIES, SEVEN_EMPTIES, test } from "./app";
import { kaeshi } from "./server";

async function playFromHere(app: App, color: string): Promise<void> {
  await app.menu("Play from here");
  await app.choose("Your colour", color);
  await app.page.getByLabel("Level").fill("10");
  await app.press("Start the game");
}

test("the engine answers, and a move can be hinted and taken back", async ({ app, page }) => {
  await app.open("play");
  await app.press("Start the game");
  await expect(app.button("Undo")).toBeDisabled();
  await app.play("f5");
  await expect(app.mainLine).toHaveText(["f5", /d6|f4|f6/]);
  await app.press("Hint");
  await expect(page.getByRole("gridcell", { name: /legal move, Hint/ })).toBeVisible();
  await page.reload();
  await expect(app.mainLine).toHaveCount(2);
  await app.press("Undo");
  await app.expectBoard(START);
  await app.press("Resign");
  await expect(app.status).toContainText("White wins by resignation");
});

test("a game is played to its result, and reviewed in one click", async ({ app, page }) => {
  await app.open("analyse");
  await app.paste(SEVEN_EMPTIES);
  await app.expectBoard(SEVEN_EMPTIES);
  await playFromHere(app, "White");
  await app.play("h6");
  const lost = page.getByRole("heading", { name: "Kaeshi wins" });
  const move = page.locator(".legal").first();
  for (await lost.or(move).waitFor(); await lost.isHidden(); await lost.or(move).waitFor()) {
    await move.click();
  }
  await expect(app.status).toContainText(/Black wins \d+–\d+/);
  await app.press("Review this game");
  await expect(page.locator(".decision")).toContainText("h6 turned a win (+4) into a loss (−10)");

  await app.go("Play");
  await app.press("New game");
  await expect(page.getByText("The game on the analysis board is over")).toBeVisible();
  await app.press("Start the game");
  await expect(page.getByRole("heading", { name: "Your move" })).toBeVisible();
  await expect(app.mainLine).toHaveCount(1);
});

test("the engine's pass is announced, and the user moves again", async ({ app, page }) => {
  await app.open();
  await app.review(EARLY_PASS.slice(0, -2));
  await playFromHere(app, "White");
  await app.play("h8");
  await expect(app.status).toContainText("Black has no move and passes");
  await expect(page.getByRole("img", { name: "Black: 10 discs" })).toBeVisible();
  await expect(page.getByRole("img", { name: "White: 4 discs" })).toBeVisible();
  await expect(page.locator(".legal")).toHaveCount(4);
  await app.press("Undo");
  await app.expectMainLine(EARLY_PASS.slice(0, -2));
});

test("the user's own pass is said until they have moved again", async ({ app, page }) => {
  await app.open();
  await app.review(EARLY_PASS);
  await playFromHere(app, "Black");
  await expect(app.status).toContainText("Black has no move and passes");
  await expect(page.getByRole("heading", { name: "Your move" })).toBeVisible();
  await expect(page.locator(".playing")).toContainText("You had no move and passed");
});

test("a level is described and rated, and results suggest one", async ({ app, page }) => {
  const level = page.locator(".level");
  const resign = async (): Promise<void> => {
    await app.press("Start the game");
    await app.play("f5");
    await app.press("Resign");
  };
  await app.open("play");
  await page.getByLabel("Level").fill("1");
  await expect(level).toContainText(/Start here if you are new. Rated \d+ .*After three games/);
  await page.getByLabel("Level").fill("6");
  await resign();
  await app.press("Undo", "Resign", "New game");
  await resign();
  await app.press("New game");
  await expect(level).toContainText("After three games");

  const other = await app.newTab();
  await other.open("play");
  await other.press("New game");
  await resign();
  await expect(other.page.locator(".level")).toContainText(/suggest level [1-5]\./);
  await page.reload();
  await app.press("New game", "Choose it");
  await expect(page.getByLabel("Level")).toHaveValue(/^[1-5]$/);
  await expect(app.button("Choose it")).toBeHidden();
});

test("a random start gives eight moves, and the engine opens as Black", async ({ app }) => {
  await app.open("play");
  await app.choose("Your colour", "White");
  await app.choose("Start from", "Random");
  await app.press("Start the game");
  await expect(app.mainLine).toHaveCount(9);
  await expect(app.button("Undo")).toBeDisabled();
});

test("the clock runs for the side to move, and ends the game", async ({ app, page }) => {
  // A jump is lost if it comes while the fake clock is running a timer.
  const skipFiveMinutes = async (): Promise<void> => {
    const now = (): Promise<number> => page.evaluate(() => performance.now());
    const later = (await now()) + 5 * 60_000;
    while ((await now()) < later) await page.clock.fastForward("05:00");
  };
  await page.clock.install();
  await app.open("play");
  await app.choose("Minutes for each side", "10");
  await app.press("Start the game");
  await expect(page.getByLabel("Black’s time")).toHaveText(/9:5\d/);
  await skipFiveMinutes();
  await expect(page.getByLabel("Black’s time")).toHaveText(/4:\d\d/);
  await expect(page.getByLabel("White’s time")).toHaveText("10:00");
  await skipFiveMinutes();
  await expect(app.status).toContainText("White wins on time");
  await expect(page.locator(".legal")).toHaveCount(0);
  await app.press("Review this game");
  await expect(app.status).toContainText("White wins on time");
  await app.play("f5");
  await expect(app.status).toHaveText("Black played f5. White to move");
});

test("looks hung: the top level shows progress, and moves when told to", async ({ app, page }) => {
  await app.open("", "deep");
  await app.review(FORTY_EMPTIES);
  await app.press("Stop");
  await playFromHere(app, "White");
  await expect(page.locator(".playing")).toContainText(/thinking….*depth \d+/);
  await app.press("Move now");
  // Left alone, it would think for 30 s.
  await expect(app.mainLine).toHaveCount(21, { timeout: 15_000 });
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("the game holds the user's side, the level and the dealt moves", async ({ app, page }) => {
    await app.open("play");
    await app.choose("あなたの色", "黒");
    await page.getByLabel("レベル").fill("7");
    await app.choose("開始局面", "ランダム");
    await app.press("対局開始");
    await expect(app.mainLine).toHaveCount(8);
    await app.press("共有");
    await app.choose("棋譜を保存", "JSON");
    const saved = String(await app.download("保存"));
    expect(JSON.parse(saved)).toMatchObject({ seat: "black", level: 7, dealt_moves: 8 });
    expect(kaeshi(["play", saved], "quit\n")).toMatch(/level 7/i);
  });
});
