// Random sessions in the real page, with its saved games and its bin, against the plain model.

import fc from "fast-check";
import type { GameRecord } from "../src/game/record";
import { type RecentGame, Versions } from "../src/history/versions";
import { Shelf } from "../src/state/shelf";
import { type App, expect } from "./app";
import { openShelf, test } from "./archive";
import { memoryArea } from "./memory-area";
import {
  boardAfter,
  mainOf,
  outline,
  type RealTab,
  sessions,
  type Study,
  studyIn,
  WEIGHTS,
  World,
} from "./study-model";

class PageTab implements RealTab {
  constructor(readonly app: App) {}

  private async onBoard(): Promise<App> {
    if (!this.app.page.url().endsWith("analyse")) await this.app.go("Analyse");
    return this.app;
  }

  private async shelf(area: "localStorage" | "sessionStorage"): Promise<Shelf> {
    const items = await this.app.page.evaluate((name) => ({ ...window[name] }), area);
    return new Shelf(() => memoryArea(items));
  }

  move = async (square: string) => (await this.onBoard()).keys(...square);
  back = async () => (await this.onBoard()).keys("ArrowLeft");
  remove = async () => (await this.onBoard()).button("Delete from here").dblclick();
  promote = async () => (await this.onBoard()).press("Make main line");
  undo = async () => (await this.onBoard()).keys("ControlOrMeta+z");
  redo = async () => (await this.onBoard()).keys("ControlOrMeta+Shift+Z");
  close = () => this.app.page.close();

  async comment(more: string): Promise<void> {
    const app = await this.onBoard();
    await app.page.getByRole("textbox", { name: "Comment" }).focus();
    await app.keys("End", ...more, "Escape");
  }

  async open(transcript: string): Promise<void> {
    await (await this.onBoard()).paste(transcript);
    await expect(this.app.page).toHaveTitle(/^Review/);
  }

  async reopen(row: number): Promise<void> {
    await this.app.press("Open");
    await this.app.dialog.locator(".recent-games li > button").nth(row).click();
  }

  async reload(): Promise<void> {
    await this.app.page.reload();
    await this.app.engineLoaded();
  }

  async newTab(): Promise<PageTab> {
    const app = await this.app.newTab();
    await app.open("analyse");
    return new PageTab(app);
  }

  async expectShown(study: Study, at: string): Promise<void> {
    const app = await this.onBoard();
    await app.expectBoard(boardAfter(at));
    await app.expectMainLine(mainOf(study));
    const kept = (await this.shelf("sessionStorage")).get("history");
    expect(outline(studyIn((kept as { version: { game: GameRecord } }).version.game))).toBe(
      outline(study),
    );
  }

  async recent(): Promise<RecentGame[]> {
    return new Versions(await this.shelf("localStorage")).recent();
  }

  async expectListed(shelf: string, titles: string[]): Promise<void> {
    await openShelf(this.app, shelf);
    const names = this.app.page.locator(".archive-list strong");
    await expect.poll(async () => (await names.allTextContents()).sort()).toEqual(titles.sort());
  }
}

interface Saved {
  title: string;
  study: Study;
  binned: boolean;
}

/** Every save has a title of its own, and all that was ever saved is on the shelf or in the bin. */
class WorldWithArchive extends World<PageTab> {
  private readonly saved: Saved[] = [];

  private those(binned: boolean): Saved[] {
    return this.saved.filter((game) => game.binned === binned);
  }

  private pick(binned: boolean, choice: number): Saved | undefined {
    const games = this.those(binned);
    return games[choice % games.length];
  }

  async save(): Promise<void> {
    const { app } = this.real;
    const title = `Game ${this.saved.length}`;
    await app.press("Save to my games");
    const offered = await app.page.getByLabel("Title").inputValue();
    if (offered) expect([...this.titles], "it replaces only its own game").toContain(offered);
    await app.page.getByLabel("Title").fill(title);
    await app.keys("Enter");
    await expect(app.dialog).toBeHidden();
    this.saved.push({ title, study: this.study, binned: false });
    this.titles.add(title);
    const replaced = this.saved.find((game) => game.title === offered && !game.binned);
    if (replaced) replaced.binned = true;
    await this.checkArchive();
  }

  async openSaved(choice: number): Promise<void> {
    const game = this.pick(false, choice);
    if (!game) return;
    const at = mainOf(game.study);
    this.change({ ...game.study, end: at || undefined }, at, new Set([game.title]));
    await openShelf(this.real.app, "My games");
    await this.real.app.press(new RegExp(`^${game.title}\\b`));
    await expect(this.real.app.page).toHaveTitle(/^(Review|Analyse)/);
  }

  delete = (choice: number) => this.moveGame(choice, "My games", "Delete");
  restore = (choice: number) => this.moveGame(choice, "Bin", "Restore");

  private async moveGame(choice: number, shelf: string, verb: string): Promise<void> {
    const game = this.pick(shelf === "Bin", choice);
    if (!game) return;
    game.binned = !game.binned;
    await openShelf(this.real.app, shelf);
    const button = this.real.app.button(`${verb} ${game.title}`);
    await button.dblclick();
    await button.waitFor({ state: "detached" });
    await this.checkArchive();
  }

  private async checkArchive(): Promise<void> {
    const titles = (binned: boolean): string[] => this.those(binned).map(({ title }) => title);
    await this.real.expectListed("My games", titles(false));
    await this.real.expectListed("Bin", titles(true));
  }

  async checkEverySavedGame(): Promise<void> {
    while (this.those(true).length > 0) await this.restore(0);
    for (const index of this.saved.keys()) {
      await this.openSaved(index);
      await this.check();
    }
  }
}

const weights = { ...WEIGHTS, save: 4, openSaved: 2, delete: 2, restore: 2 };
const sample = (length: number, seed: number, numRuns: number) =>
  fc.sample(sessions(weights, { minLength: length, maxLength: length }), { seed, numRuns });
// With this seed a short session edits, undoes, saves, deletes, restores, reloads and changes tabs.
const short = sample(12, 41051, 1);
const samples = [...short, ...sample(40, 191, Number(process.env["KAESHI_SESSION_RUNS"] ?? 0))];

for (const [number, actions] of samples.entries()) {
  test(`random session ${number + 1} in the page loses nothing`, async ({ own: app }) => {
    // A hidden tab analyses nothing, which leaves the processor to the page.
    await app.page.context().addInitScript(() => {
      Object.defineProperty(document, "hidden", { value: true });
    });
    await app.open("analyse");
    const world = new WorldWithArchive(new PageTab(app));
    for (const [name, choice] of actions) {
      await test.step(`${name} ${choice}`, async () => {
        await world[name](choice);
        await world.check();
      });
    }
    await world.checkEverySavedGame();
  });
}
