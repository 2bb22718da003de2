// Runs a compiled program once, in a fresh instance.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import { crashOfExit } from "../capture.js";
import { OUT_OF_MEMORY } from "../language.js";
import { badAccess, badIndex, checkHandlers } from "./checks.js";
import { asWritten } from "./diagnostics.js";
import { Memory } from "./memory.js";
import { explainTrap, NULL_POINTER, openCalls, Stop } from "./traps.js";

/** @import { Finding } from "./checks.js" */
/** @import { TracedHalt } from "./traps.js" */

/**
 * What a run tells while it lasts. Any of these may throw a `Stop`.
 * @typedef {object} Watcher
 * @property {(bytes: Uint8Array) => void} output
 * @property {(bytes: Uint8Array) => void} stderr
 * @property {(finding: Finding) => void} finding
 * @property {(line: number, laps: number) => void} [sample]
 */

/** Noting the open calls is slow, so a program that throws more often than this loses its line. */
const TRACED_THROWS = 1000;
/** Linux keeps at least this much unmapped at address 0. Here it is the far end of the stack. */
const NULL_PAGE_BYTES = 4096;

/**
 * @param {WebAssembly.Module} program
 * @param {string} input
 * @param {Watcher} watcher
 * @returns {Promise<TracedHalt | undefined>} Nothing if the program finished.
 */
export async function execute(program, input, watcher) {
  const wasi = system(input, watcher);
  const memory = new Memory();
  let throws = 0;
  /** @type {Error | undefined} */
  let lastThrow;
  /** @type {Record<string, (a: number, b: number) => void>} */
  const judge = {
    sample: (line, laps) => watcher.sample?.(line, laps),
    badIndex: (index, size) => watcher.finding(badIndex(index, size)),
    badAccess: (message) => watcher.finding(badAccess(memory.text(message))),
    beyond(what) {
      const message = `The program needs ${memory.text(what)}, which the browser can't give it`;
      throw new Stop({ ending: "unjudgeable", message });
    },
    throwing() {
      lastThrow = ++throws <= TRACED_THROWS ? new Error() : undefined;
    },
    uncaught(type, what) {
      const name = asWritten(memory.text(type));
      const message = `Uncaught exception: ${name}${memory.text(what).replace(/^./, ": $&")}`;
      const halt = name === "std::bad_alloc" ? OUT_OF_MEMORY : { message };
      throw new Stop({ ...halt, addresses: openCalls(lastThrow) });
    },
  };
  const env = checkHandlers(memory, watcher.finding);

  try {
    /** @type {any} */
    const instance = new WebAssembly.Instance(program, {
      wasi_snapshot_preview1: wasi.wasiImport,
      judge,
      env,
    });
    memory.exported = instance.exports.memory;
    wasi.initialize({ exports: { memory: instance.exports.memory } });
    const code = await start(instance.exports);
    const nullPage = new Uint8Array(memory.view.buffer, 0, NULL_PAGE_BYTES);
    return nullPage.some(Boolean) ? { message: NULL_POINTER } : crashOfExit(code & 0xff);
  } catch (thrown) {
    const error = /** @type {Error} */ (thrown);
    return { addresses: openCalls(error), ...explainTrap(error) };
  }
}

/**
 * @param {Record<string, () => number>} exports
 * @returns {Promise<number>} The exit code.
 */
async function start({ _start, terminate }) {
  // Where there is `promising`, it gives the call a stack of its own, twice as large as a worker's.
  const main = Object(WebAssembly).promising?.(_start) ?? _start;
  try {
    await main();
    return 0;
  } catch (thrown) {
    if (thrown instanceof WASIProcExit) return thrown.code;
    if (thrown instanceof Error) throw thrown;
    // Only the program can say what its own exception was.
    return terminate();
  }
}

/**
 * The three streams, and an empty folder to work in.
 * @param {string} input
 * @param {Watcher} watcher
 */
function system(input, watcher) {
  const stdin = new File(new TextEncoder().encode(input), { readonly: true });
  const stdout = new ConsoleStdout(watcher.output);
  const stderr = new ConsoleStdout(watcher.stderr);
  const devices = new Directory([
    ["stdin", stdin],
    ["stdout", device(stdout)],
    ["stderr", device(stderr)],
    ["null", new File([])],
  ]);
  const root = new PreopenDirectory("/", new Map([["dev", devices]]));
  const files = [new OpenFile(stdin), stdout, stderr, root];
  return new WASI(["solution"], ["ONLINE_JUDGE=true"], files, { debug: false });
}

/** @param {ConsoleStdout} stream */
function device(stream) {
  return Object.assign(new File([]), { path_open: () => ({ ret: 0, fd_obj: stream }) });
}
