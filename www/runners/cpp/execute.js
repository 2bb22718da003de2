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
import { badAccess, checkHandlers, finding } from "./checks.js";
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
 * @property {(finding: Finding, flush: () => void) => void} finding `flush` sends on what is buffered.
 * @property {() => void} [checkTime] A mutant calls it now and then.
 * @property {(memory: Memory, address: number, slots: number, now: number) => void} [loops]
 */

/** Noting the open calls is slow, so a program that throws more often than this loses its line. */
const TRACED_THROWS = 1000;
/**
 * Linux keeps at least this much unmapped at address 0. Here it is the far end of the stack, filled
 * with a byte that shows any write, and that makes a pointer to nowhere.
 */
const NULL_PAGE = { bytes: 4096, filler: 0xa5 };

/**
 * @param {WebAssembly.Module} program
 * @param {string} input
 * @param {Watcher} watcher
 * @param {string[]} [environment] Settings such as "NAME=5".
 * @returns {Promise<TracedHalt | undefined>} Nothing if the program finished.
 */
export async function execute(program, input, watcher, environment = []) {
  const wasi = system(input, watcher, environment);
  const memory = new Memory();
  let throws = 0;
  /** @type {Error | undefined} */
  let lastThrow;
  let flush = () => {};
  /** @param {Finding} found */
  const raise = (found) => watcher.finding(found, flush);
  /** @type {Record<string, (a: number, b: number, c: number) => void>} */
  const judge = {
    watch: (address, slots, now) => watcher.loops?.(memory, address, slots, now),
    checkTime: () => watcher.checkTime?.(),
    badIndex: (index, size) => raise(finding("container-index", index, size)),
    badAccess: (message) => raise(badAccess(memory.text(message))),
    redirected: (path, isInput) =>
      raise(finding(isInput ? "input-file" : "output-file", memory.text(path))),
    nullPointer() {
      throw new Stop({ message: NULL_POINTER });
    },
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
  const env = checkHandlers(memory, raise);
  const nullPage = () => new Uint8Array(memory.view.buffer, 0, NULL_PAGE.bytes);
  const wroteToNull = () => memory.exported && nullPage().some((byte) => byte !== NULL_PAGE.filler);

  try {
    /** @type {any} */
    const instance = new WebAssembly.Instance(program, {
      wasi_snapshot_preview1: wasi.wasiImport,
      judge,
      env,
    });
    memory.exported = instance.exports.memory;
    flush = instance.exports.flush;
    nullPage().fill(NULL_PAGE.filler);
    wasi.initialize({ exports: { memory: instance.exports.memory } });
    const code = await start(instance.exports);
    return wroteToNull() ? { message: NULL_POINTER } : crashOfExit(code & 0xff);
  } catch (thrown) {
    const error = /** @type {Error} */ (thrown);
    const halt = { addresses: openCalls(error), ...explainTrap(error) };
    // Linux would have stopped at that write, so whatever came of it is beside the point.
    return halt.message !== NULL_POINTER && wroteToNull() ? { message: NULL_POINTER } : halt;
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
 * @param {string[]} environment
 */
function system(input, watcher, environment) {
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
  return new WASI(["solution"], ["ONLINE_JUDGE=true", ...environment], files, { debug: false });
}

/** @param {ConsoleStdout} stream */
function device(stream) {
  return Object.assign(new File([]), { path_open: () => ({ ret: 0, fd_obj: stream }) });
}
