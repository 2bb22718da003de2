// The page in Chromium: a large input, and stepping. Prints Markdown tables.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate } from "workings";
import { printTable, quantile } from "./figures.js";
import { closeSite, openEditor, visit, write } from "./site.js";

/** @import { Page } from "@playwright/test" */

const ROUNDS = 5;
const STEPS = 200;
const TITLES = /** @type {const} */ ({
  ecosystem: "Ecosystem",
  permutation: "Permutation",
  report: "Report",
});

/**
 * @param {Page} page
 * @param {string} text
 */
async function pasting(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator("#input").press("ControlOrMeta+a");
  return () => page.keyboard.press("ControlOrMeta+v");
}

/**
 * @param {Page} page
 * @param {string} text
 */
async function opening(page, text) {
  const path = join(folder, "input");
  await writeFile(path, text);
  return () => page.locator(".input [type=file]").setInputFiles(path);
}

/**
 * Waits until the page has no work left, and has drawn what it came to.
 * @param {Page} page
 */
async function settled(page) {
  await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
}

/**
 * The longest main-thread task, or 0 if none reaches the 50 ms at which the browser reports one.
 * @param {typeof pasting} prepare
 */
async function longestTask(prepare) {
  const page = await visit("Permutation");
  const bring = await prepare(page, generate("permutation", { size: 300, cases: 10 }));
  const watch = await page.evaluateHandle(() => {
    const state = { longest: 0 };
    new PerformanceObserver((tasks) => {
      state.longest = Math.max(state.longest, ...tasks.getEntries().map((it) => it.duration));
    }).observe({ type: "longtask" });
    return state;
  });
  await bring();
  await page.getByText("Case 10 of 10").waitFor({ state: "attached" });
  await settled(page);
  const longest = await watch.evaluate((state) => state.longest);
  await page.close();
  return longest;
}

/**
 * Goes forward a step each frame, and times each from the key to the end of its paint.
 * @param {keyof typeof TITLES} problem
 * @param {string} shape
 */
async function redraws(problem, shape) {
  const page = await visit(TITLES[problem]);
  await (await opening(page, generate(problem, { shape, cases: 1 })))();
  await settled(page);
  return timeSteps(page);
}

/** The same for a recording of as many steps as one keeps, with a table of 10 by 10. */
async function programRedraws() {
  const page = await openEditor("Ecosystem", "Python");
  const source = `table = [[0] * 10 for _ in range(10)]
for i in range(50000):
    table[i // 10 % 10][i % 10] = i`;
  await write(page, source);
  await page.getByRole("button", { name: "Step through my program" }).click();
  await page.getByRole("group", { name: "Variables" }).waitFor();
  return timeSteps(page);
}

/** @param {Page} page */
async function timeSteps(page) {
  const slider = page.getByRole("slider");
  const total = Number(await slider.getAttribute("max"));
  await slider.fill(String(Math.max(1, Math.round((total - STEPS) / 2))));
  const times = await page.evaluate(
    async (steps) => {
      const taken = [];
      const { port1, port2 } = new MessageChannel();
      for (let step = 0; step < steps; step++) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }),
        );
        // A message posted in a frame's callback arrives once that frame is painted.
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(null);
        });
        taken.push(performance.now() - start);
      }
      return taken;
    },
    Math.min(STEPS, total - 1),
  );
  await page.close();
  return times;
}

const folder = await mkdtemp(join(tmpdir(), "workings-bench-"));
try {
  const tasks = [];
  for (const [name, prepare] of Object.entries({ Pasted: pasting, Opened: opening })) {
    /** @type {number[]} */
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await longestTask(prepare));
    tasks.push([name, ...[0.5, 1].map((it) => `${quantile(times, it) || "under 50"} ms`)]);
  }
  printTable(["Longest task, 3.3 MB input", "Median", "Worst"], tasks);

  /** @type {(name: string, times: number[]) => string[]} */
  const row = (name, times) => [
    name,
    ...[0.5, 0.95].map((it) => `${quantile(times, it).toFixed(1)} ms`),
  ];
  const steps = [];
  for (const problem of /** @type {const} */ (["ecosystem", "permutation", "report"])) {
    const shape = problem === "report" ? "many-splits" : "largest";
    steps.push(row(`${TITLES[problem]}, \`${shape}\``, await redraws(problem, shape)));
  }
  steps.push(row("A Python program, 100,000 steps", await programRedraws()));
  printTable(["Redrawing a step", "Median", "95th percentile"], steps);
} finally {
  await Promise.all([closeSite(), rm(folder, { recursive: true })]);
}
