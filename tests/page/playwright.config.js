import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../xtask/browser.js";

// The waits are generous, since no test is about speed.
export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: true,
  workers: Math.min(availableParallelism(), 4),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, actionTimeout: 30_000, viewport: { width: 1280, height: 800 } },
});
