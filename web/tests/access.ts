import { expect, type Page } from "@playwright/test";
import type axe from "axe-core";

/** The page must have evaluated `axe.source`. */
export async function expectUsable(page: Page, place: string): Promise<void> {
  const findings = await page.evaluate(async () => {
    const checker = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await checker.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target.join()).join("; ")}`);
  });
  expect.soft(findings, place).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${place} is too wide`).toBeLessThanOrEqual(0);
}
