// One interpreter serves every run, each made to look like a new process.

import { expose } from "comlink";
import { Capture, page, stackOverflow } from "../capture.js";
import { startInterpreter } from "./interpreter.js";
import { emptyHistory, rise } from "./printing.js";

/** @import { Compiled, Run, RuntimeFiles, Terms } from "../language.js" */
/** @import { Pass, PassOptions } from "./record.js" */
/** @typedef {{ source: string, isMutant: boolean }} Script */

/** WebAssembly never gives memory back, so a worker that ran out of it with this much is replaced. */
const BLOATED_BYTES = 2 ** 28;

/** @type {Awaited<ReturnType<typeof startInterpreter>>} */
let interpreter;
/** The module workings/runner.py. @type {any} */
let python;
let capture = new Capture({ timeLimitMs: Infinity, outputLimit: Infinity });

const runner = {
  /** @param {RuntimeFiles} files */
  async start(files) {
    interpreter = await startInterpreter(files, () => capture);
    python = interpreter.importModule("runner");
    python.start(interpreter.setAlarm);
  },

  /** @type {(source: string, isMutant: boolean) => Compiled<Script>} */
  compile(source, isMutant) {
    const { ending, message, line } = parse(python.check(source, isMutant));
    if (ending === "finished") return { executable: { source, isMutant } };
    return ending === "crashed" ? { error: { message, line } } : { unjudgeable: { message, line } };
  },

  /** @param {Script} script */
  install: ({ source, isMutant }) => python.install(source, isMutant),

  /**
   * @param {string} input
   * @param {Terms & { pass?: PassOptions }} terms With a `pass`, the run is recorded.
   * @returns {(Run | Pass) & { needsRestart?: boolean }}
   */
  run(input, terms) {
    const { timeLimitMs, pass } = terms;
    const seconds = timeLimitMs / 1000;
    interpreter.input.set(input);
    capture = new Capture(terms);
    try {
      const run = pass ? record(input, seconds, pass) : resultOf(parse(python.run(seconds)));
      interpreter.closeFiles();
      // The alarm can't interrupt one long call of C, such as a sort.
      if (!pass && run.ending === "finished" && capture.isLate) run.ending = "timed-out";
      const isBloated = run.ending === "out-of-memory" && interpreter.memoryBytes() > BLOATED_BYTES;
      return { ...run, needsRestart: isBloated };
    } catch (error) {
      return { ...resultOfBreakdown(error), needsRestart: true };
    }
  },
};

/** @type {(input: string, seconds: number, pass: PassOptions) => Pass} */
function record(input, seconds, { first, count, readsAhead }) {
  const recorder = interpreter.importModule("recorder");
  const [read, flushed] = [emptyHistory(), emptyHistory()];
  /** @param {number} step */
  const onStep = (step) => {
    rise(read, step, interpreter.input.bytesRead);
    rise(flushed, step, capture.output.length);
  };
  const taken = parse(recorder.record(readsAhead ? "" : input, first, count, seconds, onStep));
  // What came out after the last line had run counts as that line's.
  onStep(taken.count - 1);
  return { ...taken, ...resultOf(taken), read, flushed };
}

/** @param {Omit<Run, "output">} halt A `Halt` of workings/halting.py. */
function resultOf({ ending, message, line }) {
  return capture.result(ending === "finished" ? undefined : { ending, message, line });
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

/** @typedef {typeof runner} Runner */
expose(runner, page);
