// Looks for the smallest input on which a solution fails.

import { cap, checkOptions, checkProblem, text, wholeFrom } from "./arguments.js";
import { drive, shellOf, TERMS } from "./drive.js";

/**
 * How far a hunt has come.
 * @typedef {object} Progress
 * @property {"searching" | "shrinking"} phase
 * @property {number} runs
 * @property {boolean} [timing] Whether a solution that is too slow is being timed.
 */

/**
 * @typedef {object} HuntTerms
 * @property {number} [runs] How many inputs to try. 1,000 by default.
 * @property {string} [input] An input to try before those.
 * @property {number} [shrinkRuns] The most runs to spend on shrinking. 2,000 by default.
 * @property {number} [shrinkTimeouts] The most time-outs to sit through while shrinking.
 * @typedef {import("./drive.js").Terms<Progress> & HuntTerms} HuntOptions
 */

/**
 * Runs `solution` on inputs from small to large, and shrinks the first that it fails on twice. Under
 * a time limit, a solution that is too slow is told by how much.
 * @param {import("./generated/solver/core.js").Problem} problem
 * @param {import("./drive.js").Solution} solution
 * @param {HuntOptions} [options]
 * @returns {Promise<import("./generated/solver/core.js").HuntResult>}
 */
export async function hunt(problem, solution, options = {}) {
  checkProblem(problem);
  const rules = { runs: wholeFrom(0), shrinkRuns: cap, shrinkTimeouts: cap, input: text, ...TERMS };
  const [shell, checked] = [shellOf(solution), checkOptions(options, rules)];
  /** @param {import("./generated/solver/core.js").Progress} progress */
  const onProgress = ({ phase, runs }) =>
    checked.onProgress?.(
      phase === "timing" ? { phase: "shrinking", runs, timing: true } : { phase, runs },
    );
  return drive("hunt", problem, shell, { ...checked, onProgress });
}
