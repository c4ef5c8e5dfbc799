// Measures the site as a player meets it. KAESHI_WTHOR names a folder of WTHOR's files.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type App, expect, FULL_GAME, test } from "../tests/app";
import { isBook, type Site } from "../tests/site";

const VISITS = 5;
const SLICE = 5;
const WTHOR = process.env["KAESHI_WTHOR"];

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

/** Pages that several processes share count in proportion. */
function memoryOf(pid: number): number {
  return (
    1024 * Number(/^Pss: *(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1])
  );
}

/**
 * Lets the browser's processes run for only a part of the time, until the signal. Chromium's own
 * throttle would leave out the workers, where the engine runs.
 */
async function slowDown(site: Site, factor: number, signal: AbortSignal): Promise<void> {
  const ids = (await site.processes()).map(({ id }) => id);
  const sendAll = (name: string): void =>
    ids.filter((id) => existsSync(`/proc/${id}`)).forEach((id) => process.kill(id, name));
  while (factor > 1 && !signal.aborted) {
    const start = performance.now();
    await setTimeout(SLICE);
    sendAll("SIGSTOP");
    await setTimeout((factor - 1) * (performance.now() - start));
    sendAll("SIGCONT");
  }
}

async function timeFirstGraph(app: App, slowdown: number): Promise<number> {
  const { page } = await app.newTab();
  // This starts the site's process, so that it is slowed too.
  await page.goto(`${app.server.url}icon.svg`);
  await page.addInitScript(() => localStorage.clear());
  const shown = new AbortController();
  const slowed = slowDown(app.server as Site, slowdown, shown.signal);
  await page.goto(`${app.server.url}#/review?game=${FULL_GAME}`, { waitUntil: "commit" });
  const shownAt = await page.waitForFunction(
    () => document.querySelector(".graph-plot[aria-valuemax='60']") && performance.now(),
  );
  shown.abort();
  await slowed;
  const time = Math.round(Number(await shownAt.jsonValue()));
  await page.close();
  return time;
}

test("a first visit, and later ones offline", async ({ app, page }) => {
  const site = app.server as Site;
  site.breaksOff = isBook;
  await app.open("analyse");
  await page.locator(".square-score").first().waitFor();
  const sent = site.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`before the first score, from a host that does not compress: ${megabytes(sent)}`);
  console.log(`the same files, gzipped: ${megabytes(site.gzippedBytesSent())}`);
  site.breaksOff = () => false;
  await app.press("Settings");
  await expect(app.dialog).toContainText("Ready to work with no network");
  const files = readdirSync(site.folder, { recursive: true, encoding: "utf8" });
  const sizes = files.map((name) => statSync(join(site.folder, name)).size);
  console.log(`the whole site: ${megabytes(sizes.reduce((sum, size) => sum + size))}`);
  await page.close();
  await site.kill();
  for (const slowdown of [1, 4]) {
    const times = [];
    for (let i = 0; i < VISITS; i++) times.push(await timeFirstGraph(app, slowdown));
    console.log(`offline, at 1/${slowdown} speed, link to first graph: ${times.join(", ")} ms`);
  }
  await site.start();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("memory in a review", async ({ app, page }) => {
    await app.open(`review?game=${FULL_GAME}`, "normal");
    await page.getByRole("slider").waitFor();
    let most = 0;
    while (await app.button("Stop").isVisible()) {
      most = Math.max(most, ...(await (app.server as Site).renderers()).map(memoryOf));
      await page.waitForTimeout(250);
    }
    console.log(`the tab's process, at its largest: ${megabytes(most)}`);
  });
});

test("importing WTHOR", async ({ app, page }) => {
  test.skip(!WTHOR, "KAESHI_WTHOR is not set");
  const files = readdirSync(WTHOR ?? "").filter((name) => /\.(wtb|jou|trn)$/i.test(name));
  await app.open("archive");
  const start = Date.now();
  await page.locator(".import input").setInputFiles(files.map((name) => join(WTHOR ?? "", name)));
  const report = page.locator(".import-report strong");
  await expect(report).toHaveText(/^Added/, { timeout: 170_000 });
  console.log(`${(Date.now() - start) / 1000} s. ${await report.innerText()}`);
});
