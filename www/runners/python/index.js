import { Download } from "../download.js";
import { compileWith, runIn } from "../program.js";
import { Supervisor } from "../supervisor.js";
import { record } from "./record.js";
import workerUrl from "./worker.js?worker&url";

/** @import { Program, Run, RunOptions } from "../language.js" */
/** @typedef {Supervisor<import("./worker.js").PythonRunner>} PythonSupervisor */

/** Python stops a program at its limit. One that is stuck in a single operation gets this more. */
const GRACE_MS = 700;

/**
 * @param {import("../frame.js").Frame} frame
 * @returns {import("../language.js").Language}
 */
export function python(frame) {
  const download = new Download("Python", RUNTIMES.pyodide);

  /** @type {PythonSupervisor} */
  const supervisor = new Supervisor(frame, workerUrl, download);

  return {
    id: "python",
    name: "Python",
    extension: "py",
    available: true,
    downloadBytes: download.totalBytes,
    notes:
      "Python 3.14 (CPython by Pyodide), with the standard library only. A thread runs to its end " +
      "when it is started, and a set of tuples or of large numbers may have another order than " +
      "on a judge.",
    slowdown: 3,
    records: true,
    load: (onProgress) => supervisor.load(onProgress),
    compile: compileWith(supervisor, (source) => programOf(supervisor, source)),
  };
}

/**
 * @param {PythonSupervisor} supervisor
 * @param {string} source
 * @returns {Program}
 */
function programOf(supervisor, source) {
  return {
    async run(input, { timeLimitMs, signal }) {
      const seconds = timeLimitMs / 1000;
      const patient = { timeLimitMs: timeLimitMs + GRACE_MS, signal };
      const run = await runIn(supervisor, source, patient, (remote) => remote.run(input, seconds));
      const isLate = run.ending === "finished" && (run.seconds ?? 0) > seconds;
      if (run.ending !== "timed-out" && !isLate) return run;
      return { ...run, ending: "timed-out", message: `Still running after ${seconds} s`, seconds };
    },

    async explain(_input, { run: { ending, line } }) {
      if (ending !== "timed-out" || !line) return undefined;
      return { line, message: "The program was spending its time here." };
    },

    record: (input, { findWrong, signal }) =>
      record(input, findWrong, (options) => {
        // Handing over a long recording takes a while too.
        const limits = { timeLimitMs: 2000 * options.seconds, signal };
        return runIn(supervisor, source, limits, async (remote) => remote.record(input, options));
      }),
  };
}
