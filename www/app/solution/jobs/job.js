// What a press works with, and the way in which the judge's worker gets to run the program.

import { proxy } from "comlink";
import { Solver } from "../../engine/solver.js";

/** @import { Api } from "../../engine/solver.js" */
/** @import { RemoteShell } from "../../engine/solver-worker.js" */

/**
 * @typedef {object} Job
 * @property {import("workings").Problem} problem
 * @property {import("../../../runners/language.js").Program} program
 * @property {number} timeLimitMs With the allowance for the browser.
 * @property {number} seed
 * @property {boolean} anyReading
 * @property {AbortSignal} signal
 * @property {(text: string, soFar?: Judged) => void} onStatus
 */

/**
 * It `isUnchecked` if Stop came before its failure had had a second opinion.
 * @typedef {(import("./run.js").Ran | import("./search.js").Hunted | import("./search.js").Scored) & { isUnchecked?: boolean }} Judged
 */

/** The worker that judges programs. The sessions' solver won't do, since a new input may stop it. */
export const judge = new Solver();

/**
 * The options that each of the judge's searches takes from the job.
 * @param {Job} job
 */
export const termsOf = ({ seed, anyReading, timeLimitMs }) => ({ seed, anyReading, timeLimitMs });

/**
 * Lets the judge's worker run the program. If a run rejects, the judging stops with no verdict on
 * it: a runtime that won't start is no fault of the program's.
 * @template Progress, Result
 * @param {Pick<Job, "program" | "signal">} job
 * @param {(api: Api, remote: RemoteShell<Progress>) => Promise<Result>} question
 * @param {(progress?: Progress) => void} [beforeCall]
 * @param {import("workings").Shell} [shell] For work that does more than run the program.
 */
export async function lend({ program, signal }, question, beforeCall, shell) {
  shell ??= { run: (input, limits) => program.run(input, { ...limits, signal }) };
  let breakdown;
  /** @type {RemoteShell<Progress>} */
  const remote = async (method, words, progress) => {
    try {
      signal.throwIfAborted();
      beforeCall?.(progress);
      return await Object(shell)[method](...words);
    } catch (error) {
      if (!signal.aborted) breakdown = error;
      return null;
    }
  };
  const result = await judge.ask((api) => question(api, proxy(remote)));
  if (breakdown) throw breakdown;
  return result;
}
