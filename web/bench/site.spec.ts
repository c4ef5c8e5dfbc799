// Measures the site as a player meets it. KAESHI_WTHOR names a folder of WTHOR's files.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, FULL_GAME, test } from "../tests/app";
import type { Site } from "../tests/site";

const VISITS = 5;
const WTHOR = process.env["KAESHI_WTHOR"];

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

/** Pages that several processes share count in proportion. */
function memoryOf(pid: number): number {
  return (
    1024 * Number(/^Pss: *(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1])
  );
}

test("a first visit, and later ones offline", async ({ app, page }) => {
  const site = app.server as Site;
  await app.open("analyse");
  await page.locator(".square-score").first().waitFor();
  const sent = site.sent.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`before the first score, from a host that does not compress: ${megabytes(sent)}`);
  await page.close();
  await site.kill();
  const times = [];
  for (let i = 0; i < VISITS; i++) {
    const { page: later } = await app.newTab();
    await later.addInitScript(() => localStorage.clear());
    await later.goto(`${site.url}#/review?game=${FULL_GAME}`, { waitUntil: "commit" });
    const shownAt = await later.waitForFunction(
      () => document.querySelector(".graph-plot[aria-valuemax='60']") && performance.now(),
    );
    times.push(Math.round(Number(await shownAt.jsonValue())));
    await later.close();
  }
  console.log(`offline, from the link to the first whole graph: ${times.join(", ")} ms`);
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
