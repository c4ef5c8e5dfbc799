import type { Page } from "@playwright/test";
import { play, START } from "../src/game/board";
import { type App, ENDING, expect, FULL_GAME, SEVEN_EMPTIES, test, WIPE_OUT } from "./app";

const MARKUP = '<img src=x onerror="throw 1"> & 好手';

/** Gives the text of the paper at each call of `print`. */
async function watchPrinting(page: Page): Promise<string[]> {
  const printed: string[] = [];
  await page.exposeFunction("printed", (text: string) => printed.push(text));
  await page.addInitScript("print = () => printed(document.querySelector('.paper').textContent)");
  return printed;
}

async function pagesOf(page: Page): Promise<number> {
  const pdf = await page.pdf({ format: "A4" });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
}

async function reviewEnding(app: App): Promise<void> {
  await app.open();
  await app.review(ENDING);
  await expect(app.page.getByText("Every move is proved")).toBeVisible();
}

const boardsIn = (page: Page, selector: string): Promise<(string | null)[]> =>
  page
    .locator(`${selector} [data-board]`)
    .evaluateAll((all) => all.map((it) => it.getAttribute("data-board")));

test("one click prints a handout, with the user's comments", async ({ app, page }) => {
  const printed = await watchPrinting(page);
  await reviewEnding(app);
  await page.getByLabel("Comment", { exact: true }).fill(MARKUP);
  await app.button("Print").dblclick();
  await expect.poll(() => printed).toHaveLength(1);
  expect(printed[0]).toContain("h6 turned a win (+4) into a loss (−10)");
  expect(printed[0]).toContain(MARKUP);
  expect((await boardsIn(page, ".moment")).slice(0, 3)).toEqual([
    SEVEN_EMPTIES,
    play(SEVEN_EMPTIES, "h6"),
    play(SEVEN_EMPTIES, "f1"),
  ]);
  await expect(page.getByRole("img", { name: "Before move 1: White to move" })).toContainText("??");

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible, nav:visible")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await page.reload();
  await expect(page.locator(".paper")).toContainText(MARKUP);
  await app.press("Back");
  await expect(page).toHaveTitle("Review · Kaeshi");
  expect(printed).toHaveLength(1);
});

test("a handout waits for the review, unless it is told not to", async ({ app, page }) => {
  const printed = await watchPrinting(page);
  await app.open("", "deep");
  await app.review(FULL_GAME);
  await app.press("Share", "Print a handout");
  await expect(page.getByText("Printing starts when that is done.")).toBeVisible();
  expect(printed).toEqual([]);
  await app.press("Print now");
  await expect.poll(() => printed).toHaveLength(1);
  await app.expectWorking(false);
});

test("a worksheet has its answers on a last page", async ({ app, page }) => {
  const printed = await watchPrinting(page);
  await reviewEnding(app);
  await app.menu("Add to the worksheet");
  await expect(page.getByRole("alert")).toContainText("no move to find");
  await app.press("First position");
  await app.menu("Add to the worksheet");
  await app.menu("Add to the worksheet");
  await app.paste(START);
  await app.expectBoard(START);
  await app.press("Share", "Add to the worksheet", "Open the worksheet (2)");
  await page.getByLabel("Caption of position 1").fill(MARKUP);
  await app.press("Print");
  await expect.poll(() => printed).toHaveLength(1);
  const [questions, answers] = printed[0]?.split("Answers") ?? [];
  expect(questions).toContain(MARKUP);
  expect(questions).not.toContain("f1");
  expect(answers).toMatch(/^f1 \(\+4\) .*About as good: \w\d, \w\d, \w\d\./);
  expect(await pagesOf(page)).toBe(2);
});

