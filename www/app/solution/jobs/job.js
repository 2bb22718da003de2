// What a press works with, and the way in which the judge's worker gets to run the program.

import { proxy } from "comlink";

/** @import { RunOptions } from "../../../runners/language.js" */
/** @import { Api } from "../../engine/solver.js" */
/** @import { RemoteLimits, RemoteProgram } from "../../engine/solver-worker.js" */

/**
 * @typedef {object} Job
 * @property {import("workings").Problem} problem
 * @property {import("../../../runners/language.js").Program} program
 * @property {number} timeLimitMs With the allowance for the browser.
 * @property {number} seed
 * @property {boolean} anyReading
 * @property {import("../../engine/judge.js").JudgeWorker} judge
 * @property {AbortSignal} signal
 * @property {(text: string, soFar?: Judged) => void} onStatus
 */

/**
 * It `isUnchecked` if Stop came before its failure had had a second opinion.
 * @typedef {(import("./run.js").Ran | import("./hunt.js").Hunted | import("./submit.js").Scored) & { isUnchecked?: boolean }} Judged
 */

/**
 * Makes one run for the judge. It gives null to stop the judging.
 * @template Progress
 * @typedef {(input: string, options: RunOptions & RemoteLimits, progress?: Progress) => Promise<import("workings").Run | null>} LentProgram
 */

/**
 * The options that each of the judge's searches takes from the job.
 * @param {Job} job
 */
export const termsOf = ({ seed, anyReading, timeLimitMs }) => ({ seed, anyReading, timeLimitMs });

/**
 * Lets the judge's worker call `run`. If that rejects, the judging stops with no verdict on it: a
 * runtime that won't start is no fault of the program's.
 * @template Progress, Result
 * @param {Job} job
 * @param {LentProgram<Progress>} run
 * @param {(api: Api, program: RemoteProgram<Progress>) => Promise<Result>} question
 */
export async function lend({ judge, timeLimitMs, signal }, run, question) {
  let breakdown;
  /** @type {RemoteProgram<Progress>} */
  const program = (input, progress, limits) =>
    run(input, { timeLimitMs, ...limits, signal }, progress).catch((error) => {
      if (!signal.aborted) breakdown = error;
      return null;
    });
  const result = await judge.ask((api) => question(api, proxy(program)));
  if (breakdown) throw breakdown;
  return result;
}
