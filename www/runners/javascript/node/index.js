// The parts of Node that contest programs use, made anew for each run.

import packagedProcess from "node:process";
import { Console } from "./console.js";
import { asynchronous, createFiles } from "./files.js";
import { absentModule, standIn, withStandIns } from "./gaps.js";
import { Buffer, SHARED_MODULES } from "./libraries.js";
import { createProcess, PROGRAM_PATH } from "./process.js";
import { createReadline } from "./readline.js";

/** @typedef {(chunk: string | Uint8Array) => void} Write */

/**
 * @typedef {object} Host
 * @property {import("./event-loop.js").EventLoop} loop
 * @property {Write} writeOutput
 * @property {Write} writeStderr
 * @property {(code: number) => never} exit
 * @property {(reason: string) => never} giveUp Ends the run as one that can't be judged.
 */

/**
 * @param {string} input
 * @param {Host} host
 */
export function createNode(input, host) {
  // The streams' package keeps this `process` for good, and must wait on the current run's loop.
  packagedProcess.nextTick = host.loop.nextTick;
  const files = createFiles(input, host);
  const fs = { ...files, ...asynchronous(files, host) };
  withStandIns("fs/promises", fs.promises, host);
  const module = { exports: {}, id: ".", filename: PROGRAM_PATH, parent: null, require };
  const process = Object.assign(createProcess(files, host), { mainModule: module });
  const console = new Console(process);
  const timers = host.loop.timers();

  /** @type {Record<string, object>} */
  const modules = {
    ...SHARED_MODULES,
    ...{ console, fs, process, timers },
    "fs/promises": fs.promises,
    module: { createRequire: () => require },
    os: { EOL: "\n", platform: () => "linux", type: () => "Linux", endianness: () => "LE" },
    perf_hooks: { performance },
    readline: { ...createReadline(), promises: createReadline() },
    "readline/promises": createReadline(),
    "stream/consumers": {
      buffer: readAll,
      text: async (/** @type {any} */ it) => `${await readAll(it)}`,
    },
    "timers/promises": {
      /** @type {(ms?: number, value?: unknown) => Promise<unknown>} */
      setTimeout: (ms, value) => new Promise((resolve) => timers.setTimeout(resolve, ms, value)),
      setImmediate: () => new Promise(timers.setImmediate),
    },
    url: {
      URL,
      fileURLToPath: (/** @type {string} */ url) => new URL(url).pathname,
      pathToFileURL: (/** @type {string} */ file) => new URL(file, "file:///"),
    },
    // Templates ask for a larger stack. One that overflows without it can't be judged anyway.
    v8: { setFlagsFromString() {} },
  };

  /** @param {string} specifier */
  function require(specifier) {
    const name = specifier.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return withStandIns(name, modules[name], host);
    return absentModule(name, host);
  }
  require.main = module;

  const globals = {
    ...timers,
    global: globalThis,
    process: require("node:process"),
    console: require("node:console"),
    Buffer,
    fetch: standIn("fetch", host),
    SharedArrayBuffer: standIn("SharedArrayBuffer", host),
  };
  return { globals, process, require, module };
}

/** @param {AsyncIterable<string | Uint8Array>} readable */
async function readAll(readable) {
  const chunks = [];
  for await (const chunk of readable) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}
