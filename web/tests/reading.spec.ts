// Files as people and their programs save them. tests/formats has the many spellings of each.

import { EARLY_PASS, ENDING, expect, test } from "./app";
import { drop, test as archiveTest } from "./archive";

const ENCODING = "Encoding of files that are not UTF-8";
const IVAN_IN_WINDOWS_1251 = Buffer.from('[Black "\xc8\xe2\xe0\xed"] f5', "latin1");

test("a table, a score sheet and labelled lines open by paste and by drop", async ({
  app,
  page,
}) => {
  const blank = ".. .. .. .. .. .. .. ..\n";
  const middle = ".. .. .. () ## .. .. ..\n.. .. .. ## () 01 .. ..\n.. .. .. .. 03 02 .. ..\n";
  const shapes = {
    f5d6: "White;Moves;Black\r\nBob;f5d6;Ann\r\n",
    f5f6e6: `Black: Ann\nWhite: Bob\n${blank.repeat(3)}${middle}${blank.repeat(2)}`,
    d3c5: "Moves played: d3c5\n\nAnn (B) 3:3 (W) Bob\n",
  };
  await app.open("analyse");
  for (const dropping of [false, true]) {
    for (const [moves, content] of Object.entries(shapes)) {
      await (dropping ? drop(page, { game: Buffer.from(content) }) : app.paste(content));
      await app.expectMainLine(moves);
      await expect(page.locator(".player-name")).toHaveText(["Ann", "Bob"]);
    }
  }
  await app.paste("Table,Moves\nB2,f5f4\n");
  await expect(page.getByText("so it was left out: 'Table'")).toBeVisible();
  await app.paste("37 43 18 19");
  await expect(page.getByRole("alert")).toContainText("moves as numbers are ambiguous");
  await app.paste("f5d6c3d3c4  Tiger\nf5f6e6f4g5  Cow\n");
  await expect(app.dialog.locator(".game-list small")).toContainText(["Tiger", "Cow"]);
});

test("a guessed encoding is named, and choosing another opens the file again", async ({
  app,
  page,
}) => {
  const black = page.locator(".player-name").first();
  await app.open();
  await app.openFile(IVAN_IN_WINDOWS_1251);
  await expect(page.getByText(/read as Windows-1252\. .* choose another encoding/)).toBeVisible();
  await expect(black).toHaveText("Èâàí");
  for (const [name, shown] of Object.entries({ "windows-1253": "Θβΰν", "windows-1251": "Иван" })) {
    await app.press("Open");
    await page.getByLabel(ENCODING).selectOption(name);
    await expect(black).toHaveText(shown);
  }
  await app.openFile('[Black "Zoë"] f5');
  await expect(black).toHaveText("Zoë");
});

archiveTest("an import is read in the chosen encoding", async ({ own: app, page }) => {
  await app.open("archive");
  await page.getByLabel(ENCODING).selectOption("windows-1251");
  await drop(page, { "club.pgn": IVAN_IN_WINDOWS_1251 });
  await expect(page.locator(".found-games")).toContainText("Иван");
  await expect(page.locator(".import-report")).not.toContainText("read as");
});

test("what Share copies reads back, after a pass and from a set-up start", async ({
  app,
  page,
}) => {
  await app.open("analyse");
  for (const game of [`${EARLY_PASS}f4`, ENDING.slice(0, -4)]) {
    await app.review(game);
    const board = await page.getByRole("grid").getAttribute("data-board");
    const copies = [];
    for (const what of ["Moves to here", "This board", "Link to this game"]) {
      copies.push(await app.copy(what));
    }
    for (const copy of copies) {
      await app.menu("New game");
      await app.paste(copy);
      await app.expectBoard(board ?? "");
    }
    await app.menu("New game");
  }
});

test("the dealt moves of an XOT game are nobody's fault", async ({ app, page }) => {
  const losses = page.locator(".totals td:last-child");
  const opening = "f5 f4 c3 c4 g3 e6 f6 g6";
  await app.open();
  await app.review(opening);
  await expect(losses).toHaveText([/^\d\d/, /^\d\d/]);
  await app.review(`[Variant "xot"] ${opening}`);
  await expect(losses).toHaveText([/^0(\.0)?$/, /^0(\.0)?$/]);
});
