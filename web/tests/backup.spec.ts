import { readFileSync, writeFileSync } from "node:fs";
import { EARLY_PASS, expect, test, WIPE_OUT } from "./app";
import { kaeshi } from "./server";

test("a backup goes to the desktop program and back", async ({ app, page }, info) => {
  const database = info.outputPath("backup.db");
  const choose = async (buffer: Buffer): Promise<void> => {
    const input = page.getByRole("region", { name: "Backup" }).locator("input");
    await input.setInputFiles({ name: "backup.db", mimeType: "", buffer });
  };
  const restore = async (buffer: Buffer): Promise<void> => {
    await choose(buffer);
    await app.press("Replace everything");
  };
  await app.open();
  await app.review(WIPE_OUT);
  await app.saveAs("Club night");
  await app.go("Archive");
  await app.choose("Show", "My games");
  writeFileSync(database, await app.download("Download a backup"));

  await choose(Buffer.from("not a database, but long enough to be taken for one ".repeat(99)));
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(app.dialog).toBeHidden();
  await page.reload();
  await expect(page.locator(".saved-games li")).toHaveText([/Club night.*\d:\d\d/]);

  kaeshi(["archive", "import", "-", "--db", database], EARLY_PASS);
  await restore(readFileSync(database));
  await expect(page.getByText("Restored. My games: 1. Imported games: 1.")).toBeVisible();
  await page.reload();
  await expect(page.locator(".saved-games li")).toHaveText([/Club night/]);

  // In another archive the same number is another game, which a save must not replace.
  const other = info.outputPath("other.db");
  kaeshi(["archive", "save", "-", "--db", other], EARLY_PASS);
  await restore(readFileSync(other));
  await expect(page.getByText("Restored. My games: 1. Imported games: 0.")).toBeVisible();
  await app.press("Save to my games");
  await expect(app.button("Save")).toBeVisible();
  await expect(app.button("Replace the saved game")).toBeHidden();
});
