// The two searches for a failure: a hunt, and a submission to the problem's suite.

import { counted } from "../../text/amounts.js";
import { lend, termsOf } from "./job.js";

/** @import { Failure, HuntOptions, HuntResult, Progress, Score } from "workings" */
/** @import { Job } from "./job.js" */

/** @typedef {HuntResult & { kind: "hunt" }} Hunted */

/**
 * `shrunk` is the failure on a smaller input that was cut from the failing test.
 * @typedef {Score & { kind: "score", shrunk?: Failure | null }} Scored
 */

/** The buttons wait for a test's shrinking, so it gets fewer runs than a hunt's. */
const SHRINK_RUNS = 500;

/**
 * Hunts for a failing input. Stopping gives the best so far.
 * @param {Job} job
 * @param {HuntOptions} [more] Such as an input to try first.
 * @returns {Promise<Hunted>}
 */
export async function findFailure(job, more) {
  const terms = { ...termsOf(job), ...more };
  /** @param {Progress} [progress] */
  const tell = (progress) => {
    let activity =
      progress?.phase === "shrinking" ? "Found a failing input. Shrinking it" : "Searching";
    if (progress?.timing) activity = "Too slow. Timing smaller inputs";
    job.onStatus(`${activity}: ${counted(progress?.runs ?? 0, "run")}`);
  };
  const result = await lend(job, (api, remote) => api.hunt(job.problem, terms, remote), tell);
  return { kind: "hunt", ...result };
}

/**
 * Scores the program, and shrinks a test that it fails. Stopping gives the score so far.
 * @param {Job} job
 * @returns {Promise<Scored>}
 */
export async function submit(job) {
  const { problem, signal } = job;
  /** @param {Score} [score] */
  const tell = (score) => {
    const activity = score?.stopped === false ? "Trying smaller inputs…" : "Judging…";
    job.onStatus(activity, score && { kind: "score", ...score });
  };
  const score = await lend(job, (api, remote) => api.submit(problem, termsOf(job), remote), tell);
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
