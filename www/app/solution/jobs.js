// What a press does with a user's program: run it once, hunt with it, or score it.

import { proxy } from "comlink";
import { startWorker } from "../engine/solver.js";
import { counted } from "../panels/controls.js";

/** @import { Failure, HuntResult, Judgement, Progress, Run, Score } from "workings" */
/** @import { Api } from "../engine/solver.js" */
/** @import { RemoteProgram } from "../engine/solver-worker.js" */

/**
 * @typedef {object} Job
 * @property {import("workings").Problem} problem
 * @property {import("../../runners/language.js").Program} program
 * @property {number} timeLimitMs With the allowance for the browser.
 * @property {number} seed
 * @property {boolean} anyReading
 * @property {JudgeWorker} judge
 * @property {AbortSignal} signal
 * @property {(text: string, soFar?: Outcome) => void} onStatus
 */

/**
 * @typedef {object} Ran One run on the user's input.
 * @property {"run"} kind
 * @property {string} input
 * @property {string} expected
 * @property {Run} run
 * @property {Judgement | null} judgement Null if the input has no answer.
 * @property {Failure | null} failure
 * @property {Run} [unjudgeable]
 */

/** @typedef {HuntResult & { kind: "hunt" }} Hunted */
/** @typedef {Score & { kind: "score" }} Scored */
/** @typedef {Ran | Hunted | Scored} Outcome */

/** A worker apart from the page's solver, which a new input may replace at any time. */
export class JudgeWorker {
  /** @type {ReturnType<typeof startWorker> | null} */
  #worker = null;

  /**
   * @template T
   * @param {(api: Api) => Promise<T>} question
   */
  ask(question) {
    this.#worker ??= startWorker();
    return Promise.race([question(this.#worker.api), this.#worker.failed]);
  }
}

/**
 * Runs the program on one input, and judges it if the input has an answer.
 * @param {Job} job
 * @param {string} input
 * @returns {Promise<Ran>}
 */
export async function runOnce(job, input) {
  const { problem, anyReading, judge } = job;
  job.onStatus("Running…");
  const first = await job.program.run(input, job);
  const { output: expected, error } = await judge.ask((api) => api.open(problem, input));
  const ran = { kind: /** @type {const} */ ("run"), input, expected, failure: null };
  if (first.ending === "unjudgeable") {
    return { ...ran, run: first, judgement: null, unjudgeable: first };
  }
  if (error) return { ...ran, run: first, judgement: null };

  // A hunt of this input alone believes a failure on the same terms as any other hunt.
  const runs = [first];
  let calls = 0;
  const options = { input, runs: 0, shrinkRuns: 0, anyReading };
  const run = async () => (runs[calls++] ??= await job.program.run(input, job));
  const { failure, unjudgeable } = await lend(job, run, (api, program) =>
    api.hunt(problem, options, program),
  );
  job.signal.throwIfAborted();
  const last = failure?.run ?? runs[runs.length - 1];
  const judgement = failure ?? (await judge.ask((api) => api.check(last.output, anyReading)));
  return { ...ran, run: last, judgement, failure, unjudgeable };
}

/**
 * Hunts for a failing input. Stopping gives the best so far.
 * @param {Job} job
 * @param {string} [input] An input to try first.
 * @returns {Promise<Hunted>}
 */
export async function findFailure(job, input) {
  const { problem, seed, anyReading, timeLimitMs, signal } = job;
  const options = { seed, anyReading, timeLimitMs, input };
  /** @type {RemoteProgram<Progress>} */
  const run = (text, progress, limit = timeLimitMs) => {
    job.onStatus(`${activityOf(progress)}: ${counted(progress?.runs ?? 0, "run")}`);
    return job.program.run(text, { timeLimitMs: limit, signal });
  };
  const result = await lend(job, run, (api, program) => api.hunt(problem, options, program));
  return { kind: "hunt", ...result };
}

/** @param {Progress} [progress] */
function activityOf(progress) {
  if (progress?.timing) return "Too slow. Timing smaller inputs";
  return progress?.phase === "shrinking" ? "Found a failing input. Shrinking it" : "Searching";
}

/**
 * Scores the program on the suite. Stopping gives the score so far.
 * @param {Job} job
 * @returns {Promise<Scored>}
 */
export async function submit(job) {
  const { problem, seed, anyReading, timeLimitMs, signal } = job;
  /** @type {RemoteProgram<Score>} */
  const run = (text, score, limit = timeLimitMs) => {
    const activity = score?.stopped === false ? "Timing smaller inputs…" : "Judging…";
    job.onStatus(activity, score && { kind: "score", ...score });
    return job.program.run(text, { timeLimitMs: limit, signal });
  };
  const options = { seed, anyReading, timeLimitMs };
  const score = await lend(job, run, (api, program) => api.submit(problem, options, program));
  return { kind: "score", ...score };
}

/**
 * Lets the judge's worker call `run`. If that rejects, the judging stops with no verdict on it: a
 * runtime that won't start is no fault of the program's.
 * @template Progress, Result
 * @param {Job} job
 * @param {RemoteProgram<Progress>} run
 * @param {(api: Api, program: RemoteProgram<Progress>) => Promise<Result>} question
 */
async function lend({ judge, signal }, run, question) {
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
