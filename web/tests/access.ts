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

/** Everything that can be pressed is 44 px each way. */
export async function expectLargeTargets(page: Page, place: string): Promise<void> {
  const targets = "button, nav a, summary, input, textarea, [role=gridcell], .line span";
  const small = await page.locator(targets).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { width, height } = element.getBoundingClientRect();
      const name = element.ariaLabel ?? element.textContent;
      return width > 0 && Math.min(width, height) < 43.9 ? `${name}: ${width} x ${height}` : [];
    }),
  );
  expect.soft(small, place).toEqual([]);
}
