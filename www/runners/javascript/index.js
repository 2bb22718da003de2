import { compileWith, programIn } from "../program.js";
import { Sandbox } from "../sandbox.js";
import { starters } from "./starters.js";

/** @type {Sandbox<import("./worker.js").JavaScriptRunner>} */
const sandbox = new Sandbox(
  () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
);

/** @type {import("../language.js").Language} */
export const javascript = {
  id: "javascript",
  name: "JavaScript",
  available: true,
  downloadBytes: 0,
  notes:
    "Runs on this browser's engine, with the parts of Node.js that read standard input and " +
    "print: fs, readline, process, console and Buffer. Timers fire in order, without waiting.",
  starters,
  syntax: async () => (await import("@codemirror/lang-javascript")).javascript(),
  shrinkTimeouts: 6,
  load: () => sandbox.load(),
  compile: compileWith(sandbox, (script) => programIn(sandbox, script)),
};
