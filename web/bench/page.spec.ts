// Measures what the user waits for, inside the page, with the server as `kaeshi serve` starts it.

import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { FULL_GAME, test } from "../tests/app";

const PASTES = 7;

test.use({ serverFlags: [] });

function report(what: string, milliseconds: number[], target: number): void {
  const sorted = milliseconds.map(Math.round).sort((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)];
  console.log(
    `${what}: median ${median} ms, worst ${sorted.at(-1)} ms of ${sorted.length} (target ${target} ms)`,
  );
}

/** From a move or a paste until the frame that shows its result has been drawn. */
function timeAction(page: Page, action: { move: string } | { paste: string }): Promise<number> {
  return page.evaluate(async (step) => {
    const count = (selector: string): number => document.querySelectorAll(selector).length;
    const shown = (): boolean =>
      "move" in step
        ? count(`[data-square=${step.move}].last`) > 0 &&
          count(".legal:not(:has(.square-score))") === 0
        : count(".graph-plot[aria-valuemax='60']") > 0;
    const start = performance.now();
    if ("move" in step) {
      document.querySelector<HTMLElement>(`[data-square=${step.move}]`)?.click();
    } else {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", step.paste);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }
    do await new Promise(requestAnimationFrame);
    while (!shown());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, action);
}

test("scores after a move", async ({ app, page }) => {
  await app.open("analyse", "normal");
  const times = [];
  for (const move of FULL_GAME.slice(0, -2).match(/../g) ?? []) {
    // The last position's search is under way, as it is when a user moves.
    await page.waitForTimeout(100);
    times.push(await timeAction(page, { move }));
  }
  report("scores on every legal square", times, 150);
});

test("the graph after a paste", async ({ app, page }) => {
  const times = [];
  for (let i = 0; i < PASTES; i++) {
    await app.server.kill();
    await app.server.start();
    await page.addInitScript(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
    await page.goto(app.server.url);
    times.push(await timeAction(page, { paste: FULL_GAME }));
    await app.press("Stop");
  }
  report("the first whole graph, on a new server", times, 1000);
});

test("the size of the page", async ({ app, page }) => {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(app.server.url, { waitUntil: "networkidle" });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`${bodies.length} files, ${Math.round(bytes / 1000)} KB gzipped (target 200 KB)`);
});
