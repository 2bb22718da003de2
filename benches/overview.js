// How long after the output the page has painted the overview, at the contest's largest sizes.

import { generate } from "workings";
import { against, printTable, quantile } from "./figures.js";
import { nearDiets } from "./inputs.js";
import { closeSite, visit } from "./site.js";

const ROUNDS = 7;
const TARGET_MS = 100;

/** @param {number} seed */
const permutation = (seed) =>
  generate("permutation", { shape: "extremes", size: 300, cases: 1, seed });

/** @type {{ name: string, tab: string, method?: string, input: (seed: number) => string }[]} */
const CASES = [
  {
    name: "Ecosystem, 100 species with full diets",
    tab: "Ecosystem",
    input: (seed) => nearDiets(100, 100).text + "\n".repeat(seed),
  },
  { name: "Permutation, n = 300, by reinsertion", tab: "Permutation", input: permutation },
  {
    name: "The same by column sums",
    tab: "Permutation",
    method: "column-sums",
    input: permutation,
  },
  {
    name: "Report, 4 × 5 with thirty splits a line",
    tab: "Report",
    input: (seed) => generate("report", { shape: "many-splits", cases: 1, seed }),
  },
];

/**
 * Runs in the page. Drops a file on it, and times from its output to the paint of its overview.
 * @param {string} text
 */
async function delay(text) {
  const output = /** @type {Element} */ (document.querySelector(".output"));
  const player = /** @type {ShadowRoot} */ (document.querySelector("workings-player")?.shadowRoot);
  const before = player.querySelector(".overview");
  /** @type {(node: Node, isDone: () => boolean) => Promise<number>} */
  const when = (node, isDone) =>
    new Promise((resolve) => {
      const changes = { attributes: true, childList: true, subtree: true };
      new MutationObserver(() => isDone() && resolve(performance.now())).observe(node, changes);
    });
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "input"));
  const drawn = when(player, () => ![before, null].includes(player.querySelector(".overview")));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
  await when(output, () => output.ariaBusy === "true");
  const solved = await when(output, () => output.ariaBusy === "false");
  await drawn;
  // A task that is queued in a frame's callback runs once that frame is painted.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - solved;
}

try {
  const show = (/** @type {number} */ time) => `${time.toFixed(0)} ms`;
  const rows = [];
  for (const { name, tab, method, input } of CASES) {
    const page = await visit(tab);
    if (method) await page.getByLabel("Method").selectOption(method);
    const times = [];
    for (let seed = 1; seed <= ROUNDS; seed++) {
      await page.locator("workings-player [aria-busy=false]").waitFor();
      times.push(await page.evaluate(delay, input(seed)));
    }
    rows.push([name, against(quantile(times, 0.5), TARGET_MS, show), show(quantile(times, 1))]);
    await page.close();
  }
  printTable(["From the output to the overview", "Median", "Worst"], rows);
} finally {
  await closeSite();
}
