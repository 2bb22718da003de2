// Time and memory per input byte at ten times the contest's size, as a multiple of those at it.

import { against, interleave, megabytes, printTable, times } from "./figures.js";
import { ecosystems, permutations, randomReports } from "./inputs.js";
import { cost, EMPTY, firstCall, WORKINGS } from "./processes.js";
import { prepare } from "./solvers.js";

const ROUNDS = 15;
const TARGET = 1.5;

const PAIRS = {
  "Permutation, one case of n = 3,000": () => [permutations(10, 300), permutations(1, 3000)],
  "Ecosystem, 30 cases of 1,000 species": () => [ecosystems(300, 100), ecosystems(30, 1000)],
  "Report, 10,000 random tables": () => [randomReports(1000), randomReports(10_000)],
};

/** @param {import("./inputs.js").Input[]} inputs */
async function growth(inputs) {
  const { problem } = inputs[0];
  const [small, large] = inputs.map((input, index) => prepare(`growth-${index}`, input));
  const time = await interleave(ROUNDS, {
    empty: () => cost([EMPTY], small.file).milliseconds,
    smallNode: small.node,
    largeNode: large.node,
    smallNative: small.native,
    largeNative: large.native,
  });
  const pairs = [
    [time.smallNode, time.largeNode],
    [time.smallNative - time.empty, time.largeNative - time.empty],
    [small, large].map(({ file }) => firstCall(problem, file).bytes),
    [small, large].map(({ file }) => cost([WORKINGS, "solve", problem], file).bytes),
  ];
  const longer = inputs[1].text.length / inputs[0].text.length;
  const ratios = pairs.map(([before, after]) => against(after / before / longer, TARGET, times));
  return [megabytes(inputs[1].text.length), ...ratios];
}

const rows = [];
for (const [name, make] of Object.entries(PAIRS)) rows.push([name, ...(await growth(make()))]);
printTable(
  ["Larger input", "Size", "Time, Node", "Time, command", "Memory, wasm", "Memory, command"],
  rows,
);
