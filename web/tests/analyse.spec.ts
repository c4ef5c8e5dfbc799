import type { Page } from "@playwright/test";
import type { Prediction } from "../src/engine/people";
import type { Search } from "../src/engine/search";
import { START } from "../src/game/board";
import { expect, FORTY_EMPTIES, FULL_GAME, SEVEN_EMPTIES, test } from "./app";
import { kaeshi } from "./server";

/** White is lost by 6 discs. */
const LOST = "O-XXX---OOOXXXOOOOXOXOOOOXXOXXOO-XXOXOOO-XOOXX---OOOOOX-OOOOXX-X O";

test("every legal square gets a score, and proved ones are marked", async ({ app, page }) => {
  await app.open("analyse");
  for (const square of ["d3", "c4", "f5", "e6"]) {
    await expect(app.square(square)).toHaveAccessibleName(/legal move, [+−]?\d+\.\d, depth \d+/);
  }
  await expect(page.locator(".exact")).toHaveCount(0);

  await app.paste(SEVEN_EMPTIES);
  const scores = { f1: "+4", a7: "−2", h7: "−8", h6: "−10", a5: "−12", a6: "−18" };
  for (const [square, score] of Object.entries(scores)) {
    await expect(app.square(square).locator(".exact b")).toHaveText(score);
  }
  await expect(page.getByText("Solved: perfect play")).toBeVisible();
});

test("the best line is previewed without entering the game", async ({ app, page }) => {
  await app.open("analyse");
  await app.paste(SEVEN_EMPTIES);
  await expect(page.getByText("Solved: perfect play")).toBeVisible();
  await page.locator(".engine .line span").nth(1).hover();
  await expect(page.locator(".line-step")).toHaveCount(2);
  await expect(app.square("f1")).toHaveAccessibleName("f1, White, move 1 of the best line");
  await page.mouse.move(0, 0);
  await app.expectBoard(SEVEN_EMPTIES);
  await app.expectMainLine("");
  await app.press("Best line");
  await expect(app.square("f1")).toHaveAccessibleName(/empty.*move 1 of the best line/);
});

test("overlays show move numbers, stable discs and regions", async ({ app }) => {
  await app.open();
  await app.review(FULL_GAME.slice(0, 106));
  await app.go("Analyse");
  await app.press("Numbers", "Stable", "Regions");
  await expect(app.square("a8")).toHaveAccessibleName("a8, White, stable, move 12");
  await expect(app.square("b5")).toHaveAccessibleName("b5, Black, move 9");
  await expect(app.square("a6")).toHaveAccessibleName(/odd region of 3/);
  await expect(app.square("h7")).toHaveAccessibleName(/even region of 2/);
});

test("variations: the main line is kept, promoted over and restored", async ({ app, page }) => {
  await app.open("analyse");
  await app.play("f5d6c3");
  await app.press("Previous move", "Previous move");
  await app.play("f6");
  expect(await app.copy("Moves to here")).toBe("f5f6");
  await app.expectMainLine("f5d6c3");

  await page.getByLabel("Comment", { exact: true }).fill("The diagonal opening");
  await expect(page.locator(".variation")).toContainText("The diagonal opening");
  await app.press("Make main line");
  await app.expectMainLine("f5f6");
  await expect(page.locator(".variation .name")).toHaveText(["d6", "c3"]);
  await app.press("Delete from here");
  await app.expectMainLine("f5d6c3");
  await app.press(/^Undo: /);
  await app.expectMainLine("f5f6");
});

test(
  "solve proves a position that analysis has left open",
  { tag: "@server" },
  async ({ app, page }) => {
    // The engine never hears of the analysis, so only the solve can prove anything.
    await page.routeWebSocket(/engine/, (socket) => {
      const engine = socket.connectToServer();
      socket.onMessage((message) => String(message).includes('"analyze"') || engine.send(message));
    });
    await app.open("analyse");
    await app.paste(SEVEN_EMPTIES);
    await app.expectBoard(SEVEN_EMPTIES);
    await app.press("Solve");
    await expect(page.locator(".engine-score .exact")).toHaveText("+4");
    await expect(app.square("f1")).toHaveAccessibleName(/\+4, proved, best/);
  },
);

test("looks hung: a 40-empty solve shows progress, stops, and proves nothing", async ({
  app,
  page,
}) => {
  await app.open();
  await app.review(FORTY_EMPTIES);
  await app.go("Analyse");
  await app.press("Solve");
  await expect(page.getByText("Solving 40 empties")).toBeVisible();
  const effort = page.getByText(/nodes · /);
  await expect(effort).not.toHaveText(await effort.innerText());
  await app.press("Stop");
  await app.expectWorking(false);
  await expect(page.locator(".engine .exact, .square-score.exact")).toHaveCount(0);
});

