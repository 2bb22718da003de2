// One interpreter serves every run, each made to look like a new process.

import { Capture, stackOverflow } from "../capture.js";
import { OUT_OF_MEMORY } from "../language.js";
import { serve } from "../serve.js";
import { startInterpreter } from "./interpreter.js";
import { emptyHistory, rise } from "./printing.js";

/** @import { Compiled, Run, RuntimeFiles, WorkerRun } from "../language.js" */
/** @import { Pass } from "./record.js" */
/** @typedef {Pick<Run, "ending" | "message" | "line">} Ending A `Halt` of workings/halting.py. */
/** @typedef {{ source: string, isMutant: boolean }} Script */

/** WebAssembly never gives memory back, so a worker that ran out of it with this much is replaced. */
const BLOATED_BYTES = 2 ** 28;

/** @type {Awaited<ReturnType<typeof startInterpreter>>} */
let interpreter;
/** The module workings/runner.py. @type {any} */
let python;
let capture = new Capture();
let isMutantInstalled = false;

const runner = {
  /** @param {RuntimeFiles} files */
  async start(files) {
    interpreter = await startInterpreter(files, {
      writeOutput(bytes) {
        capture.writeOutput(bytes);
        return !capture.flooded;
      },
      writeStderr: (bytes) => capture.writeStderr(bytes),
      readClock: () => capture.readClock(),
    });
    python = interpreter.importModule("runner");
    python.start(interpreter.setAlarm);
  },

  /**
   * @param {string} source
   * @param {"mutant"} [kind]
   * @returns {Compiled<Script>}
   */
  compile(source, kind) {
    const isMutant = kind === "mutant";
    const { ending, message = "", line } = parse(python.check(source, isMutant));
    if (ending === "finished") return { executable: { source, isMutant } };
    return ending === "crashed" ? { error: { message, line } } : { unjudgeable: { message, line } };
  },

  /** @param {Script} script */
  install({ source, isMutant }) {
    python.install(source, isMutant);
    isMutantInstalled = isMutant;
  },

  /**
   * @param {string} input
   * @param {number} [seconds] After which the program is stopped.
   * @returns {WorkerRun}
   */
  run(input, seconds = Infinity) {
    const run = attempt(input, () => resultOf(parse(python.run(seconds))));
    // The alarm can't interrupt one long call of C, such as a sort.
    const isLate = run.ending === "finished" && capture.readClock() > seconds;
    return isLate ? { ...run, ending: "timed-out" } : run;
  },

  /**
   * Runs the program under the recorder.
   * @param {string} input
   * @param {import("./record.js").PassOptions} options
   * @returns {Pass | WorkerRun} No pass if the interpreter broke down.
   */
  record(input, { first, count, seconds, readsAhead }) {
    const recorder = interpreter.importModule("recorder");
    const [read, flushed] = [emptyHistory(), emptyHistory()];
    /** @param {number} step */
    const onStep = (step) => {
      rise(read, step, interpreter.input.bytesRead);
      rise(flushed, step, capture.outputLength);
    };
    return attempt(input, () => {
      const taken = parse(recorder.record(readsAhead ? "" : input, first, count, seconds, onStep));
      // What came out after the last line had run counts as that line's.
      onStep(taken.count - 1);
      return { ...taken, ...resultOf(taken), read, flushed };
    });
  },
};

/**
 * @template T
 * @param {string} input
 * @param {() => T} runProgram
 * @returns {T | WorkerRun}
 */
function attempt(input, runProgram) {
  interpreter.input.set(input);
  capture = new Capture(isMutantInstalled);
  try {
    const result = runProgram();
    interpreter.closeFiles();
    return result;
  } catch (error) {
    return { ...resultOfBreakdown(error), needsRestart: true };
  }
}

/**
 * @param {Ending} ending
 * @returns {WorkerRun}
 */
function resultOf({ ending, message = "", line }) {
  if (ending === "finished" || capture.flooded) return capture.result();
  if (ending === "out-of-memory") {
    const needsRestart = interpreter.memoryBytes() > BLOATED_BYTES;
    return { ...capture.result({ ...OUT_OF_MEMORY, line }), needsRestart };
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
  return {
    ...run,
    output,
    line: Number(calls.match(/"solution\.py", line (\d+)/)?.[1]) || undefined,
  };
}

/**
 * Python's `None` becomes a missing field.
 * @param {string} json
 * @returns {any}
 */
function parse(json) {
  return Object.fromEntries(Object.entries(JSON.parse(json)).filter(([, it]) => it !== null));
}

/** @typedef {typeof runner} PythonRunner */
serve(runner);
