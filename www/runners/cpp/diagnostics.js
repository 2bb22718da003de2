// Turns what Clang, its linker and a trapped program say into a message for the user.

import { SOURCE } from "./toolchain.js";

/** @import { Diagnostic } from "../language.js" */

const LOG_LENGTH = 4000;

/** Errors in code that a judge's GCC takes, by a piece of Clang's message. */
const UNLIKE_GCC = {
  "with exceptions disabled": "Exceptions (try, catch and throw) are not available here.",
  __gnu_pbds: "GCC's policy containers (pb_ds) are not available here.",
  "variable-sized object may not be initialized":
    "Unlike GCC, Clang can't initialize an array whose length is a variable. Use a vector, or " +
    "drop the initializer and call memset.",
};

/**
 * @param {string} log What a failed compile printed.
 * @returns {Diagnostic}
 */
export function explainCompileError(log) {
  // An error inside a template is reported in its header; a later note leads to the source.
  const fromError = log.slice(Math.max(log.search(/^.*\berror: /m), 0));
  const line = firstSourceLine(fromError) ?? firstSourceLine(log);
  const [firstError] = fromError.split("\n");
  const [, advice] = Object.entries(UNLIKE_GCC).find(([sign]) => firstError.includes(sign)) ?? [];
  return { message: advice ?? fromError.slice(0, LOG_LENGTH).trimEnd(), line };
}

/**
 * @param {Error} trap
 * @param {string} stderr
 */
export function explainTrap({ message, stack }, stderr) {
  // The linker does not insist on a main function, and puts a trap in its place.
  if (stack?.includes("undefined_weak:main")) return "The program has no main function";
  if (/out of bounds/.test(message)) return "Segmentation fault: memory access out of bounds";
  if (/by zero/.test(message)) return "Division by zero";
  if (!/unreachable/.test(message)) return `Crashed: ${message}`;

  // Every abort is the same trap, so the reason is in the library's last words, if anywhere.
  const lastWords = stderr.trimEnd().split("\n").at(-1) ?? "";
  const assertion = /Assertion failed: .*(?= \()/.exec(lastWords);
  if (assertion) return assertion[0];
  const check = /Hardening:? assertion .* failed: (.*)/.exec(lastWords);
  if (check) return `Aborted: ${check[1]}`;
  const thrown = /(\w+) was thrown in -fno-exceptions mode/.exec(lastWords);
  if (thrown) return `Uncaught exception: std::${thrown[1]}`;
  return "Aborted: abort(), an exception in the library, or a function that returned no value";
}

/** @param {string} text Holds positions such as "solution.cpp:12:5". */
export function firstSourceLine(text) {
  const found = new RegExp(`${SOURCE}:([1-9]\\d*)`).exec(text);
  return found ? Number(found[1]) : undefined;
}
