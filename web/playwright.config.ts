import { defineConfig } from "@playwright/test";
import type { Options } from "./tests/app";

export default defineConfig<object, Options>({
  testDir: "tests",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  // Only a hang should reach these, however loaded the machine is.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "server", testIgnore: ["site.spec.ts", "backup.spec.ts"] },
    // The rules, the history and the texts are tested without a page.
    {
      name: "site",
      use: { target: "site" },
      grepInvert: /@server/,
      testIgnore: ["rules.spec.ts", "codes.spec.ts", "history.spec.ts", "texts.spec.ts"],
    },
  ],
  use: {
    launchOptions: {
      executablePath: process.env["KAESHI_CHROMIUM"] ?? "/usr/bin/chromium-headless-shell",
      args: ["--host-resolver-rules=MAP club.test 127.0.0.1"],
    },
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    contextOptions: { reducedMotion: "reduce" },
  },
});
