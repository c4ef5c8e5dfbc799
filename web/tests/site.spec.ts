// What only the site does. Every other file's tests run against it too.

import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { App, ENDING, expect, FORTY_EMPTIES, test as base, WIPE_OUT } from "./app";
import { isBook, Site, SITE_FOLDER } from "./site";

const NEXT_VERSION = "app-0000000000000000";

// These tests break and change their host, so each has its own.
const test = base.extend<{ site: Site }>({
  site: async ({ browser }, use) => {
    const site = new Site(browser);
    await site.start();
    await use(site);
    await site.dispose();
  },
  app: async ({ page, site }, use) => {
    const faults: Error[] = [];
    page.context().on("weberror", (error) => faults.push(error.error()));
    await use(new App(page, site));
    expect(faults).toEqual([]);
  },
});

const isPiece = (path: string): boolean => path.startsWith("data-");
const isIsolated = (page: Page): Promise<boolean> => page.evaluate(() => crossOriginIsolated);
const mainScript = (page: Page): ReturnType<Page["locator"]> => page.locator("link#main");

/** The same site under another version's name. */
function nextVersion(folder: string): string {
  cpSync(SITE_FOLDER, folder, { recursive: true });
  const version = readdirSync(folder).find((name) => name.startsWith("app-")) ?? "";
  renameSync(join(folder, version), join(folder, NEXT_VERSION));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(version, NEXT_VERSION));
  }
  return folder;
}

async function expectReview(app: App): Promise<void> {
  await app.review(ENDING);
  await expect(app.page.getByText("Every move is proved")).toBeVisible();
}

async function expectSaved(app: App, titles: string[]): Promise<void> {
  await app.go("Archive");
  await app.choose("Show", "My games");
  await expect(app.page.locator(".saved-games strong")).toHaveText(titles);
}

async function expectSetting(app: App, words: string | RegExp): Promise<void> {
  await app.press("Settings");
  await expect(app.dialog).toContainText(words);
  await app.page.keyboard.press("Escape");
}

