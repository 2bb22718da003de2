// Answers the requests of the crate's hunt, score or explanation, with a caller's compiles and runs.

import {
  abortSignal,
  amount,
  callback,
  flag,
  millisecondsAsSeconds,
  mustBe,
  text,
  wholeFrom,
} from "./arguments.js";
import { loadCoach } from "./module.js";

/** @import { Defect } from "./index.js" */
/** @import { Build, Request, Run } from "./generated/solver/core.js" */

/** A synchronous solution would otherwise starve the timers and clicks that abort it. */
const LONGEST_TURN_MS = 30;
const ENDINGS = ["finished", "crashed", "timed-out", "flooded", "out-of-memory", "unjudgeable"];

/**
 * The part of an `AbortSignal` that the judge uses.
 * @typedef {object} Signal
 * @property {boolean} aborted
 * @property {(type: "abort", listener: () => void) => void} addEventListener
 * @property {(type: "abort", listener: () => void) => void} removeEventListener
 */

/**
 * When a runner should stop the program.
 * @typedef {object} Limits
 * @property {number} timeLimitMs
 * @property {number} outputLimit In bytes.
 */

/**
 * Gives the output for `input`, or a `Run` to say more. It gets `limits` only if there is a time
 * limit.
 * @callback Solution
 * @param {string} input
 * @param {Limits} limits
 * @returns {string | Run | PromiseLike<string | Run>}
 */

/**
 * Compiles and runs for an explanation, and keeps the last build of each name.
 * @typedef {object} Shell
 * @property {(input: string, limits: Limits & { environment?: string[] }, build: Build["name"]) => ReturnType<Solution>} run
 * @property {(source: string, build: Build["name"]) => PromiseLike<number[] | void> | number[] | void} [compile]
 *   Gives the lines of its errors, if it doesn't compile.
 * @property {(input: string, run: Run, build: Build["name"]) => PromiseLike<{ defects: (Defect & { line?: number })[], isClean: boolean }>} [check]
 */

/**
 * The options of every function that runs a solution.
 * @template Progress
 * @typedef {object} Terms
 * @property {number} [seed] The same seed gives the same inputs. 1 by default.
 * @property {number} [timeLimitMs] For one run. `hunt` and `diagnose` have none by default, and the others the problem's own.
 * @property {boolean} [anyReading] Drops Report's tie rule.
 * @property {Signal} [signal] Stops the work, which then gives what it has.
 * @property {(progress: Progress) => void} [onProgress]
 */

/** The rules for those. */
export const TERMS = {
  seed: wholeFrom(0),
  timeLimitMs: millisecondsAsSeconds,
  anyReading: flag,
  signal: abortSignal,
  onProgress: callback,
};

/**
 * Works on a task until it has no request left, or the signal aborts, and gives its result.
 * @param {"hunt" | "submit" | "explain"} kind
 * @param {string} problem
 * @param {Shell} shell
 * @param {Terms<any> & Record<string, any>} checked The options, whose times are in seconds by now.
 */
export async function drive(kind, problem, shell, checked) {
  const { signal, onProgress, input, goal, source, language, hasSchemas, searchMs } = checked;
  const { call, using, Task, outputLimit } = await loadCoach();
  const terms = { ...checked, timeLimit: checked.timeLimitMs };
  const start = () => Task[kind](problem, terms, input, goal, source, language, hasSchemas);
  return using(call(start), async (task) => {
    let [turnStart, deadline] = [Date.now(), NaN];
    while (!signal?.aborted) {
      const request = call(() => task.request());
      if (!request) break;
      const reply = await unlessAborted(answer(request, shell, outputLimit), signal);
      if (!reply) break;
      if (request.kind === "compile") deadline ||= performance.now() + 1000 * searchMs;
      if (performance.now() > deadline) call(() => task.hurry());
      call(() => task.reply(reply));
      onProgress?.(call(() => task.progress()));
      if (Date.now() - turnStart > LONGEST_TURN_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        turnStart = Date.now();
      }
    }
    return call(() => task.finish());
  });
}

/**
 * @param {Request} request
 * @param {Shell} shell
 * @param {(inputBytes: number) => number} outputLimit
 * @returns {Promise<object>} The crate's `Reply`.
 */
async function answer(request, shell, outputLimit) {
  const { build } = request;
  if (request.kind === "compile") {
    const errors = await shell.compile?.(request.source, build.name);
    return { compiled: errors ? { Err: [...errors] } : { Ok: null } };
  }
  if (request.kind === "check") {
    return { checked: (await shell.check?.(request.input, request.run, build.name)) ?? {} };
  }
  const { input, seconds } = request;
  const chosen = build.name === "schema" && { environment: [`WORKINGS_CHANGE=${build.change}`] };
  const most = { timeLimitMs: Math.round(seconds * 1000), outputLimit: outputLimit(input.length) };
  const [isTimed, start] = [Number.isFinite(seconds), performance.now()];
  const limits = /** @type {Limits} */ (isTimed ? { ...most, ...chosen } : undefined);
  let given;
  try {
    given = await shell.run(input, limits, build.name);
  } catch (thrown) {
    const { name, message } = Object(thrown);
    const ending = name === "TimeoutError" ? "timed-out" : "crashed";
    given = { ending, output: "", message: String(message || thrown) };
  }
  const ran = asRun(given);
  if (isTimed) ran.seconds ??= (performance.now() - start) / 1000;
  return { ran };
}

/**
 * A malformed `Run` is a fault of the runner and not of the program, so it is thrown.
 * @param {any} given
 * @returns {Run}
 */
export function asRun(given) {
  if (typeof given === "string") return { ending: "finished", output: given };
  const { ending, output, message, line, seconds, stderr } = Object(given);
  if (ending === undefined) {
    const message = mustBe("The solution's output", "a string", given);
    return { ending: "crashed", output: "", message };
  }
  const run = { ending, output, message, line, seconds, stderr };
  const rules = { ending: text, message: text, line: wholeFrom(0), seconds: amount, stderr: text };
  text(output, "A run's output");
  for (const [name, rule] of Object.entries(rules)) {
    if (Object(run)[name] !== undefined) rule(Object(run)[name], `A run's ${name}`);
  }
  if (ENDINGS.includes(ending)) return run;
  throw new RangeError(`A run's ending must be one of ${ENDINGS.join(", ")}.`);
}

/**
 * Settles as `run` does, or with nothing as soon as `signal` aborts.
 * @template T
 * @param {Promise<T>} run
 * @param {Signal | undefined} signal
 * @returns {Promise<T | void>}
 */
function unlessAborted(run, signal) {
  return new Promise((resolve, reject) => {
    const stop = () => resolve(undefined);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    run.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}
