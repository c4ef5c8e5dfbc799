import { allCodes } from "../codes.js";
import { JAPANESE_BY_CODE } from "../src/engine/japanese";
import { expect, test } from "./app";

const valuesIn = (pattern: string): string[] => [...new Set(pattern.match(/\{\d\}/g))].sort();

test("every code has its Japanese, with the same values as its English", () => {
  const shapes = (patterns: [string, string][]): string[] =>
    patterns.map(([code, pattern]) => `${code} ${valuesIn(pattern).join("")}`).sort();
  expect(shapes(Object.entries(JAPANESE_BY_CODE))).toEqual(shapes(allCodes()));
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("the engine's errors and warnings are worded by the page", async ({ app, page }) => {
    await app.open("analyse");
    await app.paste("f5d6a1");
    await expect(page.getByRole("alert")).toHaveText(/3手目（a1）は打てません: 黒が打てるのは/);
    await app.paste("(;FF[4]GM[2]SZ[8]PB[Ann];B[fe])");
    await app.expectMainLine("f5");
    await app.press("共有");
    await app.dialog.getByRole("radio", { name: "棋譜", exact: true }).check();
    await expect(app.dialog).toContainText("棋譜形式では対局者名を保存できません");
  });
});
