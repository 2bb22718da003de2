// `node probe.js PROBLEM [OPTIONS] < INPUT` makes one call in a new process, and prints what
// it cost. A module's memory never shrinks, so its size afterwards is its peak.

import { readFileSync } from "node:fs";
import { check, solve, trace } from "workings";

/** @type {WebAssembly.Exports} */
let exported = {};
// The package keeps its instance to itself.
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, [module, imports]) {
    const instance = new Instance(module, imports);
    exported = instance.exports;
    return instance;
  },
});

const problem = /** @type {import("workings").Problem} */ (process.argv[2]);
const options = JSON.parse(process.argv[3] ?? "null");
const output = options?.outputFile && readFileSync(options.outputFile, "utf8");
const input = readFileSync(0, "utf8");
const start = performance.now();
if (output) check(problem, input, output);
else if (options) trace(problem, input, options);
else solve(problem, input);
const milliseconds = performance.now() - start;
const bytes = /** @type {WebAssembly.Memory} */ (exported.memory).buffer.byteLength;
console.log(JSON.stringify({ milliseconds, bytes }));
