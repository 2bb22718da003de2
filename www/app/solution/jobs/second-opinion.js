// Before a program is blamed, its language may look for signs that the browser is at fault.

import { judge } from "./job.js";

/** @import { Run } from "workings" */
/** @import { Job, Judged } from "./job.js" */

/**
 * Gives what `work` gives, but as unjudgeable if there is such a sign.
 * @param {Job} job
 * @param {(job: Job) => Promise<Judged>} work
 * @returns {Promise<Judged>}
 */
export async function withSecondOpinion(job, work) {
  const { program, problem, anyReading, timeLimitMs, signal } = job;
  if (!program.secondOpinion) return work(job);
  /** @type {Job["onStatus"]} */
  const onStatus = (text, soFar) => job.onStatus(text, showsBlame(soFar) ? undefined : soFar);
  const judged = await work({ ...job, onStatus });

  for (const { input, output, run = finishedWith(output) } of runsInDoubt(judged)) {
    job.onStatus("Checking that the browser is not to blame…");
    /** @param {string} other */
    const isRight = async (other) => {
      if (judged.kind === "run" && !judged.judgement) return false;
      const judgement = await judge.ask((api) => api.check(problem, input, other, { anyReading }));
      return judgement.verdict === "accepted";
    };
    try {
      const { outputLimit } = await judge.ask((api) => api.prepare(problem, input));
      const limits = { timeLimitMs, outputLimit, signal };
      const doubt = await program.secondOpinion(input, { run, isRight, ...limits });
      if (doubt) return { ...judged, unjudgeable: { ...run, ending: "unjudgeable", ...doubt } };
    } catch (error) {
      if (signal.aborted) return { ...judged, isUnchecked: true };
      throw error;
    }
  }
  return judged;
}

/** @type {(output: string) => Run} */
const finishedWith = (output) => ({ ending: "finished", output });

/** @param {Judged} [soFar] */
const showsBlame = (soFar) =>
  soFar?.kind === "score" && soFar.groups.some(({ verdict }) => verdict && verdict !== "accepted");

/**
 * The failures that would be shown, or a run on an input with no answer to hold it to.
 * @param {Judged} judged
 * @returns {{ input: string, output: string, run?: Run }[]}
 */
function runsInDoubt(judged) {
  if (judged.unjudgeable) return [];
  if (judged.kind === "run" && !judged.judgement) return [{ ...judged, output: judged.run.output }];
  return [judged.failure, judged.kind === "score" && judged.shrunk].flatMap((it) => it || []);
}
