// Starts a wasm module on first use, and turns what it throws into the package's errors.

import { decompress } from "fzstd";
import { __wbg_reset_state, initSync } from "./generated/solver/core.js";
import packed from "./generated/solver/wasm.js";
import { InputError } from "./input-error.js";

/** @typedef {Pick<typeof import("./coach.js"), "__wbg_reset_state" | "packed"> & { initSync: Function }} Glue */
/** @typedef {<T>(action: () => T) => T} Call Runs `action`, which calls into a module. */

/**
 * Lends a new object of a module to `work`, and frees it however that ends.
 * @typedef {<Owned extends { free(): void }, T>(owned: Owned, work: (owned: Owned) => Promise<T>) => Promise<T>} Using
 */

/**
 * @param {Glue} glue
 * @returns {{ call: Call, using: Using }}
 */
function moduleOf(glue) {
  let started = false;
  /** How many times the module's memory has been replaced. */
  let restarts = 0;
  return {
    call(action) {
      if (!started) glue.initSync({ module: unpack(glue.packed) });
      started = true;
      try {
        return action();
      } catch (thrown) {
        // Rust throws a bad argument as its message, and bad input as plain fields.
        if (typeof thrown === "string") throw new RangeError(thrown);
        if (thrown instanceof Object && "expected" in thrown) {
          throw new InputError(
            /** @type {import("./generated/solver/core.js").InputErrorFields} */ (thrown),
          );
        }
        // A hunt that outlived a restart never reached Rust, so the new memory is sound.
        if (String(thrown).includes("previous Wasm instance")) throw thrown;
        // Anything else left Rust half-way, as a panic does, so its memory can't be trusted.
        glue.__wbg_reset_state();
        restarts++;
        throw thrown;
      }
    },

    async using(owned, work) {
      const restartsBefore = restarts;
      try {
        return await work(owned);
      } finally {
        // After a restart, freeing the old address would corrupt the new memory.
        if (restarts === restartsBefore) owned.free();
      }
    },
  };
}

/** @param {string} text Bytes compressed with Zstandard, in base64. */
function unpack(text) {
  const characters = atob(text);
  const compressed = new Uint8Array(characters.length);
  for (let index = 0; index < compressed.length; index++) {
    compressed[index] = characters.charCodeAt(index);
  }
  return decompress(compressed);
}

export const { call } = moduleOf({ __wbg_reset_state, initSync, packed });

/** @type {ReturnType<typeof moduleOf> | undefined} */
let coach;

/** Fetches the module that judges programs, unless it is here already. */
export async function loadCoach() {
  const glue = await import("./coach.js");
  coach ??= moduleOf(glue);
  return { ...coach, Task: glue.Task, outputLimit: glue.outputLimit };
}
