import { Download } from "../download.js";
import { outsideFrame } from "../frame.js";
import { compileWith, programIn } from "../program.js";
import { Sandbox } from "../sandbox.js";
import compilerUrl from "./compiler.worker.js?worker&url";
import runnerUrl from "./runner.worker.js?worker&url";

/** @import { Language, Program, Runner } from "../language.js" */
/** @import { Compiler } from "./compiler.worker.js" */
/** @import { TracedResult } from "./runner.worker.js" */

/**
 * @param {import("../frame.js").Frame} frame
 * @returns {Language[]}
 */
export function cFamily(frame) {
  const download = new Download("the C++ compiler", RUNTIMES.clang);

  /** @type {Sandbox<Compiler>} */
  const compiler = new Sandbox(outsideFrame, compilerUrl, download);

  /** @type {Sandbox<Runner<Uint8Array<ArrayBuffer>>>} */
  const runner = new Sandbox(frame, runnerUrl);

  /** @type {Language} */
  const cpp = {
    id: "cpp",
    name: "C++",
    extension: "cpp",
    available: RUNTIMES.clang !== undefined,
    downloadBytes: download.totalBytes,
    notes:
      "C++20 by Clang and libc++, for 32-bit WebAssembly: long and size_t have 32 bits, so use " +
      "long long. There are no exceptions and no pb_ds, recursion stops at some thousands of " +
      "calls, a bad index into a standard container always crashes, and a null pointer never does. " +
      "It is slower than on a judge.",
    slowdown: 2,
    async load(onProgress) {
      await compiler.load(onProgress);
      await runner.load();
    },
    compile: compileWith(compiler, (binary) => withCrashLines(compiler, runner, binary)),
  };
  return [cpp];
}

/**
 * A program whose crashes name their line, which takes the compiler's tools to look up.
 * @param {Sandbox<Compiler>} compiler
 * @param {Sandbox<Runner<Uint8Array<ArrayBuffer>>>} runner
 * @param {Uint8Array<ArrayBuffer>} binary
 * @returns {Program}
 */
function withCrashLines(compiler, runner, binary) {
  const program = programIn(runner, binary);
  // A shrink meets the same crash hundreds of times.
  /** @type {Map<string, number | undefined>} */
  const lines = new Map();
  return {
    async run(input, options) {
      /** @type {TracedResult} */
      const { addresses = [], ...result } = await program.run(input, options);
      if (result.ending === "flooded" || addresses.length === 0) return result;
      const calls = [...new Set(addresses)];
      const key = calls.join();
      if (!lines.has(key)) {
        const line = compiler.use(options.signal, ({ remote }) => remote.locate(binary, calls));
        lines.set(key, await line);
      }
      return { ...result, line: lines.get(key) };
    },
  };
}
