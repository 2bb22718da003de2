// Run: the program on the user's own input.

import { lend } from "./job.js";

/** @import { Failure, Judgement, Run } from "workings" */
/** @import { Job } from "./job.js" */

/**
 * @typedef {object} Ran One run on the user's input.
 * @property {"run"} kind
 * @property {string} typed The input as the user has it.
 * @property {string} input The same as a judge would write it, which the program got.
 * @property {string} [untested] How it goes past the tests, if it does.
 * @property {string} expected
 * @property {Run} run
 * @property {Judgement | null} judgement Null if the input has no answer.
 * @property {Failure | null} failure
 * @property {Run} [unjudgeable]
 */

/**
 * Runs the program on one input, and judges it if the input has an answer.
 * @param {Job} job
 * @param {string} typed
 * @returns {Promise<Ran>}
 */
export async function runOnce(job, typed) {
  const { problem, anyReading, judge } = job;
  job.onStatus("Running…");
  const { input, outputLimit, untested } = await judge.ask((api) => api.prepare(problem, typed));
  const limits = { ...job, outputLimit };
  const first = await job.program.run(input, limits);
  const { output: expected, error } = await judge.ask((api) => api.open(problem, input));
  const ran = {
    kind: /** @type {const} */ ("run"),
    typed,
    input,
    untested,
    expected,
    failure: null,
  };
  if (first.ending === "unjudgeable") {
    return { ...ran, run: first, judgement: null, unjudgeable: first };
  }
  if (error) return { ...ran, run: first, judgement: null };

  // A hunt of this input alone does the judging, so that a failure is run again as in any hunt.
  const runs = [first];
  let calls = 0;
  const options = { input, runs: 0, shrinkRuns: 0, anyReading };
  const run = async () => (runs[calls++] ??= await job.program.run(input, limits));
  const { failure, unjudgeable } = await lend(job, run, (api, program) =>
    api.hunt(problem, options, program),
  );
  job.signal.throwIfAborted();
  const last = failure?.run ?? runs[runs.length - 1];
  const judgement =
    failure ?? (await judge.askAbout(problem, input, (api) => api.check(last.output, anyReading)));
  return { ...ran, run: last, judgement, failure, unjudgeable };
}
