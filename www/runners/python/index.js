import { Download } from "../download.js";
import { compileWith, runIn, selfTimedProgramIn } from "../program.js";
import { Supervisor } from "../supervisor.js";
import { record } from "./record.js";
import workerUrl from "./worker.js?worker&url";

/** @import { Program } from "../language.js" */
/** @typedef {Supervisor<import("./worker.js").PythonRunner>} PythonSupervisor */

const VERSION = "Python 3.14";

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
    version: VERSION,
    extension: "py",
    available: true,
    downloadBytes: download.totalBytes,
    notes:
      `${VERSION} (CPython by Pyodide), with the standard library only. A thread runs to its end ` +
      "when it is started, and a set of tuples or of large numbers may have another order than " +
      "on a judge.",
    slowdown: 3,
    records: true,
    load: (onProgress) => supervisor.load(onProgress),
    compile: compileWith(supervisor, (script) => programOf(supervisor, script)),
    compileMutant: compileWith(supervisor, (script) => programOf(supervisor, script), "mutant"),
  };
}

/**
 * @param {PythonSupervisor} supervisor
 * @param {import("./worker.js").Script} script
 * @returns {Program}
 */
function programOf(supervisor, script) {
  const { run } = selfTimedProgramIn(supervisor, script);
  return {
    run,

    async explain(_input, { run: { ending, line } }) {
      return ending === "timed-out" && line ? [{ kind: "still-running", line }] : [];
    },

    record(input, { findWrong, signal }) {
      /** @param {import("./record.js").PassOptions} options */
      const recordPass = (options) => {
        // Handing over a long recording takes a while too.
        const limits = { timeLimitMs: 2000 * options.seconds, signal };
        return runIn(supervisor, script, limits, async (remote) => remote.record(input, options));
      };
      return record(input, findWrong, recordPass, (seconds) =>
        run(input, { timeLimitMs: 1000 * seconds, signal }),
      );
    },
  };
}
