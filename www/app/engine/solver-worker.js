// The package, off the main thread. It holds the open input, so a large one is sent only once.

import { expose } from "comlink";
import * as workings from "workings";
import { excerptAt } from "../state/lines.js";

/** @import { Problem } from "workings" */

/** @type {Problem} */
let problem;
let input = "";

/**
 * Gives null for a question that has no answer because the input is bad.
 * @template T
 * @param {() => T} action
 */
function unlessRefused(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof workings.InputError) return null;
    throw error;
  }
}

const api = {
  problems: workings.problems,
  generate: workings.generate,
  exercise: workings.exercise,

  /**
   * @param {Problem} nextProblem
   * @param {string} nextInput
   */
  open(nextProblem, nextInput) {
    [problem, input] = [nextProblem, nextInput];
    const { output, error, ...rest } = workings.survey(problem, input);
    return {
      ...rest,
      output: output ?? "",
      error: error && { ...error, source: excerptAt(input, error.line, error.column) },
    };
  },

  /** @param {workings.TraceOptions} options */
  trace: (options) => workings.trace(problem, input, options),

  /** @param {{ caseNumber: number }} options */
  alternatives: (options) => workings.alternatives(problem, input, options),

  /**
   * @param {number} line
   * @param {string} method
   */
  decidingStep: (line, method) =>
    unlessRefused(() => workings.decidingStep(problem, input, line, { method })),

  /**
   * @param {string} output
   * @param {boolean} anyReading
   */
  check: (output, anyReading) =>
    unlessRefused(() => workings.check(problem, input, output, { anyReading })),

  /**
   * @param {Problem} huntedProblem
   * @param {Omit<workings.HuntOptions, "signal" | "onProgress">} options
   * @param {(input: string, progress: workings.Progress) => Promise<string | null>} run Gives
   *   `null` to stop the hunt.
   */
  hunt(huntedProblem, options, run) {
    const stopper = new AbortController();
    /** @type {workings.Progress} */
    let progress = { phase: "searching", runs: 0 };
    /** @param {string} text */
    const solution = async (text) => {
      const output = await run(text, progress);
      if (output === null) stopper.abort();
      return output ?? "";
    };
    return workings.hunt(huntedProblem, solution, {
      ...options,
      signal: stopper.signal,
      onProgress: (latest) => {
        progress = latest;
      },
    });
  },
};

/** @typedef {typeof api} SolverApi */
expose(api);
