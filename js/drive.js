// Feeds one of the judge's state machines with runs of a solution written in JavaScript.

import { amount, mustBe, text, wholeFrom } from "./arguments.js";
import { outputLimit } from "./generated/solver/core.js";
import { call } from "./module.js";

/** @import { Run } from "./generated/solver/core.js" */

/** A synchronous solution would otherwise starve the timers and clicks that abort it. */
const LONGEST_TURN_MS = 30;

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
 * @typedef {object} Machine
 * @property {() => string | undefined} input
 * @property {() => number | undefined} timeLimit In seconds.
 * @property {(run: Run) => void} record
 */

/**
 * Runs `solution` until `machine` has no input left or `signal` aborts.
 * @param {Machine} machine
 * @param {Solution} solution
 * @param {Signal | undefined} signal
 * @param {() => void} afterRun
 */
export async function drive(machine, solution, signal, afterRun) {
  const giveWay = takeTurns();
  while (!signal?.aborted) {
    const [input, limit] = call(
      () => /** @type {const} */ ([machine.input(), machine.timeLimit()]),
    );
    if (input === undefined) break;
    const run = await unlessAborted(attempt(solution, input, limit), signal);
    if (!run) break;
    call(() => machine.record(run));
    afterRun();
    await giveWay();
  }
}

/** Makes a function to await in a loop, which lets timers and clicks in now and then. */
export function takeTurns() {
  let turnStart = Date.now();
  return async () => {
    if (Date.now() - turnStart <= LONGEST_TURN_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    turnStart = Date.now();
  };
}

/**
 * One run. Under a time limit it is timed here, unless the solution reports its own time.
 * @param {(input: string, ...limits: any[]) => ReturnType<Solution>} solution
 * @param {string} input
 * @param {number | undefined} limit
 * @returns {Promise<Run>}
 */
export async function attempt(solution, input, limit) {
  const most = call(() => outputLimit(input.length));
  const limits =
    limit === undefined ? [] : [{ timeLimitMs: Math.round(limit * 1000), outputLimit: most }];
  const start = performance.now();
  let given;
  try {
    given = await solution(input, ...limits);
  } catch (thrown) {
    const { name, message } = Object(thrown);
    const ending = name === "TimeoutError" ? "timed-out" : "crashed";
    given = { ending, output: "", message: String(message || thrown) };
  }
  const run = asRun(given);
  if (limit !== undefined) run.seconds ??= (performance.now() - start) / 1000;
  return run;
}

/**
 * A malformed `Run` is a fault of the runner and not of the program, so it is thrown.
 * @param {any} given
 * @returns {Run}
 */
export function asRun(given) {
  if (typeof given === "string") return { ending: "finished", output: given };
  // Each field is read here, once. A getter must not run while the module is in a call.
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
  return run;
}

/**
 * Settles as `run` does, or with nothing as soon as `signal` aborts.
 * @template T
 * @param {Promise<T>} run
 * @param {Signal | undefined} signal
 * @returns {Promise<T | void>}
 */
export function unlessAborted(run, signal) {
  return new Promise((resolve, reject) => {
    const stop = () => resolve(undefined);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    run.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}
