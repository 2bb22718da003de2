// The page's side of compiling and running, shared by every language.

import { FrameCrash } from "./frame.js";
import { CompileError } from "./language.js";

/** @import { Compiled, Language, Program, Run, RunOptions, Terms } from "./language.js" */
/** @import { Supervisor } from "./supervisor.js" */

/** What a worker that keeps the time limit itself gets on top, before it is taken to be stuck. */
export const GRACE_MS = 700;

/** Enough for a program to outlast a few edits, and the changes that a search tries out in full. */
const ANSWERS_KEPT = 16;

const TIME_UP = Symbol("time up");
const OUT_OF_MEMORY = "The program used all the memory that the browser would give it";

/**
 * Gives a function that asks a worker each question only once. An answer is kept even if its asker
 * has stopped waiting, so a press finds the work that was begun while the user typed.
 * @template Api
 * @param {Supervisor<Api>} supervisor
 */
export function memoized(supervisor) {
  const answers = new Map();
  /** @type {<T>(key: string, signal: AbortSignal, ask: (remote: Api) => Promise<T>) => Promise<T>} */
  return async (key, signal, ask) => {
    signal.throwIfAborted();
    if (answers.has(key)) return answers.get(key);
    return supervisor.use(signal, async ({ remote }) => {
      if (!answers.has(key)) answers.set(key, await ask(remote));
      if (answers.size > ANSWERS_KEPT) answers.delete(answers.keys().next().value);
      return answers.get(key);
    });
  };
}

/**
 * Makes a language's `compile`, which remembers its results for the last few sources.
 * @template Executable, How
 * @param {Supervisor<{ compile(source: string, how: How): Compiled<Executable> | Promise<Compiled<Executable>> }>} supervisor
 * @param {How} how
 * @param {(executable: Executable) => Program} toProgram
 * @returns {Language["compile"]}
 */
export function compileWith(supervisor, how, toProgram) {
  const askOnce = memoized(supervisor);
  return async (source, signal) => {
    /** @type {Program | CompileError} */
    const result = await askOnce(source, signal, async (remote) => {
      const compiled = await remote.compile(source, how);
      if ("error" in compiled) return new CompileError(compiled.error);
      if ("executable" in compiled) return toProgram(compiled.executable);
      return { run: async () => ({ ending: "unjudgeable", output: "", ...compiled.unjudgeable }) };
    });
    if (result instanceof CompileError) throw result;
    return result;
  };
}

/**
 * Gives a function that runs `executable` in a worker. Installing it doesn't count against the limit.
 * @template Executable
 * @template {Run} Result
 * @param {Supervisor<{ install(executable: Executable): unknown, run(input: string, terms: Terms): Result | Promise<Result> }>} supervisor
 * @param {Executable} executable
 * @param {{ graceMs?: number } & Record<string, unknown>} [manner] Added to the terms of each run.
 * @returns {(input: string, options: RunOptions) => Promise<Run & Partial<Result>>}
 */
export function runnerOf(supervisor, executable, { graceMs = 0, ...manner } = {}) {
  return async (input, { timeLimitMs, outputLimit, environment, signal }) => {
    const terms = { timeLimitMs, outputLimit, environment, ...manner };
    /** @type {object | undefined} */
    let printed;
    /** @type {any} */
    const run = await supervisor
      .use(signal, async (worker) => {
        if (worker.installed !== executable) await worker.remote.install(executable);
        worker.installed = executable;
        printed = worker.printed = { output: "", stderr: "" };
        const timer = setTimeout(() => worker.life.abort(TIME_UP), timeLimitMs + graceMs);
        const result = await worker.remote.run(input, terms);
        clearTimeout(timer);
        return result;
      })
      .catch((error) => {
        if (error === TIME_UP) return { ending: "timed-out", ...printed };
        if (error instanceof FrameCrash && printed) return { ending: "out-of-memory", ...printed };
        throw error;
      });
    const seconds = timeLimitMs / 1000;
    const overLimit = {
      "timed-out": { message: `Still running after ${seconds} s`, seconds },
      flooded: { message: `Printed more than ${outputLimit / 2 ** 20} MB` },
      "out-of-memory": { message: OUT_OF_MEMORY },
    };
    return { ...run, ...Object(overLimit)[run.ending] };
  };
}

/** The manner of a mutant's runs. It stops itself, which spares a restart. */
export const AS_MUTANT = { isMutant: true, graceMs: GRACE_MS };
