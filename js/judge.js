// Runs a caller's program, to find where it fails, what it scores, and why.

import {
  callback,
  cap,
  checkOptions,
  checkProblem,
  millisecondsAsSeconds,
  text,
  wholeFrom,
} from "./arguments.js";
import { asRun, drive, TERMS } from "./drive.js";

/** @import { Shell, Solution, Terms } from "./drive.js" */
/** @import { Account, Diagnosis, Failure, HuntResult, Problem, Score } from "./generated/solver/core.js" */

/**
 * @param {Solution} solution
 * @returns {Shell}
 */
function shellOf(solution) {
  callback(solution, "solution");
  return { run: (input, limits) => (limits ? solution(input, limits) : Object(solution)(input)) };
}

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
 * @typedef {Terms<Progress> & HuntTerms} HuntOptions
 */

/**
 * Runs `solution` on inputs from small to large, and shrinks the first that it fails on twice. Under
 * a time limit, a solution that is too slow is told by how much.
 * @param {Problem} problem
 * @param {Solution} solution
 * @param {HuntOptions} [options]
 * @returns {Promise<HuntResult>}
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

/** @typedef {Terms<Score>} SubmitOptions */

/**
 * Runs `solution` on the suite, group by group, up to its first failure. After a time-out it also
 * finds out whether the solution is wrong, too slow or stuck.
 * @param {Problem} problem
 * @param {Solution} solution
 * @param {SubmitOptions} [options]
 * @returns {Promise<Score>}
 */
export async function submit(problem, solution, options = {}) {
  checkProblem(problem);
  return drive("submit", problem, shellOf(solution), checkOptions(options, TERMS));
}

/**
 * `input` is one that the solution fails on, such as a hunt's.
 * @typedef {Terms<{ runs: number }> & { input: string }} DiagnoseOptions
 */

/**
 * Runs `solution` at most 300 times, and names the mistake that the runs bear out, if any.
 * @param {Problem} problem
 * @param {Solution} solution
 * @param {DiagnoseOptions} options
 * @returns {Promise<Diagnosis | null>}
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

/** @typedef {"c" | "cpp" | "java" | "javascript" | "python" | "rust"} LanguageId */

/**
 * @typedef {object} SearchTerms
 * @property {string} [source] Without it, no change is tried.
 * @property {LanguageId} [language] Recognised from the source by default.
 * @property {number} [searchMs] How long to try changes. Without it, all are tried.
 * @typedef {Terms<Account> & SearchTerms} ExplainOptions
 */

/**
 * Does all that the page and the command do after a verdict.
 * @param {Problem} problem
 * @param {Failure} failure
 * @param {Shell} shell
 * @param {ExplainOptions} [options]
 * @returns {Promise<Account>}
 */
export async function explain(problem, failure, shell, options = {}) {
  checkProblem(problem);
  const { input, output, reason, growth, run = { ending: "finished", output } } = Object(failure);
  text(input, "failure.input");
  callback(Object(shell).run, "shell.run");
  const rules = { ...TERMS, source: text, language: text, searchMs: millisecondsAsSeconds };
  const terms = checkOptions(options, rules);
  if (terms.source !== undefined) callback(shell.compile, "shell.compile");
  const [isOnlySlow, isUnsteady] = [Boolean(growth), reason === "unsteady"];
  const goal = { everything: { run: asRun(run), isOnlySlow, isUnsteady } };
  return drive("explain", problem, shell, { ...terms, input, goal, hasSchemas: true });
}
