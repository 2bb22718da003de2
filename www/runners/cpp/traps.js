// Says why a running program stopped.

import { stackOverflow } from "../capture.js";

/** @import { Halt } from "../language.js" */
/** @typedef {Halt & { addresses?: string[] }} TracedHalt With the open calls, innermost first. */

export const NULL_POINTER = "Segmentation fault: a null pointer";

// Enough to get from deep inside the library back to the program's own code.
Error.stackTraceLimit = 40;

/** Ends a run, by throwing through the program. @type {(halt: TracedHalt) => never} */
export function stop(halt) {
  throw new Error("The run was stopped", { cause: halt });
}

/**
 * The offsets in the binary of the calls that were open when `error` was made.
 * @param {Error | undefined} error
 */
export function openCalls(error) {
  const calls = error?.stack?.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g) ?? [];
  return [...new Set(Array.from(calls, ([, address]) => address))];
}

/**
 * @param {Error} trap
 * @returns {TracedHalt}
 */
export const explainTrap = (trap) => ({
  addresses: openCalls(trap),
  ...(trap.cause ?? haltOf(trap)),
});

/** @type {(trap: Error) => Halt} */
function haltOf({ message, stack = "" }) {
  if (/signature.mismatch|undefined_weak:main/.test(message + stack)) {
    const why = "A function is called with other types than it has, which WebAssembly forbids";
    return { ending: "unjudgeable", message: why };
  }
  if (/out of memory/i.test(message)) return { ending: "out-of-memory" };
  if (/out of bounds/.test(message)) {
    return { message: "Segmentation fault: memory access out of bounds" };
  }
  if (/by zero/.test(message)) return { message: "Division by zero" };
  if (/unreachable/.test(message)) {
    return { message: "Aborted: abort(), or a function that returned no value" };
  }
  return stackOverflow(message) ?? { message: `Crashed: ${message}` };
}
