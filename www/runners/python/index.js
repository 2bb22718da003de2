import { Download } from "../download.js";
import { compileWith, programIn } from "../program.js";
import { Sandbox } from "../sandbox.js";
import { starters } from "./starters.js";

const download = new Download("Python", RUNTIMES.pyodide);

/** @type {Sandbox<import("./worker.js").PythonRunner>} */
const sandbox = new Sandbox(
  () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
  download,
);

/** @type {import("../language.js").Language} */
export const python = {
  id: "python",
  name: "Python",
  available: true,
  downloadBytes: download.totalBytes,
  notes:
    "CPython by Pyodide, with the standard library only. It is a few times slower than on a " +
    "judge, a thread runs to its end when started, and deep recursion through a cache " +
    "overflows the stack sooner.",
  starters,
  syntax: async () => (await import("@codemirror/lang-python")).python(),
  shrinkTimeouts: 2,
  load: (onProgress) => sandbox.load(onProgress),
  compile: compileWith(sandbox, (source) => programIn(sandbox, source)),
};
