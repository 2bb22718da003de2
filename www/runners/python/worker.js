// Hosts Pyodide. One interpreter serves every run, each made to look like a new process.

import { Capture, stackOverflow } from "../capture.js";
import { importFile, RUNTIME_URL, serveFiles } from "../runtime-files.js";
import { serve } from "../serve.js";
import isolationSource from "./workings_isolation.py?raw";
import runnerSource from "./workings_runner.py?raw";

/** @import { Compiled, Diagnostic, RuntimeFiles } from "../language.js" */

const INPUT_PATH = "/tmp/stdin";
const ERRNO_NO_SPACE = 51;

/** @type {any} */
let pyodide;
/**
 * The functions of workings_runner.py. A diagnostic crosses as JSON, which leaves no proxy to free.
 * @type {{ check(source: string): string, install(source: string): void, run(): string }}
 */
let python;
let capture = new Capture("");

const runner = {
  /** @param {RuntimeFiles} files */
  async start(files) {
    serveFiles(files);
    const { loadPyodide } = await importFile("pyodide.mjs");
    const { default: createPyodideModule } = await importFile("pyodide.asm.mjs");
    pyodide = await loadPyodide({
      indexURL: RUNTIME_URL,
      packageBaseUrl: RUNTIME_URL,
      createPyodideModule,
      jsglobals: {},
      // A restart must not change the order of a set, or a failure would not repeat.
      env: { PYTHONHASHSEED: "0" },
    });
    connectStreams(pyodide.FS);
    const { sitePackages } = pyodide._api;
    pyodide.FS.writeFile(`${sitePackages}/workings_isolation.py`, isolationSource);
    pyodide.FS.writeFile(`${sitePackages}/workings_runner.py`, runnerSource);
    const { check, install, run } = pyodide.pyimport("workings_runner");
    python = { check: check.copy(), install: install.copy(), run: run.copy() };
  },

  /**
   * @param {string} source
   * @returns {Compiled<string>}
   */
  compile(source) {
    const error = parseDiagnostic(python.check(source));
    return error ? { error } : { executable: source };
  },

  /** @param {string} source */
  install(source) {
    python.install(source);
  },

  /** @param {string} input */
  run(input) {
    capture = new Capture(input);
    pyodide.FS.writeFile(INPUT_PATH, new TextEncoder().encode(input));
    try {
      return capture.result(parseDiagnostic(python.run()));
    } catch (error) {
      // The runner catches whatever Python can, so the interpreter itself is broken.
      const message = `Python stopped: ${String(error).trimEnd().split("\n").at(-1)}`;
      return { ...capture.result(stackOverflow(String(error)) ?? { message }), needsRestart: true };
    }
  },
};

/**
 * Standard input is a plain file, as on a judge, so that `os.fstat(0)` knows its size.
 * @param {any} fs Emscripten's file system.
 */
function connectStreams(fs) {
  fs.unlink("/dev/stdin");
  fs.symlink(INPUT_PATH, "/dev/stdin");
  /** @type {Record<string, (bytes: Uint8Array) => void>} */
  const devices = {
    "/dev/stdout": (bytes) => {
      capture.writeOutput(bytes);
      if (capture.flooded) throw new fs.ErrnoError(ERRNO_NO_SPACE);
    },
    "/dev/stderr": (bytes) => capture.writeStderr(bytes),
  };
  for (const [path, consume] of Object.entries(devices)) {
    const device = fs.makedev(fs.createDevice.major++, 0);
    fs.registerDevice(device, {
      /** @type {(stream: unknown, heap: Int8Array, offset: number, length: number) => number} */
      write(_stream, heap, offset, length) {
        consume(new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
        return length;
      },
    });
    fs.unlink(path);
    fs.mkdev(path, device);
  }
}

/**
 * @param {string} json
 * @returns {Diagnostic | undefined}
 */
function parseDiagnostic(json) {
  return JSON.parse(json) ?? undefined;
}

/** @typedef {typeof runner} PythonRunner */
serve(runner);
