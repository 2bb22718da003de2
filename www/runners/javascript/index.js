import { insideFrame } from "../frame.js";
import { AS_MUTANT, compileWith, runnerOf } from "../program.js";
import { Supervisor } from "../supervisor.js";
import workerUrl from "./worker.js?worker&url";

/** @type {Supervisor<import("./worker.js").Runner>} */
const worker = new Supervisor(insideFrame(workerUrl));

/** @type {import("../language.js").Language} */
export const javascript = {
  id: "javascript",
  name: "JavaScript",
  extension: "js",
  available: true,
  downloadBytes: 0,
  notes:
    "This browser's engine, with the parts of Node.js 20 that read and print. Timers fire in " +
    "order, without waiting. The stack is smaller than Node's, so a deep recursion or " +
    "Math.max(...aLongList) may be beyond it.",
  slowdown: 1.5,
  load: () => worker.load(),
  compile: compileWith(worker, false, (script) => ({ run: runnerOf(worker, script) })),
  compileMutant: compileWith(worker, true, (it) => ({ run: runnerOf(worker, it, AS_MUTANT) })),
};
