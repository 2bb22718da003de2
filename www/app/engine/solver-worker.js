// The package, off the main thread. It holds the open input, so a large one is sent only once.

import { expose } from "comlink";
import * as workings from "workings";
import { excerptAt } from "../text/lines.js";

/** @import { Problem } from "workings" */

/**
 * Calls a method of the page's shell, and brings the progress so far. It gives null to stop.
 * @template [Progress=workings.Account]
 * @typedef {(method: keyof workings.Shell, words: any[], progress?: Progress) => Promise<any>} RemoteShell
 */

let openInput = "";

/**
 * Lets null stand for the open input.
 * @template {unknown[]} Rest
 * @template Answer
 * @param {(problem: Problem, input: string, ...rest: Rest) => Answer} question
 * @returns {(problem: Problem, input: string | null, ...rest: Rest) => Answer}
 */
function orOpenInput(question) {
  return (problem, input, ...rest) => question(problem, input ?? openInput, ...rest);
}

/**
 * The page's shell, and the options that stop and follow the judging. A signal and a listener can't
 * cross to a worker, so both travel with the calls of the shell.
 * @template Progress
 * @param {RemoteShell<Progress>} remote
 */
function borrow(remote) {
  const stopper = new AbortController();
  /** @type {Progress | undefined} */
  let progress;
  /** @type {(method: keyof workings.Shell) => (...words: unknown[]) => Promise<any>} */
  const lent =
    (method) =>
    async (...words) => {
      const reply = await remote(method, words, progress);
      if (reply === null) stopper.abort();
      return reply;
    };
  /** @param {Progress} latest */
  const onProgress = (latest) => {
    progress = latest;
  };
  const shell = { run: lent("run"), compile: lent("compile"), check: lent("check") };
  return { shell, signal: stopper.signal, onProgress };
}

const api = {
  problems: workings.problems,
  generate: workings.generate,
  exercise: workings.exercise,
  /** A hunt of nothing loads the judge's module. @param {Problem} problem */
  loadJudge: (problem) => workings.hunt(problem, () => "", { runs: 0 }),
  trace: orOpenInput(/** @type {typeof workings.trace<Problem>} */ (workings.trace)),
  overview: orOpenInput(/** @type {typeof workings.overview<Problem>} */ (workings.overview)),
  alternatives: orOpenInput(workings.alternatives),
  decidingStep: orOpenInput(workings.decidingStep),
  check: orOpenInput(workings.check),

  /**
   * @param {Problem} problem
   * @param {string} input
   */
  open(problem, input) {
    openInput = input;
    const { output, error, ...rest } = workings.survey(problem, input);
    return {
      ...rest,
      output: output ?? "",
      /** The problem that the input is for, if it is malformed for this one. */
      meantFor: error && rest.cases === 0 ? workings.detect(input) : null,
      error: error && { ...error, source: excerptAt(input, error.line, error.column) },
    };
  },

  /**
   * The user's input as a judge would write it, with its answer or its error.
   * @param {Problem} problem
   * @param {string} typed
   */
  prepare(problem, typed) {
    const { output, error } = workings.survey(problem, typed);
    return { ...workings.prepare(problem, typed), expected: output ?? "", error };
  },

  /**
   * @param {Problem} problem
   * @param {workings.HuntOptions} options
   * @param {RemoteShell<workings.Progress>} remote
   */
  hunt(problem, options, remote) {
    const { shell, ...controls } = borrow(remote);
    return workings.hunt(problem, shell.run, { ...options, ...controls });
  },

  /**
   * @param {Problem} problem
   * @param {workings.SubmitOptions} options
   * @param {RemoteShell<workings.Score>} remote
   */
  submit(problem, options, remote) {
    const { shell, signal, onProgress } = borrow(remote);
    return workings.submit(problem, shell.run, {
      ...options,
      signal,
      // The failure holds a whole test, which is too large to send with every run.
      onProgress: (score) => onProgress({ ...score, failure: null }),
    });
  },

  /**
   * @param {Problem} problem
   * @param {workings.Failure} failure
   * @param {workings.ExplainOptions} options
   * @param {RemoteShell} remote
   */
  explain(problem, failure, options, remote) {
    const { shell, ...controls } = borrow(remote);
    return workings.explain(problem, failure, shell, { ...options, ...controls });
  },
};

/** @typedef {typeof api} SolverApi */
expose(api);
