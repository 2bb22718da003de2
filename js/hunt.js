// Looks for the smallest input on which a solution fails.

import {
  abortSignal,
  callback,
  cap,
  checkOptions,
  checkProblem,
  flag,
  millisecondsAsSeconds,
  text,
  wholeFrom,
} from "./arguments.js";
import { drive } from "./drive.js";
import { Hunt } from "./generated/solver/core.js";
import { call, using } from "./module.js";

/**
 * How far a hunt has come.
 * @typedef {object} Progress
 * @property {"searching" | "shrinking"} phase
 * @property {number} runs
 * @property {boolean} [timing] Whether a solution that is too slow is being timed.
 */

/**
 * @typedef {object} HuntOptions
 * @property {number} [seed] The same seed gives the same hunt. 1 by default.
 * @property {number} [runs] How many inputs to try. 1,000 by default.
 * @property {string} [input] An input to try before those.
 * @property {number} [timeLimitMs] With it, a solution that is too slow is told by how much.
 * @property {number} [shrinkRuns] The most runs to spend on shrinking. 2,000 by default.
 * @property {number} [shrinkTimeouts] The most time-outs to sit through while shrinking.
 * @property {boolean} [anyReading] Drops Report's tie rule.
 * @property {import("./drive.js").Signal} [signal] Stops the hunt, which then gives the best failure so far.
 * @property {(progress: Progress) => void} [onProgress]
 */

/**
 * Runs `solution` on inputs from small to large, and shrinks the first that it fails on twice.
 * @param {import("./generated/solver/core.js").Problem} problem
 * @param {import("./drive.js").Solution} solution
 * @param {HuntOptions} [options]
 * @returns {Promise<import("./generated/solver/core.js").HuntResult>}
 */
export async function hunt(problem, solution, options = {}) {
  checkProblem(problem);
  callback(solution, "solution");
  const checked = checkOptions(options, {
    seed: wholeFrom(0),
    runs: wholeFrom(0),
    shrinkRuns: cap,
    shrinkTimeouts: cap,
    anyReading: flag,
    signal: abortSignal,
    onProgress: callback,
    input: text,
    timeLimitMs: millisecondsAsSeconds,
  });
  const { seed, runs, shrinkRuns, shrinkTimeouts, anyReading, input, timeLimitMs: limit } = checked;
  const state = call(
    () => new Hunt(problem, seed, runs, shrinkRuns, shrinkTimeouts, anyReading, limit, input),
  );
  const { signal, onProgress } = checked;
  /** @returns {Progress} */
  const progress = () => {
    const { phase, runs } = call(() => state.progress());
    return phase === "timing" ? { phase: "shrinking", runs, timing: true } : { phase, runs };
  };
  return using(state, async () => {
    await drive(state, solution, signal, () => onProgress?.(progress()));
    return call(() => state.result());
  });
}
