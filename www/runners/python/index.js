import { Download } from "../download.js";
import { compileWith, programIn } from "../program.js";
import { Sandbox } from "../sandbox.js";
import workerUrl from "./worker.js?worker&url";

/**
 * @param {import("../frame.js").Frame} frame
 * @returns {import("../language.js").Language}
 */
export function python(frame) {
  const download = new Download("Python", RUNTIMES.pyodide);

  /** @type {Sandbox<import("./worker.js").PythonRunner>} */
  const sandbox = new Sandbox(frame, workerUrl, download);

  return {
    id: "python",
    name: "Python",
    extension: "py",
    available: true,
    downloadBytes: download.totalBytes,
    notes:
      "CPython by Pyodide, with the standard library only. It is a few times slower than on a " +
      "judge, a thread runs to its end when started, and deep recursion through a cache " +
      "overflows the stack sooner.",
    shrinkTimeouts: 2,
    load: (onProgress) => sandbox.load(onProgress),
    compile: compileWith(sandbox, (source) => programIn(sandbox, source)),
  };
}