test("a link opens on a first visit, with threads, after at most 9 MB gzipped", async ({
  page,
  site,
}) => {
  site.breaksOff = isBook;
  await page.goto(`${site.url}#/review?game=${WIPE_OUT}`);
  await expect(page.getByRole("slider", { name: "Score graph" })).toBeVisible();
  expect(await isIsolated(page)).toBe(true);
  expect(site.gzippedBytesSent()).toBeLessThan(9e6);
  const files = readdirSync(SITE_FOLDER, { recursive: true, encoding: "utf8" });
  const sizes = files.map((file) => statSync(join(SITE_FOLDER, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(20e6);
});

test("after one visit it installs, and works with no network", async ({ app, page, site }) => {
  await app.open();
  await expectSetting(app, "Ready to work with no network");
  const session = await page.context().newCDPSession(page);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: "standalone", start_url: "./" });
  await site.kill();
  const later = await app.newTab();
  await page.close();
  await later.open();
  await expectReview(later);
  await later.saveAs("At the venue");
  await expectSaved(later, ["At the venue"]);
});

test("the board works during a download, which carries on after a break", async ({
  app,
  page,
  site,
}) => {
  site.breaksOff = (path) => isPiece(path) && site.sent.filter((s) => isPiece(s.path)).length > 5;
  await app.open("analyse");
  await expect(page.getByRole("alert")).toContainText("download was interrupted");
  await app.play("f5");
  site.breaksOff = () => false;
  await expect(app.square("d6").locator(".square-score")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  const pieces = site.sent.map(({ path }) => path).filter(isPiece);
  expect(pieces).toEqual([...new Set(pieces)]);
});

test("a book that comes late is used, and a save waits for it", async ({ app, page, site }) => {
  site.breaksOff = isBook;
  await app.open("analyse");
  await app.play("f5");
  await expect(app.square("d6").locator(".square-score")).toBeVisible();
  await expect(page.getByText(/^Book: /)).toBeHidden();
  const saved = app.saveAs("Early");
  await expect(app.dialog).toBeVisible();
  site.breaksOff = () => false;
  await saved;
  await expect(page.getByText(/^Book: /)).toBeVisible();
  await expectSaved(app, ["Early"]);
  await app.go("Review");
  await app.review("f5f4");
  await expect(page.getByText("by the book").first()).toBeVisible();
});

test("Openings says that it waits for the book", async ({ app, page, site }) => {
  const deepen = app.button("Deepen the book here");
  site.stalls = isBook;
  await app.open("analyse");
  await app.go("Openings");
  await expect(page.getByText("Loading the opening book…")).toBeVisible();
  await expect(deepen).toBeDisabled();
  site.release();
  await expect(deepen).toBeEnabled();
  await expect(page.getByText("Loading the opening book…")).toBeHidden();
});

test("an update waits until it is whole and alone, and keeps the data", async ({
  app,
  page,
  site,
}, info) => {
  await app.open();
  await expectReview(app);
  await app.saveAs("Before the update");
  site.folder = nextVersion(info.outputPath("next"));
  site.sent.length = 0;

  let broken = false;
  site.breaksOff = (path) => path.endsWith("/engine.js") && (broken = true);
  await page.reload();
  await expect.poll(() => broken).toBe(true);
  const isInstalling = async (): Promise<boolean> =>
    !!(await navigator.serviceWorker.ready).installing;
  await expect.poll(() => page.evaluate(isInstalling)).toBe(false);
  await expect(page.getByText("A new version is ready")).toBeHidden();

  site.breaksOff = () => false;
  const second = await app.newTab();
  await second.open();
  await expect(page.getByText("A new version is ready")).toBeVisible();
  await app.press("Reload");
  await expectSaved(app, ["Before the update"]);
  await expect(mainScript(page)).not.toHaveAttribute("href", `${NEXT_VERSION}/main.js`);

  await second.page.close();
  await site.kill();
  await app.press("Reload");
  await expect(mainScript(page)).toHaveAttribute("href", `${NEXT_VERSION}/main.js`);
  await expectSaved(app, ["Before the update"]);
  expect(site.sent.filter(({ path }) => isPiece(path))).toEqual([]);
});

test("two tabs save to one archive", async ({ app }) => {
  await app.open();
  const second = await app.newTab();
  await second.open();
  await expectReview(app);
  await app.saveAs("First");
  await second.review(WIPE_OUT);
  await second.saveAs("Second");
  await expectSaved(app, ["Second", "First"]);
});

test("a review rests while the page is hidden, and then goes on", async ({ app, page }) => {
  const setHidden = (value: boolean): Promise<unknown> =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.open("", "deep");
  await app.review(FORTY_EMPTIES);
  await setHidden(true);
  await app.expectWorking(false);
  await setHidden(false);
  await expect(app.button("Stop")).toBeVisible();
  await app.expectWorking(true);
});

test("a full disk is reported, and what was saved stays", async ({ app, page, site }) => {
  await app.open();
  await expectReview(app);
  await app.saveAs("In time");
  const session = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.reload();
  await app.paste(WIPE_OUT);
  await app.expectMainLine(WIPE_OUT);
  await app.go("Analyse");
  await page.getByLabel("Comment", { exact: true }).fill("Long. ".repeat(1500));
  await app.press("Save to my games", "Save");
  await expect(page.getByRole("alert")).toContainText("full");
  await page.keyboard.press("Escape");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await expectSaved(app, ["In time"]);
});

test("a browser that is too old is told so", async ({ page, site }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText(/too old.*Safari 17\.5.*ブラウザー/s);
  expect(site.sent.filter(({ path }) => isPiece(path))).toEqual([]);
});

test("over plain HTTP it thinks on one core, stops, and warns that nothing is kept", async ({
  app,
  page,
  site,
}) => {
  // playwright.config.ts gives this name to the loopback address, which itself counts as secure.
  site.url = site.url.replace("127.0.0.1", "club.test");
  await app.open("analyse", "deep");
  expect(await isIsolated(page)).toBe(false);
  await expect(page.getByRole("alert")).toContainText("cannot keep saved games");
  await expectSetting(app, /Needs the network.*one core/);
  await app.openFile(FORTY_EMPTIES);
  await app.press("Stop");
  await app.go("Analyse");
  await app.press("Solve");
  await app.expectWorking(true);
  await app.press("Stop");
  await app.expectWorking(false);
  await app.saveAs("For now");
  await expectSaved(app, ["For now"]);
});
