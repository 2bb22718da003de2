// Find a failing input.

import { counted } from "../../text/amounts.js";
import { lend } from "./job.js";

/** @import { HuntOptions, HuntResult, Progress } from "workings" */
/** @import { RemoteProgram } from "../../engine/solver-worker.js" */
/** @import { Job } from "./job.js" */

/** @typedef {HuntResult & { kind: "hunt" }} Hunted */

/**
 * Hunts for a failing input. Stopping gives the best so far.
 * @param {Job} job
 * @param {HuntOptions} [more] Such as an input to try first.
 * @returns {Promise<Hunted>}
 */
export async function findFailure(job, more) {
  const { problem, seed, anyReading, timeLimitMs, signal } = job;
  const options = { seed, anyReading, timeLimitMs, ...more };
  /** @type {RemoteProgram<Progress>} */
  const run = (text, progress, limits) => {
    job.onStatus(`${activityOf(progress)}: ${counted(progress?.runs ?? 0, "run")}`);
    return job.program.run(text, { timeLimitMs, ...limits, signal });
  };
  const result = await lend(job, run, (api, program) => api.hunt(problem, options, program));
  return { kind: "hunt", ...result };
}

/** @param {Progress} [progress] */
function activityOf(progress) {
  if (progress?.timing) return "Too slow. Timing smaller inputs";
  return progress?.phase === "shrinking" ? "Found a failing input. Shrinking it" : "Searching";
}
