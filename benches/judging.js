// How long a contestant waits in the page: for a hunt, a diagnosis, a score, a plot and a line.

import { readFileSync } from "node:fs";
import { problems } from "workings";
import { programs } from "../tests/page/programs.js";
import { printTable, quantile } from "./figures.js";
import { closeSite, openEditor, write } from "./site.js";

/** @import { Page } from "@playwright/test" */

const ROUNDS = 5;
const PAUSE_MS = 10_000;

/** @param {number} seconds */
const shown = (seconds) => `${seconds.toPrecision(2)} s`;

/**
 * The seconds until the result shows `text`.
 * @param {Page} page
 * @param {string | RegExp} text
 */
async function waitFor(page, text) {
  const start = performance.now();
  // A locator would look only twice a second.
  await page.waitForFunction(
    (pattern) => document.querySelector(".result:not(.stale)")?.textContent.match(pattern),
    text,
    { polling: 20 },
  );
  return (performance.now() - start) / 1000;
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string | RegExp} text
 */
async function press(page, name, text) {
  await page.getByRole("button", { name, exact: true }).click();
  return waitFor(page, text);
}

/**
 * @param {string} language
 * @param {string} source
 */
async function hunts(language, source) {
  const page = await openEditor("Ecosystem", language);
  await write(page, source);
  const firstRun = await press(page, "Run", "Wrong answer.");
  const times = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    await page.locator(".status").waitFor({ state: "detached" });
    await page.getByText("Settings", { exact: true }).click();
    await page.locator(".solution").getByLabel("Seed").fill(String(seed));
    times.push(await press(page, "Find a failing input", `with seed ${seed}`));
  }
  await page.close();
  return [language, ...[firstRun, quantile(times, 0.5), quantile(times, 1)].map(shown)];
}

/**
 * @param {string} language
 * @param {string} extension
 */
async function submissions(language, extension) {
  const page = await openEditor("Ecosystem", language);
  const times = [];
  for (const { id, title } of problems()) {
    await page.getByRole("tab", { name: title }).click();
    await write(page, readFileSync(`src/problems/${id}/solutions/solution.${extension}`, "utf8"));
    await press(page, "Run", "Accepted");
    times.push(await press(page, "Submit", "100 of 100 points"));
  }
  await page.close();
  return [language, ...times.map(shown)];
}

/**
 * The seconds from the verdict to the diagnosis: of a misreading, and of a condition, which takes
 * more than twice the runs.
 * @param {string} language
 * @param {string} source Has a misreading.
 * @param {string} dividing Divides by a need of 0.
 */
async function diagnoses(language, source, dividing) {
  const page = await openEditor("Ecosystem", language);
  const times = [];
  for (const [code, sentence] of [
    [source, "the prey didn't lose what they eat"],
    [dividing, "a diet has a need of 0"],
  ]) {
    await write(page, code);
    await press(page, "Find a failing input", "Found after");
    times.push(await waitFor(page, sentence));
  }
  await page.close();
  return [language, ...times.map(shown)];
}

async function tooSlow() {
  const page = await openEditor("Permutation", "Python");
  await write(page, readFileSync("benches/class/slow.py", "utf8"));
  await press(page, "Run", "Accepted");
  const hunt = await press(page, "Find a failing input", "too slow");
  await page.locator(".status").waitFor({ state: "detached" });
  const verdict = await press(page, "Submit", "of 100 points");
  const growth = verdict + (await waitFor(page, "too slow"));
  await page.close();
  return [hunt, verdict, growth].map(shown);
}

async function lineAtFault() {
  const page = await openEditor("Ecosystem", "C++");
  await page.locator(".status").waitFor({ state: "detached" });
  const overflowing = "int big = 1e9 + n; cout << big * n; vector<";
  await write(page, programs.cpp.right.source.replace("vector<", overflowing));
  const verdict = await press(page, "Run", "✕");
  const line = await waitFor(page, /Line \d+:/);
  await page.close();
  return [shown(verdict), shown(line), `${(line / verdict).toPrecision(2)}×`];
}

/** An edit, a pause in which the page compiles, and Run. */
async function afterPause() {
  const page = await openEditor("Ecosystem", "C++");
  const times = [];
  for (const [{ source }, verdict] of /** @type {const} */ ([
    [programs.cpp.right, "Accepted"],
    [programs.cpp.wrong, "Wrong answer."],
  ])) {
    await write(page, source);
    await page.locator(".status").waitFor({ state: "detached" });
    await page.waitForTimeout(PAUSE_MS);
    times.push(await press(page, "Run", verdict));
  }
  await page.close();
  return times.map(shown);
}

try {
  const { cpp, python, javascript } = programs;
  printTable(
    ["Language", "Load, compile and first run", "Hunt, median", "Hunt, worst"],
    [
      await hunts("C++", cpp.wrong.source),
      await hunts("Python", python.wrong.source),
      await hunts("JavaScript", javascript.wrong.source),
    ],
  );
  printTable(
    ["Diagnosis", "A misreading", "A condition"],
    [
      await diagnoses("C++", cpp.wrong.source, cpp.dividing.source),
      await diagnoses("Python", python.wrong.source, python.dividing.source),
      await diagnoses("JavaScript", javascript.wrong.source, javascript.dividing.source),
    ],
  );
  printTable(
    ["Submit", ...problems().map(({ title }) => title)],
    [await submissions("C++", "cpp"), await submissions("Python", "py")],
  );
  printTable(
    ["Hunt, to the plot", "Submit, to the score", "Submit, to the plot"],
    [await tooSlow()],
  );
  printTable(["C++ after a pause: right", "Wrong"], [await afterPause()]);
  printTable(["First compile and verdict", "Then the line", "Ratio"], [await lineAtFault()]);
} finally {
  await closeSite();
}
