// C and C++ as the page has them, with Node's workers in place of the browser's. Clang is loaded
// once, from the files that the site's build has packed.

import { readFileSync } from "node:fs";
import { register } from "node:module";
import { MessageChannel, Worker } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import * as remote from "../../www/runners/cpp/build.js";
import { runtimes } from "../../www/runners/runtimes/plugin.js";

const at = (path) => new URL(`../../${path}`, import.meta.url);

// The frame's document is imported in a way that only Vite knows, and is not needed here.
register(
  `data:text/javascript,export const load = (url, context, next) => url.endsWith("raw")
  ? { format: "module", source: "export default 0", shortCircuit: true }
  : next(url, context);`.replaceAll("?", "%3F"),
);
const { compilersOf } = await import("../../www/runners/cpp/program.js");
const { Supervisor } = await import("../../www/runners/supervisor.js");

const { define } = await runtimes({ cpp: true }).config();
const folder = JSON.parse(define.RUNTIMES).clang.folder;
const packed = at(`node_modules/.cache/workings/${folder}`);
const llvm = await import(at("www/runners/runtimes/node_modules/@yowasp/clang/gen/bundle.js"));

/** How often Clang or its linker has been called. */
export let clangCalls = 0;
function runClang(...parameters) {
  clangCalls++;
  return llvm.runClang(...parameters);
}
await remote.load(
  { ...llvm, runClang },
  async (name) => new Response(gunzipSync(readFileSync(new URL(`${name}.gzipped`, packed)))),
);

const lives = [];
const url = at("www/runners/cpp/runner.worker.js").href;
async function spawn(life) {
  const { port1, port2 } = new MessageChannel();
  const start = `const { port, url } = require("node:worker_threads").workerData;
      globalThis.pagePort = port;
      import(url);`;
  const worker = new Worker(start, {
    eval: true,
    workerData: { port: port2, url },
    transferList: [port2],
    // About what Chromium gives a program.
    resourceLimits: { stackSizeMb: 1.2 },
  });
  worker.on("error", (error) => life.abort(error));
  life.signal.addEventListener("abort", () => worker.terminate());
  lives.push(life);
  return port1;
}

/** Ends the workers, which would keep the process alive. */
export function close() {
  for (const life of lives) life.abort();
}

const compiler = { use: (_signal, task) => task({ remote }) };
const runner = new Supervisor(spawn);

export const languages = {
  c: compilersOf("c", compiler, runner),
  cpp: compilersOf("cpp", compiler, runner),
};

const { signal } = new AbortController();

/**
 * Compiles and runs a program. With the output that is `expected`, a failure gets its second
 * opinion, as in the page. Gives the `Run`, which ends as "uncompilable" after a compile error.
 */
export async function runInPage(id, source, input = "", { timeLimitMs = 120_000, expected } = {}) {
  let program;
  try {
    program = await languages[id].compile(source, signal);
  } catch (error) {
    if (error.name !== "CompileError") throw error;
    return { ending: "uncompilable", message: error.message, line: error.line };
  }
  const limits = { timeLimitMs, outputLimit: 2 ** 20, signal };
  const run = await program.run(input, limits);
  const passes = run.ending === "finished" && run.output === expected;
  if (expected === undefined || passes || run.ending === "unjudgeable") return run;
  const isRight = async (output) => output === expected;
  const doubt = await program.secondOpinion(input, { run, isRight, ...limits });
  return doubt ? { ending: "unjudgeable", ...doubt } : run;
}
