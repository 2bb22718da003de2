// Starts the wasm module on first use, and turns what it throws into the package's errors.

import { inflateSync } from "fflate/browser";
import { __wbg_reset_state, initSync } from "./generated/core.js";
import packed from "./generated/wasm.js";
import { InputError } from "./input-error.js";

let started = false;
/** How many times the module's memory has been replaced. */
let restarts = 0;

function start() {
  const characters = atob(packed);
  const deflated = new Uint8Array(characters.length);
  for (let index = 0; index < deflated.length; index++) {
    deflated[index] = characters.charCodeAt(index);
  }
  initSync({ module: inflateSync(deflated) });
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
    // A hunt that outlived a restart never reached Rust, so the new memory is sound.
    if (String(thrown).includes("previous Wasm instance")) throw thrown;
    // Anything else left Rust half-way, as a panic does, so its memory can't be trusted.
    __wbg_reset_state();
    restarts++;
    throw thrown;
  }
}

/**
 * Lends a new object of the module to `work`, and frees it however that ends.
 * @template {{ free(): void }} Owned
 * @template T
 * @param {Owned} owned
 * @param {(owned: Owned) => Promise<T>} work
 */
export async function using(owned, work) {
  const restartsBefore = restarts;
  try {
    return await work(owned);
  } finally {
    // After a restart, freeing the old address would corrupt the new memory.
    if (restarts === restartsBefore) owned.free();
  }
}
