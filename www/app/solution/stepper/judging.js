// Records a program, with the judge at hand to say which value it printed wrongly.

/** @import { Judgement, Problem } from "workings" */
/** @import { Program } from "../../../runners/language.js" */
/** @import { Recording } from "../../../runners/recording.js" */
/** @import { JudgeWorker } from "../../engine/judge.js" */

/**
 * @typedef {object} Recorded
 * @property {Recording} recording
 * @property {string} input As a judge would write it, which the program got.
 * @property {{ line: number, message: string }} [inputError] Why the input has no answer.
 * @property {string} [untested] How it goes past the tests, if it does.
 * @property {Judgement | null} [judgement] Of a run that finished, on an input that has an answer.
 */

/**
 * Rejects with the reason if the run can't be recorded.
 * @param {Program} program
 * @param {{ problem: Problem, typed: string, anyReading: boolean, judge: JudgeWorker, signal: AbortSignal }} options
 * @returns {Promise<Recorded>}
 */
export async function recordAndJudge(program, { problem, typed, anyReading, judge, signal }) {
  const { input, untested } = await judge.ask((api) => api.prepare(problem, typed));
  const { error } = await judge.ask((api) => api.open(problem, typed));
  /** @type {Recorded["judgement"]} */
  let judgement;
  /** @param {string} output */
  const findWrong = async (output) => {
    judgement = await judge.askAbout(problem, input, (api) => api.check(output, anyReading));
    return judgement?.offset;
  };
  const recording = await program.record?.(input, { findWrong, signal });
  if (!recording || "message" in recording) throw Object.assign(new Error(), recording);
  return { recording, input, inputError: error ?? undefined, untested, judgement };
}
