import axe from "axe-core";
import { expectUsable } from "./access";
import { expect, FULL_GAME } from "./app";
import { test } from "./archive";

// No book knows this line.
const STRANGE = "f5f6f7g7h7h8d3";

test("a deepened position stays in the user's book", async ({ own: app, page }) => {
  const rows = page.locator(".explorer-moves tbody tr");
  const card = page.getByRole("region", { name: "Book" });
  await app.open("openings");
  await app.play(STRANGE);
  await expect(page.getByText("Neither the book nor any game")).toBeVisible();
  await app.press("Deepen the book here");
  await expect(rows.first()).toContainText(/\d\.\d±\d\.\d/, { timeout: 60_000 });
  await app.press("Stop");
  await expect(card).toContainText(/Searches kept in your book: [1-9]/);
  await expect(card).toContainText(/White must know \d+ line/);
  await page.evaluate(axe.source);
  await expectUsable(page, "the deepened book");

  const shown = await rows.allTextContents();
  await page.reload();
  await expect(rows).toHaveText(shown);
  await app.go("Analyse");
  await expect(page.getByText(/^Book: /)).toBeVisible();
});

test("the explorer names the opening until the next name", async ({ own: app, page }) => {
  await app.open("openings");
  await app.play("f5d6c3d3c4f4");
  await expect(page.getByRole("heading", { name: "Tiger" })).toBeVisible();
  await app.play("f6");
  await expect(page.getByRole("heading", { name: "Stephenson" })).toBeVisible();
});

test("deepening stops when the position is left", async ({ own: app, page }) => {
  await app.open("openings");
  await app.play(FULL_GAME.slice(0, 8));
  await app.press("Deepen the book here");
  await expect(page.getByText("Deepening…")).toBeVisible();
  await app.keys("ArrowLeft");
  await expect(page.getByText("Kaeshi searches on from this position")).toBeVisible();
  await app.keys("ArrowRight");
  await expect(page.getByRole("button", { name: "Deepen the book here" })).toBeVisible();
});
