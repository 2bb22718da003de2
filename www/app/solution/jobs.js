// The two things that a press does with a user's program: run it once, or hunt with it.

import { proxy } from "comlink";
import { startWorker } from "../engine/solver.js";
import { counted, megabytes } from "../panels/controls.js";

/** @import { Language, Run } from "../../runners/language.js" */

/**
 * @typedef {object} Job
 * @property {import("workings").Problem} problem
 * @property {Language} language
 * @property {string} code
 * @property {number} timeLimitMs
 * @property {boolean} anyReading
 * @property {JudgeWorker} judge
 * @property {AbortSignal} signal
 * @property {(text: string, fraction?: number) => void} onStatus
 */

/** A worker apart from the page's solver, which a new input may replace at any time. */
export class JudgeWorker {
  /** @type {ReturnType<typeof startWorker> | null} */
  #worker = null;

  /**
   * @template T
   * @param {(api: import("../engine/solver.js").Api) => Promise<T>} question
   */
  ask(question) {
    this.#worker ??= startWorker();
    return Promise.race([question(this.#worker.api), this.#worker.failed]);
  }
}

/**
 * @param {Language} language
 * @param {Job["onStatus"]} onStatus
 */
export function loadLanguage(language, onStatus) {
  return language.load((loaded, total) => {
    if (loaded >= total) onStatus(`Starting ${language.name}…`);
    else
      onStatus(
        `Loading ${language.name}: ${megabytes(loaded)} of ${megabytes(total)}`,
        loaded / total,
      );
  });
}

/** @param {Job} job */
async function compile({ language, code, signal, onStatus }) {
  onStatus("Getting the program ready…");
  return language.compile(code, signal);
}

/**
 * Runs the program on one input, and judges its output if the input has an answer.
 * @param {Job} job
 * @param {string} input
 */
export async function runOnce(job, input) {
  const program = await compile(job);
  job.onStatus("Running…");
  const run = await program.run(input, job);
  const { output: expected } = await job.judge.ask((api) => api.open(job.problem, input));
  const judgement = run.message
    ? null
    : await job.judge.ask((api) => api.check(run.output, job.anyReading));
  return { run, expected, judgement };
}

/**
 * Hunts for a failing input. Stopping gives the best so far.
 * @param {Job} job
 * @param {number} seed
 */
export async function findFailure(job, seed) {
  const program = await compile(job);
  /** What the hunt itself doesn't keep: standard error, and where a crash was. @type {Map<string, Run>} */
  const runs = new Map();
  let breakdown;
  /**
   * @param {string} input
   * @param {import("workings").Progress} progress
   */
  const solution = async (input, { phase, runs: count }) => {
    const doing = phase === "searching" ? "Searching" : "Found a failing input. Shrinking it";
    job.onStatus(`${doing}: ${counted(count, "run")}`);
    const run = await program.run(input, job).catch((error) => {
      // A runtime that won't start is no fault of the program's, so it must not become a verdict.
      if (!job.signal.aborted) breakdown = error;
    });
    if (!run) return null;
    if (run.stderr || run.message) runs.set(input, { ...run, output: run.output.slice(0, 10_000) });
    if (run.ending === "finished") return run.output;
    const name = run.ending === "timed-out" ? "TimeoutError" : "Error";
    throw Object.assign(new Error(run.message), { name });
  };
  const options = { seed, anyReading: job.anyReading, shrinkTimeouts: job.language.shrinkTimeouts };
  const result = await job.judge.ask((api) => api.hunt(job.problem, options, proxy(solution)));
  if (breakdown) throw breakdown;
  return { ...result, run: result.failure ? runs.get(result.failure.input) : undefined };
}
