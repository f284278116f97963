import { defineConfig } from "@playwright/test";
import { chromiumOptions, firefoxIsTested, firefoxOptions } from "./tests/browser/browsers.ts";

// This channel drives the installed Firefox, over WebDriver BiDi, rather than Playwright's own build.
// Playwright is held at 1.64, since later versions send a command that Firefox ESR 153 does not know.
const channel = firefoxOptions().executablePath && "moz-firefox";

const firefox = {
  name: "firefox",
  use: { browserName: "firefox", channel, launchOptions: firefoxOptions() },
  testMatch: /\/(play|editors|links|frozen-\w+|resilience|course-site|written-work)\.spec\.ts$/,
  grepInvert: /@chromium/,
} as const;

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" },
  projects: [
    { name: "chromium", use: { launchOptions: chromiumOptions() } },
    ...(firefoxIsTested() ? [firefox] : []),
  ],
});
