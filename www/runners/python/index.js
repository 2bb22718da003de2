import { downloader } from "../download.js";
import { insideFrame } from "../frame.js";
import { AS_MUTANT, compileWith, GRACE_MS, runnerOf } from "../program.js";
import { Supervisor } from "../supervisor.js";
import { record } from "./record.js";
import workerUrl from "./worker.js?worker&url";

const VERSION = "Python 3.14";

/** @type {Supervisor<import("./worker.js").Runner>} */
const worker = new Supervisor(insideFrame(workerUrl), downloader("Python", RUNTIMES.pyodide));

/** @type {import("../language.js").Language} */
export const python = {
  id: "python",
  name: "Python",
  version: VERSION,
  extension: "py",
  available: true,
  downloadBytes: RUNTIMES.pyodide.totalBytes,
  notes:
    `${VERSION} (CPython by Pyodide), with the standard library only. A thread runs to its end ` +
    "when it is started, and a set of tuples or of large numbers may have another order than " +
    "on a judge.",
  slowdown: 3,
  records: true,
  load: (onProgress) => worker.load(onProgress),
  compileMutant: compileWith(worker, true, (it) => ({ run: runnerOf(worker, it, AS_MUTANT) })),
  compile: compileWith(worker, false, (script) => ({
    run: runnerOf(worker, script, { graceMs: GRACE_MS }),

    async check(_input, { run: { ending, line } }) {
      const isLooping = ending === "timed-out" && line;
      return { defects: isLooping ? [{ kind: "still-running", line }] : [], isClean: false };
    },

    record: (input, { findWrong, ...limits }) =>
      record(input, findWrong, (timeLimitMs, pass) =>
        // Handing over a long recording takes a while too.
        runnerOf(worker, script, { pass, graceMs: timeLimitMs })(input, { ...limits, timeLimitMs }),
      ),
  })),
};