test("stop ignored: endless analysis stops, and the next request is answered", async ({ app }) => {
  await app.open("analyse", "deep");
  await app.press("Stop", "Think on");
  await app.expectWorking(true);
  await app.press("Best line", "Stop");
  await app.expectWorking(false);
  await app.paste(SEVEN_EMPTIES);
  await expect(app.square("f1")).toHaveAccessibleName(/\+4, proved/);
});

/** Stands in for the engine, to deliver results in an order of the test's choosing. */
async function scriptedEngine(page: Page) {
  const ids: number[] = [];
  let send: (message: string) => void;
  await page.routeWebSocket(/engine/, (socket) => {
    send = (message) => socket.send(message);
    socket.onMessage((text) => {
      const { id, type } = JSON.parse(String(text));
      if (type === "analyze") ids.push(id);
    });
  });
  return async (request: number, move: string, score: number, depth: number) => {
    await expect.poll(() => ids.length).toBeGreaterThan(request);
    const lines: Search["lines"] = [
      { move, score, depth, proof: "estimate", confidence: 100, pv: [move] },
    ];
    send(
      JSON.stringify({
        id: ids[request],
        progress: { lines, proof: "estimate", nodes: 1, seconds: 0 },
      }),
    );
  };
}

test(
  "late result: a shallower or older one is dropped",
  { tag: "@server" },
  async ({ app, page }) => {
    const report = await scriptedEngine(page);
    await app.open("analyse");
    await report(0, "f5", 1, 12);
    await report(0, "f5", 9, 3);
    await report(0, "d3", -1, 3);
    await expect(app.square("d3")).toContainText("−1.0");
    await expect(app.square("f5")).toContainText("+1.0");

    await app.play("f5");
    await report(0, "e6", 30, 20);
    await report(1, "d6", 2, 4);
    await expect(page.locator(".square-score b")).toHaveText(["+2.0"]);

    await app.press("Previous move");
    await app.expectBoard(START);
    await report(2, "f5", 7, 1);
    await report(2, "c4", -2, 1);
    await expect(page.locator(".square-score b")).toHaveText(["−1.0", "−2.0", "+1.0"]);
  },
);

test("a position's difficulty follows the scores on the page", async ({ app, page }) => {
  // The prediction's own short search misjudges these moves by several discs.
  const game =
    "f5d6c4d3c3f4c5b3c2e3d2c6b4b5f2e2f3c1e1d1c7f1b6c8a5a4a3d7e6g1a6g5h5g6g4h6g3h4h3e7f6h2e8d8";
  const predicted = (depth: string): string => {
    const printed = kaeshi(["predict", game, "--depth", depth, "--json"]);
    const { find_chance, expected_loss } = JSON.parse(printed) as Prediction;
    const loss = expected_loss.toFixed(1);
    return `${Math.round(100 * find_chance)}% find a good move. The average loss is ${loss} discs.`;
  };
  expect(predicted("8")).not.toBe(predicted("16"));
  await app.open();
  await app.review(game);
  await app.go("Analyse");
  await app.press("What people play");
  await expect(page.locator(".people")).toContainText(predicted("16"));
});

test("people's moves, difficulty and best try are the program's, and analysis goes on", async ({
  app,
  page,
}) => {
  const card = page.getByRole("region", { name: "What people play" });
  const expectAsProgram = async (level: string): Promise<void> => {
    const printed = kaeshi(["predict", LOST, "--level", level, "--practical-try", "--json"]);
    const { moves, find_chance, practical_try } = JSON.parse(printed) as Prediction;
    const percent = (chance = NaN): string => `${Math.round(100 * chance)}%`;
    await expect(card).toContainText(`${moves[0]?.move} ${percent(moves[0]?.chance)}`);
    await expect(card).toContainText(`${percent(find_chance)} find a good move`);
    await expect(card).toContainText(`Best practical try: ${practical_try?.move}`);
    await expect(app.square(practical_try?.move ?? "")).toHaveAccessibleName(/practical try/);
  };
  await app.open("analyse", "deep");
  await app.paste(LOST);
  await app.button("What people play").dblclick();
  await expectAsProgram("5");
  await page.getByLabel("Their strength").selectOption("2 · Novice");
  await page.reload();
  await expectAsProgram("2");

  await app.menu("New game");
  await card.locator(".chances button").first().click();
  await expect(app.mainLine).toHaveCount(1);
  await app.expectWorking(true);
  await page.getByLabel("Their strength").selectOption("7 · Master");
  await expect(card.locator(".chances button")).toHaveCount(3);
  await app.expectWorking(true);
});
