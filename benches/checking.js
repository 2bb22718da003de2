// `check` against `solve` on the same input. It must keep to `solve`'s bound on memory, and take at
// most three times as long.

import { solve } from "workings";
import { against, interleave, megabytes, printTable, times } from "./figures.js";
import { evenDiets, loneSpecies, permutations, randomReports } from "./inputs.js";
import { cost, firstCall, saved, WORKINGS } from "./processes.js";

const ROUNDS = 5;

const INPUTS = {
  "Ecosystem, 1,000,000 cases of one species": () => loneSpecies(1_000_000),
  "Ecosystem, 4,000 species": () => evenDiets(4000, 1),
  "Permutation, n = 3,000": () => permutations(1, 3000),
  "Report, 100,000 random tables": () => randomReports(100_000),
};

/** @type {Record<string, (output: string) => string>} */
const OUTPUTS = {
  right: (output) => output,
  "right, in CRLF": (output) => output.replaceAll("\n", "\r\n"),
  "last value wrong": (output) => `${output.trimEnd()}7\n`,
};

/** The stopwatch needs exit code 0, and a wrong answer gives 1. */
const QUIETLY = ["/bin/sh", "-c", '"$@" 2> /dev/null; [ $? -le 1 ]', "sh"];

const rows = [];
for (const [name, make] of Object.entries(INPUTS)) {
  const { problem, text } = make();
  const [file, right] = [saved("checking", text), solve(problem, text)];
  const allowed = 3 * (text.length + right.length) + 16e6;
  for (const [kind, change] of Object.entries(OUTPUTS)) {
    const outputFile = saved("checking-output", change(right));
    const check = [...QUIETLY, WORKINGS, "check", problem, "-", outputFile];
    const time = await interleave(ROUNDS, {
      solve: () => cost([...QUIETLY, WORKINGS, "solve", problem], file).milliseconds,
      check: () => cost(check, file).milliseconds,
    });
    const peaks = [firstCall(problem, file, { outputFile }), cost(check, file)];
    rows.push([
      name,
      kind,
      against(time.check / time.solve, 3, times),
      megabytes(allowed),
      ...peaks.map(({ bytes }) => against(bytes, allowed, megabytes)),
    ]);
  }
}
printTable(["Input", "Output", "Time, command", "Bound", "Memory, wasm", "Memory, command"], rows);
