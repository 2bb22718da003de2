import { compileWith, runIn, selfTimedProgramIn } from "../program.js";
import { Supervisor } from "../supervisor.js";
import workerUrl from "./worker.js?worker&url";

/**
 * @param {import("../frame.js").Frame} frame
 * @returns {import("../language.js").Language}
 */
export function javascript(frame) {
  /** @type {Supervisor<import("./worker.js").JavaScriptRunner>} */
  const supervisor = new Supervisor(frame, workerUrl);

  return {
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
    load: () => supervisor.load(),
    compile: compileWith(supervisor, (script) => ({
      run: (input, options) => runIn(supervisor, script, options, (remote) => remote.run(input)),
    })),
    compileMutant: compileWith(
      supervisor,
      (script) => selfTimedProgramIn(supervisor, script),
      "mutant",
    ),
  };
}
