// The package, off the main thread. It holds the open input, so a large one is sent only once.

import { expose } from "comlink";
import * as workings from "workings";
import { lineExcerpts } from "../state/lines.js";

/** @import { Problem } from "workings" */
/** @typedef {{ message: string, line: number, column: number }} Refusal */

/** @type {Problem} */
let problem;
let input = "";
let excerptOf = lineExcerpts("");

/**
 * Errors lose their fields on the way to the page, so bad input travels as a value.
 * @template T
 * @param {() => T} action
 * @returns {{ value: T, error: null } | { value: null, error: Refusal }}
 */
function orRefusal(action) {
  try {
    return { value: action(), error: null };
  } catch (error) {
    if (!(error instanceof workings.InputError)) throw error;
    const { message, line, column } = error;
    return { value: null, error: { message, line, column } };
  }
}

/**
 * The last case that starts at or before `line`.
 * @param {number} line
 * @param {number} cases
 */
function caseAt(line, cases) {
  let [low, high] = [1, cases];
  while (low < high) {
    const caseNumber = Math.ceil((low + high) / 2);
    const [first] = workings.trace(problem, input, { caseNumber, limit: 1, scene: false }).steps;
    if (first.line <= line) low = caseNumber;
    else high = caseNumber - 1;
  }
  return low;
}

const api = {
  problems: workings.problems,
  generate: workings.generate,

  /**
   * @param {Problem} nextProblem
   * @param {string} nextInput
   */
  open(nextProblem, nextInput) {
    [problem, input, excerptOf] = [nextProblem, nextInput, lineExcerpts(nextInput)];
    const { value: output, error } = orRefusal(() => workings.solve(problem, input));
    return {
      output: output ?? "",
      error: error && { ...error, source: excerptOf(error.line, error.column) },
    };
  },

  /**
   * How many cases can be traced, and which of them has no answer.
   * @param {number | undefined} errorLine
   */
  cases(errorLine) {
    const trace = orRefusal(() => workings.trace(problem, input, { limit: 0, scene: false }));
    const count = trace.value?.cases ?? 0;
    return { count, unsolved: errorLine && count > 0 ? caseAt(errorLine, count) : null };
  },

  /** @param {{ caseNumber: number, from: number, limit: number, scene: boolean }} options */
  trace(options) {
    const trace = workings.trace(problem, input, options);
    return { ...trace, steps: trace.steps.map((it) => ({ ...it, source: excerptOf(it.line) })) };
  },

  /** @param {number} caseNumber */
  alternatives: (caseNumber) =>
    orRefusal(() => workings.alternatives(problem, input, { caseNumber })).value,

  /** @param {number} line */
  decidingStep: (line) => orRefusal(() => workings.decidingStep(problem, input, line)).value,

  validate: () => workings.validate(problem, input),

  /**
   * @param {string} output
   * @param {boolean} anyReading
   */
  check: (output, anyReading) =>
    orRefusal(() => workings.check(problem, input, output, { anyReading })).value,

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
