// Drives the hunt's state machine with a solution written in JavaScript.

import {
  abortSignal,
  callback,
  cap,
  checkOptions,
  checkProblem,
  flag,
  mustBe,
  wholeFrom,
} from "./arguments.js";
import { Hunt } from "./generated/core.js";
import { call } from "./module.js";

/** A synchronous solution would otherwise starve the timers and clicks that abort a hunt. */
const LONGEST_TURN_MS = 30;

/**
 * The part of an `AbortSignal` that a hunt uses.
 * @typedef {object} Signal
 * @property {boolean} aborted
 * @property {(type: "abort", listener: () => void) => void} addEventListener
 * @property {(type: "abort", listener: () => void) => void} removeEventListener
 */

/**
 * @typedef {object} HuntOptions
 * @property {number} [seed] The same seed gives the same hunt. 1 by default.
 * @property {number} [runs] How many inputs to try. 1,000 by default.
 * @property {number} [shrinkRuns] The most runs to spend on shrinking. 2,000 by default.
 * @property {number} [shrinkTimeouts] The most time-outs to sit through while shrinking.
 * @property {boolean} [anyReading] Drops Report's tie rule.
 * @property {Signal} [signal] Stops the hunt, which then gives the best failure so far.
 * @property {(progress: import("./generated/core.js").Progress) => void} [onProgress]
 */

/**
 * Runs `solution` on inputs from small to large, and shrinks the first that it fails on.
 * @param {import("./generated/core.js").Problem} problem
 * @param {(input: string) => string | PromiseLike<string>} solution
 * @param {HuntOptions} [options]
 * @returns {Promise<import("./generated/core.js").HuntResult>}
 */
export async function hunt(problem, solution, options = {}) {
  checkProblem(problem);
  callback(solution, "solution");
  const { seed, runs, shrinkRuns, shrinkTimeouts, anyReading, signal, onProgress } = checkOptions(
    options,
    {
      seed: wholeFrom(0),
      runs: wholeFrom(0),
      shrinkRuns: cap,
      shrinkTimeouts: cap,
      anyReading: flag,
      signal: abortSignal,
      onProgress: callback,
    },
  );
  const state = call(() => new Hunt(problem, seed, runs, shrinkRuns, shrinkTimeouts, anyReading));
  let turnStart = Date.now();
  while (!signal?.aborted) {
    const input = call(() => state.input());
    if (input === undefined) break;
    const run = await unlessAborted(attempt(solution, input), signal);
    if (!run) break;
    call(() => ("output" in run ? state.printed(run.output) : state.threw(run.error, run.late)));
    onProgress?.(call(() => state.progress()));
    if (Date.now() - turnStart > LONGEST_TURN_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      turnStart = Date.now();
    }
  }
  const result = call(() => state.result());
  // Not in a `finally`: after a panic this would free an address in the module's fresh memory.
  // A hunt that throws is left to the garbage collector, which knows whose memory it is in.
  state.free();
  return result;
}

/**
 * @param {(input: string) => string | PromiseLike<string>} solution
 * @param {string} input
 * @returns {Promise<{ output: string } | { error: string, late: boolean }>}
 */
async function attempt(solution, input) {
  try {
    const output = await solution(input);
    if (typeof output === "string") return { output };
    return { error: mustBe("The solution's output", "a string", output), late: false };
  } catch (thrown) {
    const { name, message } = Object(thrown);
    return { error: String(message || thrown), late: name === "TimeoutError" };
  }
}

/**
 * Settles as `run` does, or with nothing as soon as `signal` aborts.
 * @template T
 * @param {Promise<T>} run
 * @param {Signal | undefined} signal
 * @returns {Promise<T | void>}
 */
function unlessAborted(run, signal) {
  return new Promise((resolve, reject) => {
    const stop = () => resolve(undefined);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    run.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}
