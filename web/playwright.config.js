import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  // The default is half the cores, and one test keeps only about one core busy.
  workers: 2,
  // Only so that a hang fails instead of blocking the run.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 30_000,
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
