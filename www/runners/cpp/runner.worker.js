// Runs a compiled program, in a fresh instance each time.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Capture, crashOfExit, stackOverflow } from "../capture.js";
import { serve } from "../serve.js";
import { explainTrap } from "./diagnostics.js";

/** @import { Run, Runner } from "../language.js" */
/** @typedef {Run & { addresses?: string[] }} TracedResult With the calls open at a trap. */

// Enough to get from deep inside the library back to the program's own code.
Error.stackTraceLimit = 40;

/** @type {WebAssembly.Module} */
let program;

/** @type {Runner<Uint8Array<ArrayBuffer>>} */
const runner = {
  start() {},

  async install(binary) {
    program = await WebAssembly.compile(binary);
  },

  /** @returns {TracedResult} */
  run(input) {
    const capture = new Capture(input);
    const streams = [
      new OpenFile(new File(new TextEncoder().encode(input), { readonly: true })),
      new ConsoleStdout((bytes) => {
        capture.writeOutput(bytes);
        if (capture.flooded) throw new Error("Output limit");
      }),
      new ConsoleStdout((bytes) => capture.writeStderr(bytes)),
    ];
    const wasi = new WASI(["solution"], [], streams, { debug: false });
    try {
      const imports = { wasi_snapshot_preview1: wasi.wasiImport };
      /** @type {any} */
      const instance = new WebAssembly.Instance(program, imports);
      return capture.result(crashOfExit(wasi.start(instance)));
    } catch (thrown) {
      const trap = /** @type {Error} */ (thrown);
      const halt = stackOverflow(trap.message) ?? { message: explainTrap(trap, capture.stderr) };
      const result = capture.result(halt);
      const calls = trap.stack?.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g) ?? [];
      return { ...result, addresses: Array.from(calls, ([, address]) => address) };
    }
  },
};

serve(runner);
