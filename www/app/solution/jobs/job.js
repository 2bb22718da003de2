// What a press works with, and the way in which the judge's worker gets to run the program.

import { proxy } from "comlink";

/** @import { Api } from "../../engine/solver.js" */
/** @import { RemoteProgram } from "../../engine/solver-worker.js" */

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

/** @typedef {import("./run.js").Ran | import("./hunt.js").Hunted | import("./submit.js").Scored} Judged */

/**
 * Lets the judge's worker call `run`. If that rejects, the judging stops with no verdict on it: a
 * runtime that won't start is no fault of the program's.
 * @template Progress, Result
 * @param {Pick<Job, "judge" | "signal">} job
 * @param {RemoteProgram<Progress>} run
 * @param {(api: Api, program: RemoteProgram<Progress>) => Promise<Result>} question
 */
export async function lend({ judge, signal }, run, question) {
  let breakdown;
  /** @type {RemoteProgram<Progress>} */
  const program = (...parameters) =>
    run(...parameters).catch((error) => {
      if (!signal.aborted) breakdown = error;
      return null;
    });
  const result = await judge.ask((api) => question(api, proxy(program)));
  if (breakdown) throw breakdown;
  return result;
}
