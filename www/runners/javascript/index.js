import { compileWith, programIn } from "../program.js";
import { Sandbox } from "../sandbox.js";
import workerUrl from "./worker.js?worker&url";

/**
 * @param {import("../frame.js").Frame} frame
 * @returns {import("../language.js").Language}
 */
export function javascript(frame) {
  /** @type {Sandbox<import("./worker.js").JavaScriptRunner>} */
  const sandbox = new Sandbox(frame, workerUrl);

  return {
    id: "javascript",
    name: "JavaScript",
    extension: "js",
    available: true,
    downloadBytes: 0,
    notes:
      "Runs on this browser's engine, with the parts of Node.js that read standard input and " +
      "print: fs, readline, process, console and Buffer. Timers fire in order, without waiting.",
    slowdown: 1.5,
    load: () => sandbox.load(),
    compile: compileWith(sandbox, (script) => programIn(sandbox, script)),
  };
}
