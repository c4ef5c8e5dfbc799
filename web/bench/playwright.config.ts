import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";
import type { Options } from "../tests/app";

export default defineConfig<object, Options>({
  ...tests,
  testDir: ".",
  projects: [
    { name: "server", testMatch: "page.spec.ts" },
    {
      name: "site",
      testMatch: "site.spec.ts",
      use: { target: "site", siteCores: availableParallelism() },
    },
  ],
  outputDir: "../test-results",
  use: { ...tests.use, contextOptions: { reducedMotion: "no-preference" } },
});
