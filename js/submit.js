// Scores a solution on a problem's suite.

import {
  abortSignal,
  callback,
  checkOptions,
  checkProblem,
  flag,
  millisecondsAsSeconds,
  wholeFrom,
} from "./arguments.js";
import { drive } from "./drive.js";
import { Scorer } from "./generated/solver/core.js";
import { call, using } from "./module.js";

/**
 * @typedef {object} SubmitOptions
 * @property {number} [seed] The suite's seed. 1 by default.
 * @property {number} [timeLimitMs] For each test. The problem's own limit by default.
 * @property {boolean} [anyReading] Drops Report's tie rule.
 * @property {import("./drive.js").Signal} [signal] Stops the scoring, which then gives the score so far.
 * @property {(score: import("./generated/solver/core.js").Score) => void} [onProgress]
 */

/**
 * Runs `solution` on the suite, group by group, up to its first failure. After a time-out it also
 * finds out whether the solution is wrong, too slow or stuck.
 * @param {import("./generated/solver/core.js").Problem} problem
 * @param {import("./drive.js").Solution} solution
 * @param {SubmitOptions} [options]
 * @returns {Promise<import("./generated/solver/core.js").Score>}
 */
export async function submit(problem, solution, options = {}) {
  checkProblem(problem);
  callback(solution, "solution");
  const {
    seed,
    timeLimitMs: limit,
    anyReading,
    signal,
    onProgress,
  } = checkOptions(options, {
    seed: wholeFrom(0),
    timeLimitMs: millisecondsAsSeconds,
    anyReading: flag,
    signal: abortSignal,
    onProgress: callback,
  });
  const scorer = call(() => new Scorer(problem, seed, anyReading, limit));
  return using(scorer, async () => {
    await drive(scorer, solution, signal, () => onProgress?.(call(() => scorer.score())));
    const score = call(() => scorer.score());
    const hasTimedOut = score.groups.some(({ verdict }) => verdict === "time-limit");
    const followUp = hasTimedOut && call(() => scorer.followUp());
    if (!followUp) return score;
    return using(followUp, async () => {
      await drive(followUp, solution, signal, () => {});
      return { ...score, failure: call(() => followUp.result()).failure };
    });
  });
}
