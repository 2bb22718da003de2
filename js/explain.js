// Finds out why and where a program fails.

import { callback, checkOptions, checkProblem, millisecondsAsSeconds, text } from "./arguments.js";
import { asRun, drive, TERMS } from "./drive.js";

/** @import { Account, Failure, Problem } from "./generated/solver/core.js" */

/** @typedef {"c" | "cpp" | "java" | "javascript" | "python" | "rust"} LanguageId */

/**
 * @typedef {object} SearchTerms
 * @property {string} [source] Without it, no change is tried.
 * @property {LanguageId} [language] Recognised from the source by default.
 * @property {number} [searchMs] How long to try changes. Without it, all are tried.
 * @typedef {import("./drive.js").Terms<Account> & SearchTerms} ExplainOptions
 */

/**
 * Does all that the page and the command do after a verdict.
 * @param {Problem} problem
 * @param {Failure} failure
 * @param {import("./drive.js").Shell} shell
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
