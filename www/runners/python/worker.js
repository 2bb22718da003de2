// One interpreter serves every run, each made to look like a new process.

import { Capture, stackOverflow } from "../capture.js";
import { OUT_OF_MEMORY } from "../language.js";
import { serve } from "../serve.js";
import { startInterpreter } from "./interpreter.js";

/** @import { Compiled, Run, RuntimeFiles, WorkerRun } from "../language.js" */
/** @typedef {Pick<Run, "ending" | "message" | "line">} Ending A `Halt` of workings/halting.py. */

/** @type {Record<string, string>} */
const SOURCES = import.meta.glob("./workings/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** @type {Awaited<ReturnType<typeof startInterpreter>>} */
let interpreter;
/** The module workings/runner.py. @type {any} */
let python;
let capture = new Capture("");

const runner = {
  /** @param {RuntimeFiles} files */
  async start(files) {
    interpreter = await startInterpreter(files, {
      writeOutput(bytes) {
        capture.writeOutput(bytes);
        return !capture.flooded;
      },
      writeStderr: (bytes) => capture.writeStderr(bytes),
    });
    python = interpreter.importModule(SOURCES, "runner");
    python.start(interpreter.setAlarm);
  },

  /**
   * @param {string} source
   * @returns {Compiled<string>}
   */
  compile(source) {
    const { ending, message = "", line } = parseEnding(python.check(source));
    if (ending === "finished") return { executable: source };
    return ending === "crashed" ? { error: { message, line } } : { unjudgeable: { message, line } };
  },

  /** @param {string} source */
  install(source) {
    python.install(source);
  },

  /**
   * @param {string} input
   * @param {number} [seconds] After which the program is stopped.
   * @returns {WorkerRun}
   */
  run(input, seconds = Infinity) {
    interpreter.setInput(input);
    capture = new Capture(input);
    try {
      return resultOf(parseEnding(python.run(seconds)));
    } catch (error) {
      return { ...resultOfBreakdown(error), needsRestart: true };
    }
  },
};

/**
 * @param {Ending} ending
 * @returns {WorkerRun}
 */
function resultOf({ ending, message = "", line }) {
  if (ending === "finished" || capture.flooded) return capture.result();
  // WebAssembly never gives memory back.
  if (ending === "out-of-memory") {
    return { ...capture.result({ ...OUT_OF_MEMORY, line }), needsRestart: true };
  }
  return { ...capture.result({ message, line }), ending };
}

/**
 * The runner catches whatever Python can, so the interpreter itself is broken.
 * @param {unknown} error
 */
function resultOfBreakdown(error) {
  const cause = String(error).trimEnd().split("\n").at(-1);
  const message = `Python in a browser broke down on it (${cause})`;
  const run = capture.result(stackOverflow(String(error)) ?? { ending: "unjudgeable", message });
  // Pyodide's last act is to print the open calls.
  const [output, calls = ""] = run.output.split("Stack (most recent call first):");
  return { ...run, output, line: Number(calls.match(/"solution\.py", line (\d+)/)?.[1]) || undefined };
}

/**
 * @param {string} json
 * @returns {Ending}
 */
function parseEnding(json) {
  return JSON.parse(json, (_key, value) => value ?? undefined);
}

/** @typedef {typeof runner} PythonRunner */
serve(runner);
