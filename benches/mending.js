// How often and how soon a wrong program is told its line: in the command and in the page.
//
// The programs in `blind` are model-written from the statements alone, and model-labelled. Nothing
// has been tuned to them, and nothing should be.

import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { against, printTable, quantile, rounded } from "./figures.js";
import { WORKINGS } from "./processes.js";
import { closeSite, openEditor, write } from "./site.js";

/** @typedef {{ problem: string, file: string, isOneToken: boolean, lines: number[] }} Label */
/** @typedef {{ line: number, seconds: number, hasDiagnosis?: boolean }} Found The line may be NaN. */

/** Each with its goals in seconds, for the command and for the page. */
const LANGUAGES = [
  { name: "Python", extension: ".py", goals: [5, 3] },
  { name: "JavaScript", extension: ".js", goals: [5, 3] },
  { name: "C", extension: ".c", goals: [7, 7] },
  { name: "C++", extension: ".cpp", goals: [7, 7] },
  { name: "Java", extension: ".java", goals: [14] },
];
const NAMED = /(?:change to line|Changes to lines|\nLine) (\d+)/;

/** @type {Label[]} */
const labels = JSON.parse(readFileSync("benches/blind/labels.json", "utf8"));

/**
 * @param {Label} label
 * @returns {Promise<Found>}
 */
async function byCommand({ problem, file }) {
  const start = performance.now();
  let [printed, seconds] = ["", 0];
  for await (const chunk of spawn(WORKINGS, ["hunt", problem, `benches/blind/${file}`]).stdout) {
    printed += chunk;
    if (NAMED.test(printed)) seconds ||= (performance.now() - start) / 1000;
  }
  // Only a reader can tell whether a diagnosis is true.
  writeFileSync(`target/bench/${file.replace("/", "-")}.txt`, printed);
  const hasDiagnosis = printed.includes("\nDiagnosis: ");
  return { line: Number(NAMED.exec(printed)?.[1]), seconds, hasDiagnosis };
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Label} label
 * @returns {Promise<Found>}
 */
async function inPage(page, { problem, file }) {
  await page.getByRole("tab", { name: problem }).click();
  await write(page, readFileSync(`benches/blind/${file}`, "utf8"));
  // People look at their code before they press, and the page compiles meanwhile.
  await page.waitForTimeout(4000);
  await page.getByRole("button", { name: "Find a failing input" }).click();
  const start = performance.now();
  const named = page.locator(".result:not(.stale) .clue", { hasText: /changes? to line/i });
  await page.locator(".status").waitFor();
  const isOver = () =>
    /changes? to line/i.test(document.querySelector(".result")?.textContent ?? "") ||
    !document.querySelector(".status");
  await page.waitForFunction(isOver, null, { polling: 50 });
  const seconds = (performance.now() - start) / 1000;
  const line = Number(NAMED.exec((await named.allTextContents()).join())?.[1]);
  await page.evaluate(() =>
    document.querySelector(".activity button")?.dispatchEvent(new Event("click")),
  );
  return { line, seconds };
}

/**
 * @param {Label[]} some
 * @param {(label: Label) => Promise<Found>} search
 */
async function tried(some, search) {
  const results = [];
  for (const label of some) {
    const found = await search(label);
    results.push({ ...label, ...found, isRight: label.lines.includes(found.line) });
  }
  return results;
}

/**
 * @param {Awaited<ReturnType<typeof tried>>} results
 * @param {number} goal
 */
function timesOf(results, goal) {
  const times = results.filter((it) => it.isRight).map((it) => it.seconds);
  const median = against(quantile(times, 0.5) ?? NaN, goal, (seconds) => `${rounded(seconds)} s`);
  return [`${times.length} of ${results.length}`, `${median}, ${rounded(Math.max(...times))} s`];
}

try {
  const rows = [];
  const all = [];
  for (const { name, extension, goals } of LANGUAGES) {
    const own = labels.filter(({ file }) => extname(file) === extension);
    const results = await tried(own, byCommand);
    all.push(...results);
    const row = [name, ...timesOf(results, goals[0])];
    if (goals[1]) {
      const page = await openEditor("Ecosystem", name);
      await write(page, " ");
      await page.getByRole("button", { name: "Run" }).click();
      await page.locator(".result .verdict").waitFor();
      // Only where the command has found a line is there a time to take.
      const mended = results.filter((it) => it.isRight);
      row.push(...timesOf(await tried(mended, (label) => inPage(page, label)), goals[1]));
      await page.close();
    }
    rows.push(row);
  }
  printTable(["Language", "Command", "Median, worst", "Page", "Median, worst"], rows);
  const counts = [
    all,
    all.filter((it) => it.hasDiagnosis),
    all.filter((it) => it.isRight),
    all.filter((it) => it.hasDiagnosis || it.isRight),
    all.filter((it) => it.line && !it.isRight),
  ];
  printTable(
    ["Programs", "Told why", "Given their line", "Why or where", "Given another line"],
    [counts.map(({ length }) => String(length))],
  );
} finally {
  await closeSite();
}
