// Records a program, with the judge at hand to say which value it printed wrongly.

/** @import { Judgement, Problem } from "workings" */
/** @import { Program } from "../../../runners/language.js" */
/** @import { Recording } from "../../../runners/recording.js" */
/** @import { Api } from "../../engine/solver.js" */
/** @import { JudgeWorker } from "../../engine/judge.js" */

/**
 * @typedef {object} Recorded
 * @property {Recording} recording
 * @property {Judgement | null} [judgement] Of a run that finished, on an input that has an answer.
 * @property {number} [wrongAt] Where the output's first wrong value starts.
 */

/**
 * Rejects with the reason if the run can't be recorded.
 * @param {Program} program
 * @param {{ problem: Problem, input: string, anyReading: boolean, judge: JudgeWorker, signal: AbortSignal }} options
 * @returns {Promise<Recorded>}
 */
export async function recordAndJudge(program, { problem, input, anyReading, judge, signal }) {
  /**
   * The judge holds one input at a time, and another job may have given it another.
   * @type {<T>(question: (api: Api) => Promise<T>) => Promise<[{ output: string }, T]>}
   */
  const ask = (question) =>
    judge.ask((api) => Promise.all([api.open(problem, input), question(api)]));

  /** @type {Pick<Recorded, "judgement" | "wrongAt">} */
  const found = {};
  /** @param {string} output */
  const findWrong = async (output) => {
    const [{ output: expected }, judgement] = await ask((api) => api.check(output, anyReading));
    found.judgement = judgement;
    if (!judgement || judgement.verdict === "accepted") return undefined;
    found.wrongAt = firstWrongValue(output, expected, judgement.line);
    return found.wrongAt;
  };
  const recording = await program.record?.(input, { findWrong, signal });
  if (!recording || "message" in recording) throw Object.assign(new Error(), recording);
  return { recording, ...found };
}

/**
 * The judge names a line of the output. The wrong value is its first that isn't the expected one.
 * @param {string} output
 * @param {string} expected
 * @param {number} [line] From 1. Without one, the output stops short.
 */
function firstWrongValue(output, expected, line = Infinity) {
  const lines = output.split("\n");
  if (line > lines.length) return output.length;
  const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
  const wanted = expected.split("\n")[line - 1]?.match(/\S+/g) ?? [];
  const values = [...lines[line - 1].matchAll(/\S+/g)];
  const wrong = values.find(([text], index) => text !== wanted[index]);
  return start + (wrong?.index ?? lines[line - 1].length);
}
