// Starts the wasm module on first use, and turns what it throws into the package's errors.

import { __wbg_reset_state, initSync } from "./generated/core.js";
import hex from "./generated/wasm.js";
import { InputError } from "./input-error.js";

let started = false;

/** @param {number} index */
function digitAt(index) {
  const code = hex.charCodeAt(index);
  return code < 97 ? code - 48 : code - 87;
}

function start() {
  const module = new Uint8Array(hex.length / 2);
  for (let index = 0; index < module.length; index++) {
    module[index] = digitAt(2 * index) * 16 + digitAt(2 * index + 1);
  }
  initSync({ module });
  started = true;
}

/**
 * Runs `action`, which calls into the module.
 * @template T
 * @param {() => T} action
 * @returns {T}
 */
export function call(action) {
  if (!started) start();
  try {
    return action();
  } catch (thrown) {
    // Rust throws a bad argument as its message, and bad input as plain fields.
    if (typeof thrown === "string") throw new RangeError(thrown);
    if (thrown instanceof Object && "expected" in thrown) {
      throw new InputError(/** @type {import("./generated/core.js").InputErrorFields} */ (thrown));
    }
    // Anything else left Rust half-way, as a panic does, so its memory can't be trusted.
    __wbg_reset_state();
    throw thrown;
  }
}
