import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Server } from "./server";
import { Site } from "./site";

export const WIPE_OUT = "e6f4e3f6g5d6e7f5c5";
export const EARLY_PASS = "e6f6g6g7g8h6c3f8g5h8";
export const FULL_GAME =
  "e6f4g3c6c5c4b7d6b5c7b8a8b4c8d7h2f5g4e8e7h4a3g5f3b3d3f8f7f6a2f2g2b6h3c3a4d2c2c1g7b2a1e2h5e3d1" +
  "e1d8h8g8h1g1g6h6f1a6h7a7a5b1";
/** FULL_GAME after 53 moves. */
export const SEVEN_EMPTIES = "O-XXX-OXOOOXXOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX O";
/** The last seven moves of FULL_GAME, whose review is exact at once. */
export const ENDING = `${SEVEN_EMPTIES} h6f1a6h7a7a5b1`;
export const FORTY_EMPTIES = FULL_GAME.slice(0, 40);
/** Level after eight moves, though both sides lost on the way. */
export const XOT_LIKE = "f5f4c3c4g3e6d6g4";

/** The page, in a user's terms. */
export class App {
  constructor(
    readonly page: Page,
    readonly server: Server | Site,
  ) {}

  async open(view = "", effort = "quick"): Promise<void> {
    await this.page.addInitScript(
      (value) => {
        localStorage["kaeshi.settings"] ??= JSON.stringify({ version: 1, value });
      },
      { effort },
    );
    await this.page.goto(`${this.server.url}#/${view}`);
    if (this.server instanceof Site) await this.engineLoaded();
  }

  /** On the site, this also waits out the reload of a first visit. */
  async engineLoaded(): Promise<void> {
    await this.page.locator("body:has(main):not(:has(.loading))").waitFor({ timeout: 120_000 });
  }

  async newTab(): Promise<App> {
    return new App(await this.page.context().newPage(), this.server);
  }

  button = (name: string | RegExp): Locator => this.page.getByRole("button", { name, exact: true });
  square = (name: string): Locator => this.page.locator(`[data-square=${name}]`);
  get status(): Locator {
    return this.page.locator(".scoreboard").getByRole("status");
  }
  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }
  get mainLine(): Locator {
    return this.page.locator(".move-list > .move .name");
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async keys(...names: string[]): Promise<void> {
    for (const name of names) await this.page.keyboard.press(name);
  }

  async choose(group: string, name: string): Promise<void> {
    await this.page.getByRole("group", { name: group }).getByLabel(name, { exact: true }).check();
  }

  async go(view: string): Promise<void> {
    await this.page.getByRole("link", { name: view }).click();
    await expect(this.page).toHaveTitle(`${view} · Kaeshi`);
  }

  async menu(item: string): Promise<void> {
    await this.press("Board and game", item);
  }

  async play(moves: string): Promise<void> {
    for (const move of moves.match(/../g) ?? []) {
      await this.square(move).and(this.page.locator(".legal")).click();
    }
  }

  async paste(text: string): Promise<void> {
    await this.page.bringToFront();
    await this.page.evaluate((content) => navigator.clipboard.writeText(content), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  /** Pastes a game, and waits for its review to be on the page. */
  async review(text: string): Promise<void> {
    await this.paste(text);
    await expect(this.page.getByRole("slider", { name: "Score graph" })).toBeVisible();
  }

  async openFile(content: Buffer | string): Promise<void> {
    await this.press("Open");
    const file = { name: "games", mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.dialog.locator("input[type=file]").setInputFiles(file);
  }

  async copy(what: string): Promise<string> {
    await this.press("Share", `Copy: ${what}`);
    await expect(this.dialog.getByText("Copied")).toBeVisible();
    await this.page.keyboard.press("Escape");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(button: string): Promise<Buffer> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await file.path());
  }

  async save(format: string): Promise<Buffer> {
    await this.press("Share");
    await this.choose("Download the game", format);
    const content = await this.download("Download");
    await this.page.keyboard.press("Escape");
    return content;
  }

  async saveAs(title: string): Promise<void> {
    await this.press("Save to my games");
    await this.page.getByLabel("Title").fill(title);
    await this.press("Save");
    await this.page.getByText("Saved.").waitFor();
  }

  async expectBoard(board: string): Promise<void> {
    await expect(this.page.getByRole("grid")).toHaveAttribute("data-board", board);
  }

  async expectMainLine(moves: string): Promise<void> {
    await expect(this.mainLine).toHaveText(moves.match(/pass|../g) ?? []);
  }

  async expectWorking(working: boolean): Promise<void> {
    await expect.poll(() => this.server.isWorking(), { intervals: [0] }).toBe(working);
  }
}

export interface Options {
  /** Where the page comes from. */
  target: "server" | "site";
  serverFlags: string[];
  siteCores: number;
}

export const test = base.extend<{ app: App }, Options & { server: Server | Site }>({
  target: ["server", { scope: "worker", option: true }],
  serverFlags: [["--threads", "1", "--hash", "16"], { scope: "worker", option: true }],
  siteCores: [1, { scope: "worker", option: true }],
  server: [
    async ({ target, serverFlags, browser }, use) => {
      const server = target === "site" ? new Site(browser) : new Server(serverFlags);
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],
  app: async ({ page, server, siteCores }, use) => {
    const faults: string[] = [];
    page.context().on("weberror", (error) => faults.push(String(error.error())));
    page.context().on("request", (request) => {
      const isOwn = new URL(request.url()).origin === new URL(server.url).origin;
      if (!isOwn) faults.push(request.url());
    });
    // As the server has one thread. Endless analysis would otherwise take every core from the page.
    await page.context().addInitScript((cores) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
    }, siteCores);
    await use(new App(page, server));
    expect(faults, "script errors and requests to other sites").toEqual([]);
  },
});

export { expect };
