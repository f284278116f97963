import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/browsers.ts";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions(), viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" },
});
