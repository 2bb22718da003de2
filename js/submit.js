// Scores a solution on a problem's suite.

import { checkOptions, checkProblem } from "./arguments.js";
import { drive, shellOf, TERMS } from "./drive.js";

/** @import { Problem, Score } from "./generated/solver/core.js" */

/** @typedef {import("./drive.js").Terms<Score>} SubmitOptions */

/**
 * Runs `solution` on the suite, group by group, up to its first failure. After a time-out it also
 * finds out whether the solution is wrong, too slow or stuck.
 * @param {Problem} problem
 * @param {import("./drive.js").Solution} solution
 * @param {SubmitOptions} [options]
 * @returns {Promise<Score>}
 */
export async function submit(problem, solution, options = {}) {
  checkProblem(problem);
  return drive("submit", problem, shellOf(solution), checkOptions(options, TERMS));
}
