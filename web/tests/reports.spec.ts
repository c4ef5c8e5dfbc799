import type { Locator } from "@playwright/test";
import axe from "axe-core";
import { play } from "../src/game/board";
import { expectLargeTargets, expectUsable } from "./access";
import { type App, ENDING, expect, FULL_GAME, SEVEN_EMPTIES } from "./app";
import { figures, openShelf, openWithGames, test } from "./archive";

const ANN = "<i>Ann</i>";

/** As White, Ann throws a win away with h6 in each, and loses 22 discs in all. */
function endings(count: number): string {
  const game = (_: unknown, i: number): string =>
    JSON.stringify({
      format: "kaeshi-game",
      version: 1,
      start: SEVEN_EMPTIES,
      moves: ENDING.slice(-14).match(/../g),
      black: { name: `Rival ${i + 1}` },
      white: { name: ANN },
      date: String(2011 + i),
    });
  return Array.from({ length: count }, game).join("\n");
}

const part = (app: App, name: string): Locator => app.page.getByRole("region", { name });

async function showReportOn(app: App, player: string): Promise<void> {
  await app.press("See the report");
  await app.page.getByLabel("Player").selectOption(player);
}

async function reviewFile(app: App, content: string): Promise<void> {
  await app.openFile(content);
  await app.press("Review all");
  await app.button("Start reviewing").dblclick();
}

test("a file is reviewed, each figure opens its games, and the mistakes reach Practice", async ({
  own: app,
  page,
}) => {
  await app.open();
  await reviewFile(app, endings(6));
  await page.getByText("All the games are reviewed.").waitFor();
  await showReportOn(app, ANN);
  const losses = part(app, "Discs lost per game").getByRole("row", { name: /^All games/ });
  await expect(losses.getByRole("button")).toHaveText([
    /6 games · \+0 =0 −6/,
    "0.0",
    "0.0",
    "22.0",
    "22.0",
  ]);
  await expect(part(app, "Positions that recur")).toContainText("6 games, 84.0 discs lost");
  await part(app, "Trend").getByRole("button").first().click();
  await expect(app.dialog.getByRole("listitem").first()).toContainText("Against Rival 1");
  await app.keys("Escape");
  await page.getByLabel("From year").fill("2015");
  await app.press("2 End", /Against Rival 6/);
  await app.expectBoard(play(SEVEN_EMPTIES, "h6"));

  await page.goBack();
  await page.reload();
  await expect(losses).toContainText("2 games");
  await app.press("This is me");
  await app.go("Practice");
  await expect(figures(app, "My mistakes")).toHaveText(["2", "0", "2"]);

  await reviewFile(app, endings(6));
  await expect(page.getByText("These games are already reviewed.")).toBeVisible();
  await openShelf(app, "My games");
  await expect(page.locator(".saved-games li")).toHaveCount(6);
});

test("a coach is offered the players' reports, and can disown their games at once", async ({
  own: app,
  page,
}) => {
  await app.open();
  await reviewFile(app, endings(3));
  await page.getByText("All the games are reviewed.").waitFor();
  await app.press("See the report", `${ANN} · 3 games`);
  await expect(part(app, "Discs lost per game")).toContainText("3 games");

  await app.go("Practice");
  const waiting = page.getByText("3 saved games are waiting");
  await waiting.waitFor();
  await app.press("Choose my side in each game");
  await app.button("Choose Neither for the 3 undecided games").dblclick();
  await expect(app.dialog.getByRole("radio", { name: "Neither", checked: true })).toHaveCount(3);
  await expect(waiting).toBeHidden();
});

test(
  "Practice does not count its cards again after every game",
  { tag: "@server" },
  async ({ own: app, page }) => {
    let counts = 0;
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => {
        if (payload.includes("practice_status")) counts++;
      }),
    );
    await app.open("practice");
    await reviewFile(app, endings(24));
    await page.getByText("24 saved games are waiting").waitFor();
    expect(counts).toBeLessThan(12);
  },
);

test("reviewing goes on after a reload and in another tab, and can be paused", async ({
  own: app,
  page,
}) => {
  const games = [20, 22, 24].map((plies) => FULL_GAME.slice(0, 2 * plies));
  await app.open("archive", "deep");
  await reviewFile(app, games.join("\n"));
  await expect(page.locator(".queue")).toContainText("Reviewing 3 games left");
  await page.reload();
  await app.expectWorking(true);
  const other = await app.newTab();
  await other.open("archive");
  await other.press("Pause");
  await expect(page.locator(".queue")).toContainText("Paused");
  await app.expectWorking(false);

  await other.press("Settings");
  await other.choose("Thinking time", "Quick");
  await other.keys("Escape");
  await app.press("Resume");
  await page.close();
  await other.page.getByText("All the games are reviewed.").waitFor();
  await openShelf(other, "My games");
  await expect(other.page.locator(".saved-games li")).toHaveText(Array(3).fill(/reviewed/));
});

test("a search is reviewed, gives way to the board's game, and can be cancelled", async ({
  own: app,
  page,
}) => {
  await app.open("", "deep");
  await openWithGames(app);
  await page.getByLabel("Player").fill("Ann");
  await page.getByRole("heading", { name: "3 games" }).waitFor();
  await app.press("Review all", "Start reviewing");
  await page.locator(".queue").waitFor();
  await app.review(ENDING);
  await app.go("Archive");
  await expect(page.locator(".queue")).toContainText("3 games left");
  await app.press("Cancel the rest");
  await expect(page.locator(".queue")).toBeHidden();
  await app.expectWorking(false);
  await openShelf(app, "My games");
  await app.press("Review all", "Start reviewing");
  await expect(page.locator(".queue")).toContainText("Reviewing 3 games left");
  await app.press("Cancel the rest");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" });

  test("the report fits, and axe finds nothing serious", async ({ own: app, page }) => {
    await app.open();
    await reviewFile(app, endings(6));
    await page.getByText("All the games are reviewed.").waitFor();
    await showReportOn(app, ANN);
    await part(app, "Trend").waitFor();
    await page.evaluate(axe.source);
    await expectUsable(page, "the report");
    await expectLargeTargets(page, "the report");
  });
});
