// Finds out by experiment why a solution fails.

import { callback, checkOptions, checkProblem, text } from "./arguments.js";
import { COMMON, converse } from "./explain.js";

/**
 * @typedef {object} DiagnoseOptions
 * @property {string} input An input that the solution fails on, such as a hunt's.
 * @property {number} [seed] The same seed gives the same runs. 1 by default.
 * @property {number} [timeLimitMs] With it, a solution that is slow or gets stuck costs little time.
 * @property {boolean} [anyReading] Drops Report's tie rule.
 * @property {import("./drive.js").Signal} [signal] Stops the diagnosis, which then gives `null`.
 * @property {(progress: { runs: number }) => void} [onProgress]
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
  callback(solution, "solution");
  const { onProgress, ...terms } = checkOptions(options, { input: text, ...COMMON });
  text(terms.input, "input");
  let runs = 0;
  /** @type {import("./explain.js").Shell} */
  const shell = {
    run: (input, limits) => (limits ? solution(input, limits) : Object(solution)(input)),
  };
  const count = () => onProgress?.({ runs: ++runs });
  return (await converse(problem, shell, { ...terms, onProgress: count })).diagnosis ?? null;
}
