// Finds out by experiment why a solution fails.

import {
  abortSignal,
  callback,
  checkOptions,
  checkProblem,
  flag,
  millisecondsAsSeconds,
  text,
  wholeFrom,
} from "./arguments.js";
import { drive } from "./drive.js";
import { loadCoach } from "./module.js";

/**
 * @typedef {object} DiagnoseOptions
 * @property {string} input An input that the solution fails on, such as a hunt's.
 * @property {number} [seed] The same seed gives the same runs. 1 by default.
 * @property {number} [timeLimitMs] With it, a solution that is slow or gets stuck costs little time.
 * @property {boolean} [anyReading] Drops Report's tie rule.
 * @property {import("./drive.js").Signal} [signal] Stops the diagnosis, which then gives `null`.
 * @property {(progress: { runs: number }) => void} [onProgress]
 */

/**
 * Runs `solution` at most 300 times, and names the mistake that the runs bear out, if any.
 * @param {import("./generated/solver/core.js").Problem} problem
 * @param {import("./drive.js").Solution} solution
 * @param {DiagnoseOptions} options
 * @returns {Promise<import("./generated/solver/core.js").Diagnosis | null>}
 */
export async function diagnose(problem, solution, options) {
  checkProblem(problem);
  callback(solution, "solution");
  const { input, seed, anyReading, timeLimitMs, signal, onProgress } = checkOptions(options, {
    input: text,
    seed: wholeFrom(0),
    anyReading: flag,
    timeLimitMs: millisecondsAsSeconds,
    signal: abortSignal,
    onProgress: callback,
  });
  text(input, "input");
  const { call, using, Diagnoser } = await loadCoach();
  const start = () => new Diagnoser(problem, input, seed, anyReading, timeLimitMs);
  return using(call(start), async (state) => {
    let runs = 0;
    await drive(state, solution, signal, () => onProgress?.({ runs: ++runs }), call);
    return call(() => state.diagnosis()) ?? null;
  });
}
