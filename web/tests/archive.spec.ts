import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { expectUsable } from "./access";
import { ENDING, expect, XOT_LIKE } from "./app";
import {
  drop,
  foundGames,
  GAMES,
  NAMES,
  openWithGames,
  test,
  wthorGames,
  wthorNames,
} from "./archive";

const moveRows = (page: Page): Locator => page.locator(".explorer-moves tbody tr");
const moveRow = (page: Page, move: string): Locator => moveRows(page).filter({ hasText: move });

test("dropped games are imported once, searched and exported", async ({ own: app, page }) => {
  await app.open("archive");
  await expect(page.getByRole("link", { name: "French Othello Federation" })).toHaveAttribute(
    "href",
    /ffothello\.org/,
  );
  const report = page.locator(".import-report");
  await drop(page, { ...GAMES, "notes.txt": Buffer.from("f5a1") });
  await expect(report).toContainText("Added: 4. Already here: 0. Rejected: 1.");
  await expect(report).toContainText("notes.txt: line 1");
  await expect(report).toContainText("there is no WTHOR.JOU, so 4 of the games lack names");
  await drop(page, { ...GAMES, ...NAMES });
  await expect(report).toHaveText("Added: 0. Already here: 4. Rejected: 0.");
  await expect(foundGames(page).first()).toContainText("<b>Eve</b>");

  await page.getByLabel("Tournament").fill("café");
  await page.getByLabel("To year").fill("2020");
  await expect(foundGames(page)).toHaveCount(3);
  await page.getByLabel("Player").fill("bob");
  await app.choose("Playing", "Black");
  await expect(foundGames(page)).toHaveCount(1);
  await app.press("Export");
  await app.choose("Format", "PGN");
  const exported = String(await app.download("Download"));
  expect(exported.match(/\[(Black|White) .*/g)).toEqual(['[Black "Bob"]', '[White "Ann"]']);
});

test("its own WTHOR export, and a turned game, are duplicates", async ({ own: app, page }) => {
  await openWithGames(app, { "WTHOR.TRN": wthorNames(26, ["Various games", "Café Open"]) });
  await app.press("Export");
  await app.choose("Format", "WTHOR");
  const exported = await app.download("Download");
  await page.keyboard.press("Escape");
  await drop(page, { "export.wtb": exported, "turned.txt": Buffer.from("c4c3d3c5") });
  await expect(page.locator(".import-report")).toHaveText(
    "Added: 0. Already here: 5. Rejected: 0.",
  );
});

test("the tab asks before closing while files wait to be imported", async ({ own: app, page }) => {
  await app.open("archive");
  const asksBeforeClosing = (dropping: boolean): Promise<boolean> =>
    page.evaluate((drops) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["f5d6"], "game.txt"));
      if (drops) dispatchEvent(new DragEvent("drop", { dataTransfer }));
      return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
    }, dropping);
  await drop(page, NAMES);
  expect(await asksBeforeClosing(true)).toBe(true);
  await expect(page.locator(".import-report")).toContainText("Added: 1.");
  await expect.poll(() => asksBeforeClosing(false)).toBe(false);
});

test("the explorer counts moves in any orientation and opens a game", async ({
  own: app,
  page,
}) => {
  await openWithGames(app);
  await app.go("Openings");
  await app.play("d3");
  await expect(moveRow(page, "c5").getByRole("cell")).toHaveText([
    "c5",
    /\d\.\d/,
    "3",
    "75%",
    "33%",
  ]);
  await expect(app.square("c5")).toHaveAccessibleName(/book .*, 75% of games/);
  await page.getByLabel("Player").fill("<b>Eve</b>");
  await expect(moveRow(page, "c5").getByRole("img")).toHaveAccessibleName(/1 won, 0 drawn, 0 lost/);
  await moveRow(page, "c5").click();
  await expect(foundGames(page)).toHaveCount(1);
  const board = await page.getByRole("grid").getAttribute("data-board");
  await foundGames(page).click();
  await expect(page).toHaveTitle("Review · Kaeshi");
  await app.expectMainLine("d3c5f6d2c2");
  await app.expectBoard(board ?? "");
});

test("an opponent's lines are shown and sparred against", async ({ own: app, page }) => {
  // The parallel opening is known to lose several discs.
  await openWithGames(app, { "more.wtb": wthorGames(2022, [[1, 3, 50, "f5f4e3"]]) });
  await app.go("Openings");
  await app.choose("Show", "One opponent");
  await app.choose("Their colour", "White");
  await page.getByLabel("Opponent", { exact: true }).fill("<b>Eve</b>");
  await page
    .locator(".departures")
    .getByRole("button", { name: /^f5 f4 −\d.*1 of 2 times/ })
    .click();
  await expect(page.getByRole("gridcell", { name: /Best answer/ })).toBeVisible();

  await page.getByLabel("Opponent", { exact: true }).fill("Ann");
  await expect(page.locator(".lines .opponent-line")).toHaveText([/^f5 d6 c3 g5.*50%.*2 games/]);
  await app.press("Spar");
  await app.play("d3f6");
  await app.expectMainLine("d3c5f6d2");
  await expect(page.getByText("Playing the moves of Ann’s games.")).toBeVisible();
  await app.play("b5");
  await expect(page.getByText("Beyond Ann’s games")).toBeVisible();
  await expect(app.mainLine).toHaveCount(6);
  await page.reload();
  await expect(page.getByText("Beyond Ann’s games")).toBeVisible();
});

