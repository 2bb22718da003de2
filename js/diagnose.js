// Finds out by experiment why a solution fails.

import { checkOptions, checkProblem, text } from "./arguments.js";
import { drive, shellOf, TERMS } from "./drive.js";

/**
 * `input` is one that the solution fails on, such as a hunt's.
 * @typedef {import("./drive.js").Terms<{ runs: number }> & { input: string }} DiagnoseOptions
 */

/**
 * Runs `solution` at most 300 times, and names the mistake that the runs bear out, if any.
 * @param {import("./generated/solver/core.js").Problem} problem
 * @param {import("./drive.js").Solution} solution
 * @param {DiagnoseOptions} options
 * @returns {Promise<import("./generated/solver/core.js").Diagnosis | null>}
 */
export async function diagnose(problem, solution, options) {
  checkProblem(problem);
  const [shell, checked] = [shellOf(solution), checkOptions(options, { input: text, ...TERMS })];
  text(checked.input, "input");
  let runs = 0;
  const onProgress = () => checked.onProgress?.({ runs: ++runs });
  const terms = { ...checked, goal: "diagnosis", onProgress };
  return (await drive("explain", problem, shell, terms)).diagnosis;
}
