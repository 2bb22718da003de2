// Find a failing input.

import { counted } from "../../text/amounts.js";
import { lend, termsOf } from "./job.js";

/** @import { HuntOptions, HuntResult, Progress } from "workings" */
/** @import { Job, LentProgram } from "./job.js" */

/** @typedef {HuntResult & { kind: "hunt" }} Hunted */

/**
 * Hunts for a failing input. Stopping gives the best so far.
 * @param {Job} job
 * @param {HuntOptions} [more] Such as an input to try first.
 * @returns {Promise<Hunted>}
 */
export async function findFailure(job, more) {
  const terms = { ...termsOf(job), ...more };
  /** @type {LentProgram<Progress>} */
  const run = (input, options, progress) => {
    job.onStatus(`${activityOf(progress)}: ${counted(progress?.runs ?? 0, "run")}`);
    return job.program.run(input, options);
  };
  const result = await lend(job, run, (api, program) => api.hunt(job.problem, terms, program));
  return { kind: "hunt", ...result };
}

/** @param {Progress} [progress] */
function activityOf(progress) {
  if (progress?.timing) return "Too slow. Timing smaller inputs";
  return progress?.phase === "shrinking" ? "Found a failing input. Shrinking it" : "Searching";
}