test("an opponent's recent games count most, and meet the repertoire", async ({
  own: app,
  page,
}) => {
  await openWithGames(app, { "new.wtb": wthorGames(2024, [[2, 1, 30, "f5f6e6f4"]]) });
  await app.go("Analyse");
  await app.play("f5d6c3d3c4");
  await app.menu("Add to my repertoire");
  await app.press("Add this line");
  await app.go("Openings");
  await app.choose("Show", "One opponent");
  await app.choose("Their colour", "White");
  await page.getByLabel("Opponent", { exact: true }).fill("Ann");
  // Each of two games from four years earlier counts a quarter.
  const lines = page.locator(".lines .opponent-line");
  await expect(lines).toHaveText([
    /^f5 f6.*plays it 67% · 1 game · last played 2024/,
    /^f5 d6.*plays it 33% · 2 games · last played 2020/,
  ]);
  await expect(page.locator(".meetings .opponent-line")).toHaveText([
    /^f5 f6 ?67%You have no answer/,
    /^f5 d6 c3 g5 ?33%You have no answer/,
  ]);
  await page.getByLabel("To year").fill("2023");
  await expect(lines).toHaveText([/^f5 d6.*plays it 100%/]);
  await page.getByLabel("To year").clear();
  await page.getByLabel("From year").fill("2024");
  await expect(lines).toHaveText([/^f5 f6.*plays it 100%/]);
  await app.press("Spar");
  await app.play("f5");
  await page.reload();
  await app.expectMainLine("f5f6");
});

test("the explorer counts no dealt move, and can leave such games out", async ({
  own: app,
  page,
}) => {
  const tagged = '[Event "XOT Open"]\n\n1. f5 d6 2. c3 d3 3. c4 f4 4. f6 f3 5. e6\n';
  await openWithGames(app, {
    "tagged.pgn": Buffer.from(tagged),
    "untagged.txt": Buffer.from(`${XOT_LIKE}e3`),
  });
  await app.go("Openings");
  await expect(page.getByText("Not counted")).toHaveText([/1 game .* was/, /1 game .* looks/]);
  await expect(moveRow(page, "f5").getByRole("cell").nth(2)).toHaveText("4");
  await app.play(XOT_LIKE);
  await expect(moveRow(page, "e3").getByRole("cell").nth(2)).toHaveText("1");
  await app.press("Leave out XOT and other dealt games");
  await page.reload();
  await expect(page.getByText("Neither the book nor any game goes on from here.")).toBeVisible();
});

test("a game is saved with its notes, reopened and deleted", async ({ own: app, page }) => {
  await app.open();
  await app.review(ENDING);
  await expect(app.button("Stop")).toBeHidden();
  await app.go("Analyse");
  await page.keyboard.press("Home");
  await app.play("f1");
  await page.getByRole("textbox").fill("勝ち筋 <i>");
  await app.saveAs("Club night");
  await app.press("Save to my games", "Replace the saved game");
  await expect(app.dialog).toBeHidden();
  const before = String(await app.save("JSON"));
  expect(before).toContain("勝ち筋 <i>");
  await app.menu("New game");

  await app.server.kill();
  await app.server.start();
  await app.go("Archive");
  await app.choose("Show", "My games");
  const rows = page.locator(".saved-games li");
  await expect(rows).toHaveText([/Club night.*reviewed/]);
  await app.press("Delete Club night");
  await expect(page.getByText("Nothing is saved yet")).toBeVisible();
  await app.press("Undo", /^Club night/);
  await expect(app.button(/^1 White h6 Blunder/)).toBeVisible();
  expect(String(await app.save("JSON"))).toBe(before);
});

test.describe("in Japanese, on a phone", () => {
  test.use({ locale: "ja-JP", viewport: { width: 360, height: 740 }, colorScheme: "dark" });

  test("the archive's views fit, and axe finds nothing serious", async ({ own: app, page }) => {
    await openWithGames(app);
    await page.evaluate(axe.source);
    await expect(page.locator(".import-report")).toContainText("追加 4局");
    await expectUsable(page, "the archive");
    expect((await page.locator(".archive a").boundingBox())?.height).toBeGreaterThanOrEqual(44);
    await app.go("定石");
    await page.getByText("この局面の対局: 4局").waitFor();
    await expectUsable(page, "the explorer");
    await app.choose("表示", "相手の対策");
    await page.getByLabel("対戦相手").fill("Bob");
    await page.getByText("よく打つ進行").waitFor();
    await expectUsable(page, "an opponent");
  });
});
