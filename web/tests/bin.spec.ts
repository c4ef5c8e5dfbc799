import type { Locator, Page } from "@playwright/test";
import { type App, expect } from "./app";
import {
  drop,
  figures,
  foundGames,
  GAMES,
  openShelf,
  openWithGames,
  saveReviewed,
  test,
} from "./archive";

const saved = (page: Page): Locator => page.locator(".saved-games strong");
const binned = (page: Page): Locator => page.locator(".bin li");

/** The second click comes once the first has had its effect, when another row has moved up. */
async function slowDoubleClick(button: Locator, page: Page): Promise<void> {
  await button.click();
  await button.waitFor({ state: "detached" });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

async function addLine(app: App, moves: string, name: string): Promise<void> {
  await app.menu("New game");
  await app.play(moves);
  await app.page.getByLabel("Name (optional)").fill(name);
  await app.press("Add this line");
  await app.button(`Remove ${name}`).waitFor();
}

test("a double click deletes one game or line, and the bin brings it back", async ({
  own: app,
  page,
}) => {
  await app.open("practice?repertoire");
  await addLine(app, "f5d6c3", "Tiger");
  await app.saveAs("Older");
  await addLine(app, "f5f6e6", "Diagonal");
  await app.saveAs("Newer");
  await slowDoubleClick(app.button("Remove Tiger"), page);
  await openShelf(app, "My games");
  await slowDoubleClick(app.button("Delete Newer"), page);

  await page.reload();
  await expect(saved(page)).toHaveText(["Older"]);
  await app.choose("Show", "Bin");
  await expect(binned(page)).toHaveText([/^NewerSaved game/, /^TigerRepertoire line.*f5 d6 c3/]);
  await slowDoubleClick(app.button("Restore Newer"), page);
  await app.press("Restore Tiger");
  await expect(page.getByText("The bin is empty.")).toBeVisible();
  await app.choose("Show", "My games");
  await expect(saved(page)).toHaveText(["Newer", "Older"]);
  await app.go("Practice");
  await expect(figures(app, "Repertoire")).toHaveText(["2", "0", "2"]);
});

test("Save replaces only the game that was opened, and keeps what it replaced", async ({
  own: app,
  page,
}) => {
  await app.open();
  await app.review("f5d6c3d3c4");
  await app.saveAs("First");
  await app.paste("f5d6c3d3c4f4");
  await app.expectMainLine("f5d6c3d3c4f4");
  await app.press("Save to my games");
  await page.getByLabel("Title").fill("Second");
  await page.keyboard.press("Enter");
  await expect(app.dialog).toBeHidden();
  await openShelf(app, "My games");
  await expect(saved(page)).toHaveText(["Second", "First"]);

  await app.press(/^First/);
  await app.expectMainLine("f5d6c3d3c4");
  const other = await app.newTab();
  await other.open("archive");
  await other.press(/^First/);
  await other.expectMainLine("f5d6c3d3c4");
  await other.press("Save to my games");
  await other.page.getByLabel("Title").fill("Renamed");
  await other.press("Replace the saved game");
  await expect(other.dialog).toBeHidden();
  await other.page.close();

  await app.press("Save to my games");
  await expect(app.dialog).toContainText("has changed since you opened it");
  await page.getByLabel("Title").fill("Third");
  await app.press("Save");
  await openShelf(app, "My games");
  await expect(saved(page)).toHaveCount(3);
  await expect(saved(page).filter({ hasText: "Renamed" })).toBeVisible();
  await app.choose("Show", "Bin");
  await expect(binned(page)).toHaveText([/^FirstEarlier version/]);
});

test("a copy is a game of its own, and emptying spares what the bin did not show", async ({
  own: app,
  page,
}) => {
  await app.open();
  await saveReviewed(app, "Twin");
  await app.press("Save to my games", "Save as a new game");
  await expect(app.dialog).toBeHidden();
  await openShelf(app, "My games");
  await expect(saved(page)).toHaveText(["Twin", "Twin"]);

  await app.button("Delete Twin").first().click();
  await app.choose("Show", "Bin");
  await app.press("Empty the bin");
  const other = await app.newTab();
  await other.open("archive");
  await openShelf(other, "My games");
  await other.press("Delete Twin");
  await expect(binned(page)).toHaveCount(2);
  await app.press("Erase");
  await expect(binned(page)).toHaveCount(1);
});

test("a side, its puzzles and a round follow the games that are deleted", async ({
  own: app,
  page,
}) => {
  await app.open();
  await saveReviewed(app, "Monday", "Bob", "Ann");
  await expect(page.getByText("choose your side under Practice")).toBeVisible();
  await saveReviewed(app, "Tuesday", "Ann", "Cy");
  await saveReviewed(app, "Pasted");
  await app.go("Practice");
  await expect(page.getByText("3 saved games are waiting")).toBeVisible();
  await app.press("Choose my side in each game");
  await expect(app.dialog.locator("legend")).toHaveText([
    /^Pasted/,
    /^Tuesday · Ann – Cy/,
    /^Monday/,
  ]);
  await app.choose("Monday", "White (2)");
  await app.button("Remove Ann").waitFor();
  await page.keyboard.press("Escape");
  await expect(page.getByText("1 saved game is waiting")).toBeVisible();
  await app.press("Retry mistakes");
  await app.play("f1");
  await app.press("Next");
  await expect(page.getByRole("heading", { name: "2 of 3" })).toBeVisible();

  await openShelf(app, "My games");
  await expect(page.locator(".saved-games li").first()).toContainText("waiting for your side");
  await app.press("Delete Monday");
  await app.go("Practice");
  await expect(page.getByText("1 position left the round")).toBeVisible();
  await expect(page.getByRole("heading", { name: "2 of 2" })).toBeVisible();
  await app.press("Back to practice");
  await expect(figures(app, "My mistakes")).toHaveText(["1", "0", "1"]);

  await openShelf(app, "Bin");
  await app.press("Restore Monday");
  await app.go("Practice");
  await expect(figures(app, "My mistakes")).toHaveText(["2", "0", "3"]);
  await app.press("Settings", "Remove Ann");
  await expect(figures(app, "My mistakes")).toHaveText(["1", "0", "2"]);
  await page.getByLabel("My names").fill("cy");
  await page.keyboard.press("Enter");
  await expect(app.button("Remove cy")).toBeVisible();
});

test("a whole import is taken back, restored and erased", async ({ own: app, page }) => {
  await openWithGames(app);
  await drop(page, { "again.wtb": GAMES["WTH_2021.wtb"] });
  await expect(page.locator(".import-report")).toContainText("Already here: 1.");
  await app.press("Delete WTH_2020.wtb and 1 more");
  await expect(
    page.getByText("Games removed: 3. Still here through another import: 1."),
  ).toBeVisible();
  await expect(foundGames(page)).toHaveCount(1);
  await app.press("Undo");
  await expect(foundGames(page)).toHaveCount(4);
  await expect(foundGames(page).last()).toContainText("Ann");

  await app.press("Delete again.wtb");
  await app.button("Undo").waitFor();
  const [notice, shelves] = await Promise.all(
    [".notice", ".archive .tabs"].map((part) => page.locator(part).boundingBox()),
  );
  expect(notice?.y).toBeGreaterThan((shelves?.y ?? NaN) + (shelves?.height ?? NaN));
  await app.choose("Show", "Bin");
  await app.press("Erase again.wtb", "Keep", "Empty the bin", "Erase");
  await expect(page.getByText("The bin is empty.")).toBeVisible();
});
