// Run: the program on the user's own input.

import { judge, lend } from "./job.js";

/** @import { Failure, Judgement, Run } from "workings" */

/**
 * @typedef {object} Ran One run on the user's input.
 * @property {"run"} kind
 * @property {string} input As a judge would write it, which the program got.
 * @property {string} [untested] How it goes past the tests, if it does.
 * @property {string} expected
 * @property {Run} run
 * @property {Judgement} [judgement] There is none if the input has no answer.
 * @property {Failure | null} [failure]
 * @property {Run} [unjudgeable]
 */

/**
 * Runs the program on one input, and judges it if the input has an answer.
 * @param {import("./job.js").Job} job
 * @param {string} typed
 * @returns {Promise<Ran>}
 */
export async function runOnce(job, typed) {
  const { problem, anyReading } = job;
  job.onStatus("Running…");
  const { input, outputLimit, error, ...facts } = await judge.ask((api) =>
    api.prepare(problem, typed),
  );
  const runs = [await job.program.run(input, { ...job, outputLimit })];
  /** @type {Ran} */
  const ran = { kind: "run", input, ...facts, run: runs[0] };
  if (ran.run.ending === "unjudgeable") return { ...ran, unjudgeable: ran.run };
  if (error) return ran;

  // A hunt of this input alone does the judging, so that a failure is run again as in any hunt.
  let calls = 0;
  const options = { input, runs: 0, shrinkRuns: 0, anyReading };
  const run = async () => (runs[calls++] ??= await job.program.run(input, { ...job, outputLimit }));
  const { failure, unjudgeable } = await lend({ ...job, program: { run } }, (api, remote) =>
    api.hunt(problem, options, remote),
  );
  job.signal.throwIfAborted();
  const last = failure?.run ?? runs[runs.length - 1];
  const judgement =
    failure ?? (await judge.ask((api) => api.check(problem, input, last.output, { anyReading })));
  return { ...ran, run: last, judgement, failure, unjudgeable };
}