test("a worksheet outlasts a reload, a second tab and a slip", async ({ app, page }) => {
  const second = play(SEVEN_EMPTIES, "h6");
  await reviewEnding(app);
  const other = await app.newTab();
  await other.open("worksheet");
  await expect(other.button("Print")).toBeDisabled();
  await app.press("First position");
  await app.menu("Add to the worksheet");
  await app.press("Next move");
  await app.menu("Add to the worksheet");
  await other.page.getByLabel("Title of the worksheet").fill("Week 3");
  await other.page.getByLabel("Caption of position 2").fill("Punish it");
  await other.press("Move position 2 earlier");
  await app.menu("Open the worksheet (2)");
  await expect.poll(() => boardsIn(page, ".paper")).toEqual([second, SEVEN_EMPTIES]);
  await app.button("Remove position 1").dblclick();
  expect(await boardsIn(page, ".paper")).toEqual([SEVEN_EMPTIES]);
  await app.press("Undo", "Clear", "Undo");
  await page.reload();
  await expect(page.getByLabel("Title of the worksheet")).toHaveValue("Week 3");
  await expect(page.getByLabel("Caption of position 1")).toHaveValue("Punish it");
  expect(await boardsIn(page, ".paper")).toEqual([second, SEVEN_EMPTIES]);
});

test("a diagram has the side to move, the marks and any caption", async ({ app, page }) => {
  await reviewEnding(app);
  await app.press(/^1 White h6 Blunder/, "Share");
  const caption = `${MARKUP} </svg> https://club.test/#/review?game=f5 ${"長".repeat(60)}`;
  await app.dialog.getByLabel("Caption").fill(`${caption}\u0001`);
  const svg = await app.download("SVG");
  const shown = await page.evaluate((source) => {
    const picture = new DOMParser().parseFromString(source, "image/svg+xml");
    return [...picture.querySelectorAll("text")].slice(16).map((it) => it.textContent);
  }, String(svg));
  expect(shown.slice(0, 3)).toEqual(["✓", "??", "Black to move"]);
  expect(shown.slice(3).join("")).toBe(caption);
  await app.press("Marks");
  expect(String(await app.download("SVG"))).not.toContain("??");
  await app.press("Close");
  await app.review(WIPE_OUT);
  await app.openFile(svg);
  await app.expectBoard(play(SEVEN_EMPTIES, "h6"));
});

test("a download holds the review, once, beside the user's comments", async ({ app, page }) => {
  await reviewEnding(app);
  await app.press(/^1 White h6 Blunder/);
  await page.getByLabel("Comment", { exact: true }).fill("I was short of time");
  const first = await app.save("SGF");
  expect(String(first)).toMatch(/short of time\nKaeshi: Move 1 decided the game.*Better was f1/);
  await app.openFile(first);
  await expect(page.locator(".variation").first()).toContainText("f1");
  expect(String(await app.save("SGF"))).toBe(String(first));

  await app.press("Settings");
  await app.choose("Language", "日本語");
  await app.press("閉じる", "共有");
  const japanese = String(await app.download("保存"));
  expect(japanese).toContain("Kaeshi: 1手目が勝負を決めました");
  expect(japanese).not.toContain("decided");
});

test("the played and the better line step side by side", async ({ app, page }) => {
  await reviewEnding(app);
  await app.press("Compare the two lines");
  const after = (...moves: string[]): string => moves.reduce(play, SEVEN_EMPTIES);
  expect(await boardsIn(page, "dialog")).toEqual([after("h6"), after("f1")]);
  await app.keys("ArrowLeft", "ArrowLeft");
  await expect.poll(() => boardsIn(page, "dialog")).toEqual([SEVEN_EMPTIES, SEVEN_EMPTIES]);
  await app.dialog.getByLabel("Next move").dblclick();
  await expect.poll(async () => (await boardsIn(page, "dialog"))[0]).toBe(after("h6", "f1"));
  await app.keys("End");
  await expect(app.dialog.locator(".played svg")).toContainText("Black wins 37–27");
  await expect(app.dialog.locator(".better svg")).toContainText("White wins 34–30");
  await app.press("Add to the worksheet", "Open the worksheet (1)");
  await expect(page.locator(".answers li")).toContainText(/^f1 \(\+4\).*h6 was played. .*h6/);
});
