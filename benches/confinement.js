// What confinement adds to a run: a hunt of a C program, as a `SOURCE` and as a `COMMAND`.

import { execFileSync } from "node:child_process";
import { against, interleave, printTable, rounded } from "./figures.js";
import { WORKINGS } from "./processes.js";

const [SOURCE, BUILT, RUNS, TARGET_MS] = [
  "tests/students/right/ecosystem.c",
  "target/bench/right",
  500,
  2,
];
execFileSync("gcc", ["-O2", "-w", SOURCE, "-o", BUILT]);

/** @type {(runs: number, program: string[]) => () => number} */
const hunt = (runs, program) => () => {
  const start = performance.now();
  execFileSync(WORKINGS, ["hunt", "ecosystem", "--runs", String(runs), ...program]);
  return performance.now() - start;
};

const { compiling, confined, plain } = await interleave(5, {
  compiling: hunt(1, [SOURCE]),
  confined: hunt(RUNS, [SOURCE]),
  plain: hunt(RUNS, ["--", BUILT]),
});
/** @param {number} milliseconds */
const show = (milliseconds) => `${rounded(milliseconds)} ms`;
const [each, without] = [(confined - compiling) / RUNS, plain / RUNS];
printTable(
  ["A confined run", "An unconfined one", "Added"],
  [[show(each), show(without), against(each - without, TARGET_MS, show)]],
);
