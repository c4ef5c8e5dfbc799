import { expect } from "./app";
import {
  drop,
  foundGames,
  GAMES,
  NAMES,
  openWithGames,
  PLAYERS,
  test,
  wthorNames,
} from "./archive";

const SATOS = wthorNames(20, ["???", "Sato Ann", "Sato Bob", "Lévy Éric"]);

test("a damaged name file is refused, and an outdated one is warned of", async ({
  own: app,
  page,
}) => {
  await app.open("archive");
  const report = page.locator(".import-report");
  await drop(page, { "WTHOR.JOU": NAMES["WTHOR.JOU"].subarray(0, 60) });
  await expect(report).toHaveText(/^WTHOR.JOU: the file is damaged: it holds 2 names, .* says 4$/);
  await drop(page, { "WTHOR.JOU": NAMES["WTHOR.TRN"] });
  await expect(report).toHaveText("WTHOR.JOU: this is not WTHOR's list of players");
  await drop(page, NAMES);
  await drop(page, { "WTHOR.JOU": wthorNames(20, PLAYERS.slice(0, 3)) });
  await expect(report).toContainText("Players’ names read: 3.");
  await expect(report).toContainText("WTHOR.JOU: it may be outdated");
  await page.reload();
  await drop(page, GAMES);
  await expect(report).toContainText("WTHOR.JOU is older than the games, so 2 of them lack names");
});

test("a search says whom it counted and what it ignored, and outlives a reload", async ({
  own: app,
  page,
}) => {
  await openWithGames(app, { "WTHOR.JOU": SATOS });
  const notes = page.locator(".filter-notes");
  const merged =
    "'sato' stands for 2 names, which are counted together: Sato Ann (3), Sato Bob (3)";
  await page.getByLabel("Player").fill("lev");
  await expect(notes).toHaveText("'lev' stands for Lévy Éric");
  await expect(foundGames(page)).toHaveCount(2);
  await page.getByLabel("From year").fill("21");
  await page.getByLabel("To year").fill("202");
  await page.reload();
  await expect(notes).toContainText("the year 21 is taken for 2021");
  await expect(notes).toContainText("“202” is not a year, so it is ignored");
  await expect(foundGames(page)).toHaveCount(1);

  await page.getByLabel("Player").fill("sato");
  await expect(notes).toContainText(merged);
  await app.go("Openings");
  await expect(notes).toHaveText(merged);
  await app.choose("Show", "One opponent");
  await expect(notes).toHaveText(merged);
});

test("a WTHOR file opens with its name files or the archive's, and its list is kept", async ({
  own: app,
  page,
}) => {
  const games = { "WTH_2020.wtb": GAMES["WTH_2020.wtb"] };
  const rows = app.dialog.locator(".game-list > button");
  await app.open();
  await drop(page, games);
  await expect(app.dialog).toContainText("There is no WTHOR.JOU, so 3 of the games lack names");
  await drop(page, { ...NAMES, "WTHOR.JOU": SATOS, ...games });
  await expect(rows.first()).toContainText("Sato Bob");
  await page.getByLabel("Filter by player").fill("sato-ann (lévy)");
  await expect(rows).toHaveText([/Lévy Éric/]);
  await page.getByLabel("Filter by player").fill("ERI levy cafe");
  await expect(rows).toHaveText([/Lévy Éric/]);

  await page.reload();
  await app.press("Open", "Pick another of the 3 games");
  await expect(page.getByLabel("Filter by player")).toHaveValue("ERI levy cafe");
  await rows.click();
  await expect(page.locator(".scoreboard")).toContainText("Lévy Éric");

  await app.go("Archive");
  await drop(page, NAMES);
  await page.getByText("Now drop the .wtb files.").waitFor();
  await app.go("Review");
  await drop(page, games);
  await expect(rows.nth(1)).toContainText("<b>Eve</b>");
});
