// What the last press has come to.

import { hasTimedOut } from "./jobs/search.js";

/**
 * With no `judged` and no `error`, a final result is that of a job that was stopped.
 * @typedef {object} Result
 * @property {string} code What was judged.
 * @property {string} typed What the Input held at the time.
 * @property {boolean} anyReading
 * @property {number} seconds The time limit, before the allowance for the browser.
 * @property {boolean} isFinal False until the judging has ended.
 * @property {import("./jobs/job.js").Judged} [judged]
 * @property {Error & { line?: number }} [error] Why the program could not be run.
 * @property {import("../../runners/language.js").Diagnostic} [warning] Of what may fail on a judge.
 * @property {import("./explanation.js").Clue[]} clues They arrive after the verdict.
 */

/** Before the first press. @type {Result} */
export const NO_RESULT = {
  code: "",
  typed: "",
  anyReading: false,
  seconds: 0,
  isFinal: true,
  clues: [],
};

/**
 * The failure on the smallest input that a result knows of.
 * @param {Result} result
 */
export function failureOf(result) {
  const judged = result.error ? undefined : result.judged;
  if (!judged || judged.unjudgeable) return null;
  return (judged.kind === "score" && judged.shrunk) || judged.failure;
}

/**
 * The same failure, if its input is one to read. A whole test of the suite is not,
 * and neither is an input that is only too large for the program.
 * @param {Result} result
 */
export function readableFailureOf(result) {
  const [failure, judged] = [failureOf(result), result.judged];
  const isWholeTest = judged?.kind === "score" && !judged.shrunk && !hasTimedOut(judged);
  return failure?.growth || isWholeTest || !result.isFinal ? null : failure;
}
