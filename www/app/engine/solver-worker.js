// The package, off the main thread. It holds the open input, so a large one is sent only once.

import { expose } from "comlink";
import * as workings from "workings";
import { excerptAt } from "../text/lines.js";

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

/**
 * A user's program, which the page runs. It gives null to stop the judging.
 * @template Progress
 * @typedef {(input: string, progress?: Progress, limits?: RemoteLimits) => Promise<workings.Run | null>} RemoteProgram
 */

/** @typedef {Partial<workings.Limits>} RemoteLimits */

/**
 * Calls a method of the page's shell, and brings the account so far. It gives null to stop.
 * @typedef {(method: keyof workings.Shell, words: unknown[], account?: workings.Account) => Promise<any>} RemoteShell
 */

/**
 * A signal and a listener can't cross to a worker, so both travel with the calls of the program.
 * @template Progress, Result
 * @param {RemoteProgram<Progress>} program
 * @param {(solution: (input: string, limits: RemoteLimits) => Promise<workings.Run | string>, controls: { signal: AbortSignal, onProgress: (latest: Progress) => void }) => Result} start
 */
function judging(program, start) {
  const stopper = new AbortController();
  /** @type {Progress | undefined} */
  let progress;
  /** @type {Parameters<typeof start>[0]} */
  const solution = async (text, limits) => {
    const run = await program(text, progress, limits);
    if (!run) stopper.abort();
    return run ?? "";
  };
  /** @param {Progress} latest */
  const onProgress = (latest) => {
    progress = latest;
  };
  return start(solution, { signal: stopper.signal, onProgress });
}

const api = {
  problems: workings.problems,
  generate: workings.generate,
  exercise: workings.exercise,
  prepare: workings.prepare,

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
      /** The problem that the input is for, if it is malformed for this one. */
      meantFor: error && rest.cases === 0 ? workings.detect(input) : null,
      error: error && { ...error, source: excerptAt(input, error.line, error.column) },
    };
  },

  /** @param {workings.TraceOptions} options */
  trace: (options) => workings.trace(problem, input, options),

  /** @param {{ caseNumber: number, method?: string }} options */
  overview: (options) => workings.overview(problem, input, options),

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
   * @param {Problem} judged
   * @param {workings.HuntOptions} options
   * @param {RemoteProgram<workings.Progress>} program
   */
  hunt: (judged, options, program) =>
    judging(program, (solution, controls) =>
      workings.hunt(judged, solution, { ...options, ...controls }),
    ),

  /**
   * @param {Problem} judged
   * @param {workings.Failure} failure
   * @param {workings.ExplainOptions} options
   * @param {RemoteShell} remote
   */
  explain(judged, failure, options, remote) {
    const stopper = new AbortController();
    /** @type {workings.Account | undefined} */
    let account;
    /** @type {(method: keyof workings.Shell) => (...words: unknown[]) => Promise<any>} */
    const lent =
      (method) =>
      async (...words) => {
        const reply = await remote(method, words, account);
        if (reply === null) stopper.abort();
        return reply;
      };
    const shell = { run: lent("run"), compile: lent("compile"), check: lent("check") };
    return workings.explain(judged, failure, shell, {
      ...options,
      signal: stopper.signal,
      onProgress: (latest) => {
        account = latest;
      },
    });
  },

  /**
   * @param {Problem} judged
   * @param {workings.SubmitOptions} options
   * @param {RemoteProgram<workings.Score>} program
   */
  submit: (judged, options, program) =>
    judging(program, (solution, { signal, onProgress }) =>
      workings.submit(judged, solution, {
        ...options,
        signal,
        // The failure holds a whole test, which is too large to send with every run.
        onProgress: (score) => onProgress({ ...score, failure: null }),
      }),
    ),
};

/** @typedef {typeof api} SolverApi */
expose(api);
