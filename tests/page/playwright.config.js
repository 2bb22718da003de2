import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../xtask/browser.js";

// A test joins a project by its folder or by a tag. Any other test belongs to `page`, which has to
// stay quick. Playwright matches these patterns against the test's path, title and tags.
const RELEASE = /@release|\bhabits[\\/]/;
const LANGUAGES = /@languages|\blanguages[\\/]|\b(diagnosis|mend|stepper|submit)\.spec/;

const projects = [
  { name: "page", grepInvert: [LANGUAGES, RELEASE] },
  { name: "languages", grep: LANGUAGES, grepInvert: RELEASE },
  { name: "release", grep: RELEASE },
];

// The waits are generous, since no test is about speed.
export default defineConfig({
  projects: projects.map((it) => ({ ...it, outputDir: `../../test-results/${it.name}` })),
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions,
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    // Or each test would copy the whole site for use offline. The tests of that copy allow it.
    serviceWorkers: "block",
  },
});
