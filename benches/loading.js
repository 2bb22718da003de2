// What has to be fetched and started before the first answer.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../xtask/browser.js";
import { servePage } from "../xtask/page.js";
import { against, interleave, printTable, rounded } from "./figures.js";
import { permutations } from "./inputs.js";
import { firstCall, saved } from "./processes.js";

const ROUNDS = 9;

/** The files that the page and its worker ask for until the first sample stands solved. */
async function firstLoad() {
  const server = await servePage({ port: 0 });
  const browser = await chromium.launch(launchOptions);
  /** @type {Set<string>} */
  const paths = new Set();
  server.httpServer.prependListener("request", ({ url }) => {
    paths.add(url === "/" ? "/index.html" : url);
  });
  try {
    const page = await browser.newPage();
    await page.goto(`${server.resolvedUrls?.local[0]}`);
    await page.locator("workings-player [aria-busy=false]").waitFor();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    return [...paths].map((path) => `www/dist${path}`);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/**
 * @param {string[]} files
 * @param {number} target
 */
function gzipped(files, target) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  const show = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(0)} KB`;
  return [against(bytes, target, show), show(target)];
}

printTable(
  ["Download", "Gzipped", "Target"],
  [
    ["One `import` of the package", ...gzipped(["dist/index.js"], 170_000)],
    ["The player's script", ...gzipped(["dist/player.js"], 195_000)],
    ["The page's first visit, offline copy included", ...gzipped(await firstLoad(), 235_000)],
  ],
);

const [small, large] = [permutations(1, 5), permutations(10, 300)].map(({ text }, index) =>
  saved(`loading-${index}`, text),
);
const first = await interleave(ROUNDS, {
  "Permutation, n = 5": () => firstCall("permutation", small).milliseconds,
  "Permutation, 3.3 MB": () => firstCall("permutation", large).milliseconds,
});
printTable(
  ["First `solve` in a Node process", "Time"],
  Object.entries(first).map(([name, time]) => [name, `${rounded(time)} ms`]),
);
