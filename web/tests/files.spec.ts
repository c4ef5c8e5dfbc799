import type { WebSocketRoute } from "@playwright/test";
import { EARLY_PASS, expect, test, WIPE_OUT } from "./app";

test(
  "a file travels once for all the games picked, and again after a lost connection",
  { tag: "@server" },
  async ({ app, page }) => {
    let uploads = 0;
    let connection: WebSocketRoute | undefined;
    await page.routeWebSocket(/engine/, (socket) => {
      connection = socket;
      const engine = socket.connectToServer();
      socket.onMessage((message) => {
        if (message.includes(EARLY_PASS)) uploads++;
        engine.send(message);
      });
    });
    const pick = async (number: number, moves: string): Promise<void> => {
      await app.dialog.locator(".game-list button").nth(number).click();
      await app.expectMainLine(moves);
      await app.press("Open", "Pick another of the 3 games");
    };
    await app.open();
    await app.openFile(`${WIPE_OUT}\nf5d6\n${EARLY_PASS}\n`);
    await pick(0, WIPE_OUT);
    await pick(1, "f5d6");
    expect(uploads).toBe(1);
    await connection?.close();
    await pick(0, WIPE_OUT);
    expect(uploads).toBe(2);
  },
);

test("a tab can open any number of games, one after another", async ({ app }) => {
  await app.open("analyse");
  for (let round = 0; round < 9; round++) {
    for (const moves of ["f5", "d3"]) {
      await app.paste(moves);
      await app.expectMainLine(moves);
    }
  }
});
