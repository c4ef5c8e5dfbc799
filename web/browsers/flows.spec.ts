// The site's main flows in Firefox and WebKitGTK. scripts/check-browsers installs what they need.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ENDING, FORTY_EMPTIES } from "../tests/app";
import { Site } from "../tests/site";
import { DrivenBrowser, type Driver } from "./web-driver";

const DRIVERS: Record<string, Driver> = {
  Firefox: {
    program: "geckodriver",
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKitGTK: { program: "WebKitWebDriver", capabilities: {} },
};

const button = (name: string): string =>
  `//button[normalize-space()="${name}" or @aria-label="${name}"]`;
const words = (text: string): string => `//*[contains(text(), "${text}")]`;
const link = (view: string, game: string): string => `#/${view}?game=${encodeURIComponent(game)}`;

async function showMyGames(browser: DrivenBrowser): Promise<void> {
  await browser.click('//nav/a[@href="#/archive"]');
  await browser.click('//label[normalize-space()="My games"]');
}

async function runFlows(browser: DrivenBrowser, site: Site): Promise<void> {
  await browser.goto(site.url + link("review", ENDING));
  await browser.find('//*[@class="review-progress"][contains(., "Every move is proved")]');
  await browser.click(button("Settings"));
  const status = await browser.text('//ul[contains(@class, "device-status")]');
  console.log(status);
  await browser.click(`//dialog${button("Close")}`);

  await browser.click(button("Save to my games"));
  await browser.click(button("Save"));
  await browser.find(words("Saved."));
  await showMyGames(browser);
  await browser.find('//ul[contains(@class, "saved-games")]/li');

  await browser.goto(site.url + link("analyse", FORTY_EMPTIES));
  await browser.find('//*[@data-square="h4"]//*[contains(@class, "square-score")]');
  await browser.click(button("Solve"));
  await browser.find(words("Solving 40 empties"));
  await browser.click(button("Stop"));
  await browser.goto(site.url + link("analyse", ENDING.slice(0, -10)));
  await browser.find('//*[contains(@class, "square-score") and contains(@class, "exact")]');

  await browser.click('//nav/a[@href="#/play"]');
  await browser.click(button("Start the game"));
  await browser.click('//*[@data-square="f5"]');
  await browser.find('(//*[contains(@class, "move-list")]//*[@class="name"])[2]');

  expect(status).toContain("Ready to work with no network");
  await site.kill();
  await browser.goto(`${site.url}index.html${link("review", FORTY_EMPTIES)}`);
  await browser.find('//*[@role="slider"]');
  await showMyGames(browser);
  // WebKitGTK lets only a private window be driven.
  const isKept = !status.includes("cannot keep");
  await browser.find(
    isKept ? '//ul[contains(@class, "saved-games")]/li' : words("Nothing is saved yet"),
  );
}

for (const [name, driver] of Object.entries(DRIVERS)) {
  test(`${name}: review, save, solve, stop, play, and start again offline`, async () => {
    const site = new Site();
    const browser = new DrivenBrowser();
    await site.start();
    try {
      await browser.start(driver);
      await runFlows(browser, site).finally(async () => {
        writeFileSync(test.info().outputPath("last.png"), await browser.screenshot());
      });
    } finally {
      await browser.quit();
      await site.dispose();
    }
  });
}
