// The page's side of compiling and running, shared by every language.

import { CompileError } from "./language.js";

/** @import { Compiler, Failure, Language, Program, Runner, RunResult } from "./language.js" */
/** @import { Sandbox } from "./sandbox.js" */

/**
 * Makes a language's `compile`, which remembers the outcome for the last source.
 * @template Executable
 * @param {Sandbox<Compiler<Executable>>} sandbox
 * @param {(executable: Executable) => Program} toProgram
 * @returns {Language["compile"]}
 */
export function compileWith(sandbox, toProgram) {
  /** @type {{ source: string, outcome: Program | CompileError } | undefined} */
  let last;
  return async (source, signal) => {
    signal.throwIfAborted();
    if (last?.source !== source) {
      const compiled = await sandbox.use(signal, async ({ remote }) =>
        /** @type {Compiler<Executable>} */ (remote).compile(source),
      );
      const outcome =
        "error" in compiled ? new CompileError(compiled.error) : toProgram(compiled.executable);
      last = { source, outcome };
    }
    if (last.outcome instanceof CompileError) throw last.outcome;
    return last.outcome;
  };
}

/**
 * @template Executable
 * @param {Sandbox<Runner<Executable>>} sandbox
 * @param {Executable} executable
 * @returns {Program}
 */
export function programIn(sandbox, executable) {
  return {
    run: (input, { timeLimitMs, signal }) =>
      sandbox.use(signal, async (session) => {
        const runner = /** @type {Runner<Executable>} */ (session.remote);
        if (session.installed !== executable) {
          await runner.install(executable);
          session.installed = executable;
        }
        session.stderr = "";
        const result = await withinLimit(runner.run(input), timeLimitMs);
        session.spent = result.needsRestart;
        return { ...result, stderr: result.stderr || session.stderr };
      }),
  };
}

/**
 * @param {RunResult | Promise<RunResult>} running
 * @param {number} timeLimitMs
 * @returns {Promise<RunResult>}
 */
function withinLimit(running, timeLimitMs) {
  /** @type {Failure} */
  const failure = { kind: "timeout", message: `Still running after ${timeLimitMs / 1000} s` };
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve({ output: "", stderr: "", failure, needsRestart: true });
    const timer = setTimeout(giveUp, timeLimitMs);
    Promise.resolve(running)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
