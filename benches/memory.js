// Peak memory on inputs at the product's limits, each chosen to be dense in its own way.

import { solve, trace } from "workings";
import { against, megabytes, printTable } from "./figures.js";
import { evenDiets, loneSpecies, permutations, randomReports } from "./inputs.js";
import { cost, firstCall, saved, WORKINGS } from "./processes.js";

const WINDOW = 1000;

const INPUTS = {
  "Permutation, n = 4,000": () => permutations(1, 4000),
  "Ecosystem, 4,000 species, every need 1": () => evenDiets(4000, 1),
  "Ecosystem, 4,000 species, every need 99,999": () => evenDiets(4000, 99_999),
  "Ecosystem, 1,000,000 cases of one species": () => loneSpecies(1_000_000),
  "Report, 100,000 random tables": () => randomReports(100_000),
};

const rows = Object.entries(INPUTS).map(([name, make]) => {
  const { problem, text } = make();
  const file = saved("memory", text);
  const size = text.length + solve(problem, text).length;
  const allowed = 3 * size + 16e6;
  const { total } = trace(problem, text, { limit: 0, scene: false });
  const window = { from: Math.max(1, total - WINDOW + 1), limit: WINDOW, scene: false };
  const peaks = [
    firstCall(problem, file),
    cost([WORKINGS, "solve", problem], file),
    firstCall(problem, file, window),
  ];
  return [
    name,
    megabytes(size),
    megabytes(allowed),
    ...peaks.map(({ bytes }) => against(bytes, allowed, megabytes)),
    total.toLocaleString("en"),
  ];
});
printTable(
  [
    "Input",
    "Input and output",
    "Bound",
    "`solve`, wasm",
    "`solve`, command",
    "`trace`, wasm",
    "Steps",
  ],
  rows,
);
