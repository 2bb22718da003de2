// The page's side of compiling and running, shared by every language.

import { FrameCrash } from "./frame.js";
import { CompileError, OUT_OF_MEMORY } from "./language.js";

/** @import { Remote } from "comlink" */
/** @import { Compiler, Language, Program, Run, Runner, RunOptions } from "./language.js" */
/** @import { LiveWorker, Supervisor } from "./supervisor.js" */

/** What a worker that keeps the time limit itself gets on top, before it is taken to be stuck. */
const GRACE_MS = 700;

/** Enough for a program to outlast a few edits, and the changes that a search tries out in full. */
const ANSWERS_KEPT = 16;

/**
 * Gives a function that asks a worker each question only once. An answer is kept even if its asker
 * has stopped waiting, so a press finds the work that was begun while the user typed.
 * @template {{ start: (files: any) => unknown }} Api
 * @param {Pick<Supervisor<Api>, "use">} supervisor
 */
export function memoized(supervisor) {
  const answers = new Map();
  /** @type {<T>(key: string, signal: AbortSignal, ask: (remote: Remote<Api>) => Promise<T>) => Promise<T>} */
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
 * @template Executable
 * @param {Supervisor<Compiler<Executable>>} supervisor
 * @param {(executable: Executable) => Program} toProgram
 * @param {Language["id"] | "mutant"} [id] For a compiler that can build in several ways.
 * @returns {Language["compile"]}
 */
export function compileWith(supervisor, toProgram, id) {
  const askOnce = memoized(supervisor);
  return async (source, signal) => {
    /** @type {Program | CompileError} */
    const result = await askOnce(source, signal, async (remote) => {
      const compiled = await /** @type {Compiler<Executable>} */ (remote).compile(source, id);
      if ("error" in compiled) return new CompileError(compiled.error);
      if ("executable" in compiled) return toProgram(compiled.executable);
      return { run: async () => ({ ending: "unjudgeable", output: "", ...compiled.unjudgeable }) };
    });
    if (result instanceof CompileError) throw result;
    return result;
  };
}

/**
 * For a worker that stops a program at its limit, which spares a restart.
 * @template Executable
 * @param {Supervisor<Runner<Executable>>} supervisor
 * @param {Executable} executable
 * @returns {Program}
 */
export function selfTimedProgramIn(supervisor, executable) {
  return {
    async run(input, options) {
      const seconds = options.timeLimitMs / 1000;
      const withGrace = { ...options, timeLimitMs: options.timeLimitMs + GRACE_MS };
      const run = await runIn(supervisor, executable, withGrace, async (remote) =>
        /** @type {Runner<Executable>} */ (remote).run(input, seconds, options.environment),
      );
      return run.ending === "timed-out" ? { ...run, ...timedOut(seconds) } : run;
    },
  };
}

/** @type {(seconds: number) => Omit<Run, "output">} */
const timedOut = (seconds) => ({
  ending: "timed-out",
  message: `Still running after ${seconds} s`,
  seconds,
});

/**
 * Installs `executable`, and makes a call that runs it. Gives what the call gives, or the `Run`
 * of a program that had to be stopped. A result with `needsRestart` has the worker replaced.
 * @template Executable
 * @template {Omit<Runner<Executable>, "run">} Api
 * @template T
 * @param {Supervisor<Api>} supervisor
 * @param {Executable} executable
 * @param {RunOptions} options
 * @param {(remote: Remote<Api>) => Promise<T>} call
 * @returns {Promise<T | Run>}
 */
export async function runIn(supervisor, executable, { timeLimitMs, outputLimit, signal }, call) {
  /** @type {LiveWorker<Api>["printed"] | undefined} */
  let printed;
  /** @param {LiveWorker<Api>} worker */
  const task = async (worker) => {
    if (worker.installed !== executable) {
      await /** @type {Pick<Runner<Executable>, "install">} */ (worker.remote).install(executable);
      worker.installed = executable;
    }
    if (outputLimit && outputLimit !== worker.outputLimit) {
      await Object(worker.remote).limitOutput(outputLimit);
      worker.outputLimit = outputLimit;
    }
    printed = worker.printed = { output: "", stderr: "" };
    const ended = await withinLimit(call(worker.remote), timeLimitMs);
    worker.needsRestart = !ended || Object(ended.result).needsRestart;
    return ended ? ended.result : { ...timedOut(timeLimitMs / 1000), ...printed };
  };
  try {
    return await supervisor.use(signal, task);
  } catch (error) {
    if (!(error instanceof FrameCrash && printed)) throw error;
    return { ...OUT_OF_MEMORY, ...printed };
  }
}

/**
 * @template T
 * @param {Promise<T>} work
 * @param {number} timeLimitMs
 * @returns {Promise<{ result: T } | undefined>} Nothing if the time runs out first.
 */
function withinLimit(work, timeLimitMs) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), timeLimitMs);
    work.then((result) => resolve({ result }), reject).finally(() => clearTimeout(timer));
  });
}
