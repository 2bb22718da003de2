// Submit: the program on the problem's suite.

import { findFailure } from "./hunt.js";
import { lend, termsOf } from "./job.js";

/** @import { Failure, Score } from "workings" */
/** @import { Job, LentProgram } from "./job.js" */

/**
 * `shrunk` is the failure on a smaller input that was cut from the failing test.
 * @typedef {Score & { kind: "score", shrunk?: Failure | null }} Scored
 */

/** The buttons wait for this shrinking, so it gets fewer runs than a hunt's. */
const SHRINK_RUNS = 500;

/**
 * Scores the program, and shrinks a test that it fails. Stopping gives the score so far.
 * @param {Job} job
 * @returns {Promise<Scored>}
 */
export async function submit(job) {
  const { problem, signal } = job;
  /** @type {LentProgram<Score>} */
  const run = (input, options, score) => {
    const activity = score?.stopped === false ? "Trying smaller inputs…" : "Judging…";
    job.onStatus(activity, score && { kind: "score", ...score });
    return job.program.run(input, options);
  };
  const score = await lend(job, run, (api, program) => api.submit(problem, termsOf(job), program));
  /** @type {Scored} */
  const scored = { kind: "score", ...score };
  if (!score.failure || hasTimedOut(score) || signal.aborted) return scored;
  const shrinking = { ...job, onStatus: () => job.onStatus("Shrinking the failing test…", scored) };
  const from = { input: score.failure.input, runs: 0, shrinkRuns: SHRINK_RUNS };
  return { ...scored, shrunk: (await findFailure(shrinking, from)).failure };
}

/**
 * After a time-out the scorer goes on to smaller inputs by itself, so its failure is not a test's.
 * @param {Score} score
 */
export const hasTimedOut = ({ groups }) => groups.some(({ verdict }) => verdict === "time-limit");
