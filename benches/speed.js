// The product against the C baselines.

import { openBrowser } from "./browser.js";
import { against, interleave, printTable, rounded, times } from "./figures.js";
import { ambiguousReports, ecosystems, permutations, randomReports } from "./inputs.js";
import { cost, EMPTY, output, PLAIN_SEARCH, READ_ONLY } from "./processes.js";
import { checkAnswer, prepare } from "./solvers.js";

const ROUNDS = 31;

const RACES = [
  { name: "Permutation", input: permutations(10, 300), wasm: 2, native: 1.2 },
  { name: "Ecosystem", input: ecosystems(300, 100), wasm: 4, native: 2.5 },
  { name: "Report, random", input: randomReports(1000), wasm: 0.75, native: 0.5 },
  { name: "Report, ambiguous", input: ambiguousReports(20), wasm: 0.004, native: 0.004 },
];

/**
 * What the read-only baseline prints if it has read every number.
 * @param {string} text
 */
function countAndSum(text) {
  const numbers = text.trim().split(/\s/).map(Number);
  return `${numbers.length} ${numbers.reduce((sum, number) => sum + number)}\n`;
}

/**
 * @param {(typeof RACES)[number]} race
 * @param {Awaited<ReturnType<typeof openBrowser>>} browser
 */
async function run({ name, input, wasm, native }, browser) {
  const product = prepare("race", input);
  const searches = input.problem === "report";
  const baseline = searches ? PLAIN_SEARCH : READ_ONLY;
  if (!searches) checkAnswer("C", output([baseline], product.file), countAndSum(input.text));
  const medians = await interleave(ROUNDS, {
    baseline: () => cost([baseline], product.file).milliseconds,
    empty: () => cost([EMPTY], product.file).milliseconds,
    native: product.native,
    node: product.node,
    chromium: await browser.prepare(input, product.expected),
  });
  const inC = medians.baseline - medians.empty;
  const cell = (/** @type {number} */ time, /** @type {number} */ target) =>
    `${against(time / inC, target, times)} (${rounded(time)} ms)`;
  return [
    name,
    `${searches ? "plain search" : "read only"}, ${rounded(inC)} ms`,
    cell(medians.node, wasm),
    cell(medians.chromium, wasm),
    cell(medians.native - medians.empty, native),
    `${wasm}×, ${native}×`,
  ];
}

const browser = await openBrowser();
try {
  const rows = [];
  for (const race of RACES) rows.push(await run(race, browser));
  printTable(["Input", "Baseline", "Node", "Chromium", "Command", "Targets: wasm, command"], rows);
} finally {
  await browser.close();
}
