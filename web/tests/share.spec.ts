import { START } from "../src/game/board";
import { EARLY_PASS, ENDING, expect, SEVEN_EMPTIES, test, WIPE_OUT } from "./app";

const TWO_DISCS = `XO${"-".repeat(62)}`;

test("editor: colours stay as placed, cancel drops the edit, and the side counts", async ({
  app,
}) => {
  await app.open("analyse");
  await app.menu("Edit the position");
  await app.press("Clear the board");
  await app.square("a1").click();
  await app.choose("Place", "White");
  await app.square("b1").click();
  await app.choose("Side to move", "White");
  await app.press("Done");
  await app.expectBoard(`${TWO_DISCS} O`);
  await expect(app.status).toContainText("White has no move and passes");
  await expect(app.page.locator(".engine-score .exact")).toHaveText("−64");

  await app.menu("Edit the position");
  await app.square("h8").dragTo(app.square("g8"));
  await app.expectBoard(`${TWO_DISCS.slice(0, -2)}XX O`);
  await app.press("Cancel");
  await app.expectBoard(`${TWO_DISCS} O`);

  await app.menu("Edit the position");
  await app.choose("Side to move", "Black");
  await app.press("Done");
  await app.play("c1");
  await expect(app.square("c1")).toHaveAccessibleName(/c1, Black/);
});

test("rotating and mirroring carry the moves along", async ({ app }) => {
  await app.open("analyse");
  await app.play("f5d6");
  const steps = [
    ["Rotate 180°", "c4e3"],
    ["Mirror in a1–h8", "d3c5"],
    ["Mirror in h1–a8", "f5d6"],
    ["Rotate 90°", "d6c4"],
    ["Mirror left to right", "e6f4"],
  ] as const;
  for (const [item, moves] of steps) {
    await app.menu(item);
    await app.expectMainLine(moves);
  }
  expect(await app.copy("Moves to here")).toBe("e6f4");
});

test("saving twice changes no field, and names stay text", async ({ app, page }) => {
  const comment = '<img src=x onerror="throw 1"> ] \\ 好手';
  await app.open();
  await app.review(WIPE_OUT);
  await app.go("Analyse");
  await page.getByLabel("Comment", { exact: true }).fill(comment);
  await app.menu("Game details");
  await app.dialog.getByLabel("Black").fill("山田, Zoë");
  await app.dialog.getByLabel("White").fill("<b>W</b>");
  await app.press("Save", "Share", /^With the/, "Close");
  for (const format of ["SGF", "JSON"]) {
    const first = await app.save(format);
    await app.menu("New game");
    await app.openFile(first);
    await expect(page.locator(".player-name")).toHaveText(["山田, Zoë", "<b>W</b>"]);
    await expect(page.locator(".comment")).toHaveText(comment);
    expect(String(await app.save(format))).toBe(String(first));
  }
});

test("incomplete reset: a new game after a set-up position starts with Black", async ({ app }) => {
  await app.open();
  await app.paste(SEVEN_EMPTIES);
  await app.expectBoard(SEVEN_EMPTIES);
  expect(await app.copy("This board")).toBe(SEVEN_EMPTIES);
  await app.menu("New game");
  await app.play("f5");
  const file = await app.save("GGF");
  await app.menu("New game");
  await app.openFile(file);
  await app.press(/^1 Black f5/, "First position");
  await app.expectBoard(START);
});

test("a binary download opens again, and a format says what it cannot hold", async ({ app }) => {
  await app.open();
  await app.review(EARLY_PASS);
  const file = await app.save("WTHOR");
  await app.paste(ENDING);
  await expect(app.status).toContainText("Black wins");
  await app.press("Share");
  await expect(app.dialog.locator(".game-download")).toContainText(/start/);
  await expect(app.button("Download")).toBeDisabled();
  await app.press("Close");
  await app.openFile(file);
  await app.expectMainLine(`${EARLY_PASS}pass`);
});

test("a click on Download counts while the file is being written again", async ({ app, page }) => {
  await app.open();
  await app.review(WIPE_OUT);
  await app.press("Share");
  const download = page.waitForEvent("download", { timeout: 10_000 });
  await app.dialog.getByLabel("JSON", { exact: true }).evaluate(async (choice: HTMLElement) => {
    choice.click();
    await Promise.resolve();
    document.querySelector<HTMLElement>(".game-download > button:last-child")?.click();
  });
  expect((await download).suggestedFilename()).toMatch(/\.json$/);
});

test("diagrams come as SVG and PNG, in colour and for print", async ({ app }) => {
  await app.open();
  await app.review(WIPE_OUT);
  await app.press("Share");
  const colour = String(await app.download("SVG"));
  expect(colour.match(/r="21" fill="#111"/g)).toHaveLength(13);
  await app.choose("Diagram", "For print");
  await app.press("Move numbers");
  const print = String(await app.download("SVG"));
  expect(new Set(print.match(/#\w+/g))).toEqual(new Set(["#fff", "#000", "#111"]));
  expect(print).toContain(">9</text>");
  const png = await app.download("PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1368]);
});

test("a link restores the game, its variations and the position", async ({ app, page }) => {
  await app.open("analyse");
  await app.paste(SEVEN_EMPTIES);
  await app.play("h6f1");
  const plain = await app.copy("Link to this game");
  await app.press("First position");
  await app.play("f1");
  await page.getByLabel("Comment", { exact: true }).fill("勝ち & 100% #1?");
  const full = await app.copy("Link to this game");

  await page.goto(plain);
  await expect(page.locator(".variation")).toHaveCount(0);
  await app.expectMainLine("h6f1");
  await page.goto(full);
  await expect(page.getByLabel("Comment", { exact: true })).toHaveValue("勝ち & 100% #1?");
  await expect(page.locator(".variation [aria-current=true]")).toContainText("f1");

  await page.goto(`${app.server.url}#/analyse?game=f5&at=a1`);
  await expect(page.getByRole("alert")).toContainText("not in its game");
  await app.expectMainLine("h6f1");
});

test(
  "links point to the site that the settings name",
  { tag: "@server" },
  async ({ app, page }) => {
    await app.open("analyse");
    await app.play("f5");
    await app.press("Settings");
    await page.getByLabel("Site for shared links").fill("club.example/kaeshi");
    await expect(app.dialog).toContainText("This is not a web address");
    await page.keyboard.press("Escape");
    expect(await app.copy("Link to this game")).toBe(`${app.server.url}#/analyse?game=f5`);
    await app.press("Settings");
    await page.getByLabel("Site for shared links").fill("https://club.example/kaeshi/#/play");
    await page.reload();
    expect(await app.copy("Link to this game")).toBe(
      "https://club.example/kaeshi/#/analyse?game=f5",
    );
  },
);
