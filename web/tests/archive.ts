// Small WTHOR files, and an app whose archive starts empty.

import type { Locator, Page } from "@playwright/test";
import { App, ENDING, expect, FULL_GAME, test as base } from "./app";
import { Server } from "./server";
import { Site } from "./site";

export const PLAYERS = ["???", "Ann", "Bob", "<b>Eve</b>"];

function wthorHeader(games: number, names: number, year: number): Buffer {
  const header = Buffer.from([20, 25, 1, 1, games, 0, 0, 0, names, 0, 0, 0, 8, 0, 24, 0]);
  header.writeUInt16LE(year, 10);
  return header;
}

export function wthorNames(width: number, names: string[]): Buffer {
  const records = names.map((name) => Buffer.from(name.padEnd(width, "\0"), "latin1"));
  return Buffer.concat([wthorHeader(0, names.length, 0), ...records]);
}

/** Each game is Black's and White's number, Black's discs, and the moves. */
export function wthorGames(year: number, games: [number, number, number, string][]): Buffer {
  const records = games.map(([black, white, discs, moves]) => {
    const codes = (moves.match(/../g) ?? []).map((m) => 10 * Number(m[1]) + m.charCodeAt(0) - 96);
    return Buffer.concat([Buffer.from([1, 0, black, 0, white, 0, discs, discs, ...codes])], 68);
  });
  return Buffer.concat([wthorHeader(games.length, 0, year), ...records]);
}

// As White, Ann always answers f5 d6 c3 with g5.
export const GAMES = {
  "WTH_2020.wtb": wthorGames(2020, [
    [2, 1, 40, "f5d6c3g5c6"],
    [3, 1, 20, "f5d6c3g5g6"],
    [1, 2, 36, FULL_GAME],
  ]),
  "WTH_2021.wtb": wthorGames(2021, [[2, 3, 32, "f5f6e6f4"]]),
};
export const NAMES = {
  "WTHOR.JOU": wthorNames(20, PLAYERS),
  "WTHOR.TRN": wthorNames(26, ["", "Café Open"]),
};

// Each test starts from an empty archive.
export const test = base.extend<{ own: App }>({
  own: async ({ page, target, serverFlags, browser }, use) => {
    const server = target === "site" ? new Site(browser) : new Server(serverFlags);
    const faults: Error[] = [];
    page.on("pageerror", (error) => faults.push(error));
    await server.start();
    await use(new App(page, server));
    await server.dispose();
    expect(faults).toEqual([]);
  },
});

export async function drop(page: Page, files: Record<string, Buffer>): Promise<void> {
  await page.locator("main > *").waitFor();
  const contents = Object.entries(files).map(([name, bytes]) => [name, [...bytes]] as const);
  await page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of dropped) {
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    }
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, contents);
}

export async function openWithGames(app: App, more: Record<string, Buffer> = {}): Promise<void> {
  await app.open("archive");
  await drop(app.page, { ...GAMES, ...NAMES, ...more });
  await app.page.locator(".found-games").waitFor();
}

export const foundGames = (page: Page): Locator => page.locator(".found-games > button");

/** In ENDING, White has two mistakes and Black has one. */
export async function saveReviewed(app: App, title: string, black = "", white = ""): Promise<void> {
  const [start, moves = ""] = ENDING.split(/ (?=h6)/);
  const players = black ? { black: { name: black }, white: { name: white } } : {};
  const game = { format: "kaeshi-game", version: 1, start, moves: moves.match(/../g), ...players };
  await app.go("Practice");
  await app.review(JSON.stringify({ ...game, comment: title }));
  await app.page.getByText("Every move is proved").waitFor();
  await app.saveAs(title);
}

export async function openShelf(app: App, shelf: string): Promise<void> {
  await app.go("Archive");
  await app.choose("Show", shelf);
}

/** Due, learned and all. */
export const figures = (app: App, deck: string): Locator =>
  app.page.getByRole("region", { name: deck }).locator("dd");
