// Runs a compiled program, each time in a fresh instance: as a judge would, or with checks on.

import { WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { expose } from "comlink";
import { Capture, crashOfExit, page } from "../capture.js";
import { badAccess, checkHandlers, finding } from "./checks.js";
import { asWritten } from "./diagnostics.js";
import { Memory } from "./memory.js";
import { createSystem } from "./system.js";
import { explainTrap, NULL_POINTER, openCalls, stop } from "./traps.js";

/** @import { Defect, Run, Terms } from "../language.js" */
/** @import { Finding } from "./checks.js" */
/** @import { TracedHalt } from "./traps.js" */

/**
 * What a checked run finds.
 * @typedef {object} Inspection
 * @property {Finding & { printed: string, addresses: string[] }} [finding] The first, or else the first harmless one.
 * @property {Defect[]} [loops] Where the time went, if it ran out.
 */

/** Noting the open calls is slow, so a program that throws more often than this loses its line. */
const TRACED_THROWS = 1000;

/** @type {WebAssembly.Module} */
let program;

/** @param {import("./toolchain.js").Binary} binary */
async function install(binary) {
  program = await WebAssembly.compile(binary);
}

/**
 * @param {string} input
 * @param {Terms & { isChecked?: boolean, profileMs?: number }} terms A build that counts its loops'
 *   iterations is watched for `profileMs`.
 * @returns {Promise<Run & Inspection & { addresses?: string[] }>}
 */
async function run(input, { isChecked, profileMs = 0, ...terms }) {
  const capture = new Capture(terms);
  // A program that is watched may print without end.
  if (profileMs) capture.writeOutput = () => {};
  const { wasi, sendBatch } = createSystem(input, capture, terms.environment);
  const memory = new Memory();
  /** @type {Record<string, any>} */
  let exports;
  /** @type {Inspection} */
  const found = {};
  let throws = 0;
  /** @type {Error | undefined} */
  let lastThrow;

  /** @param {Finding} finding */
  function raise(finding) {
    const { kind, harmless, doubt, line } = finding;
    if (!isChecked) {
      if (kind === "null-pointer" && !harmless) stop({ message: NULL_POINTER, line });
      if (doubt) stop({ ending: "unjudgeable", message: doubt, line });
      return;
    }
    if (!found.finding || (found.finding.harmless && !harmless)) {
      exports.flush();
      sendBatch();
      found.finding = { ...finding, printed: capture.output, addresses: openCalls(new Error()) };
    }
    if (!harmless && !profileMs) stop({});
  }

  /** @type {Record<string, (a: number, b: number, c: number) => unknown>} */
  const judge = {
    checkTime: () => capture.isLate && stop({ ending: "timed-out" }),
    watched: () => (1000 * capture.seconds) / profileMs,
    blame(defect, line, iterations) {
      const kind = /** @type {Defect["kind"]} */ (memory.text(defect));
      found.loops ??= [];
      found.loops.push({ kind, line, values: iterations ? [iterations.toLocaleString("en")] : [] });
    },
    timeUp: () => stop({ ending: "timed-out" }),
    badIndex: (index, size) => raise(finding("container-index", index, size)),
    badAccess: (message) => raise(badAccess(memory.text(message))),
    redirected: (path, isInput) =>
      raise(finding(isInput ? "input-file" : "output-file", memory.text(path))),
    nullPointer: () => stop({ message: NULL_POINTER }),
    beyond(what) {
      const message = `The program needs ${memory.text(what)}, which the browser can't give it`;
      stop({ ending: "unjudgeable", message });
    },
    throwing() {
      lastThrow = ++throws <= TRACED_THROWS ? new Error() : undefined;
    },
    uncaught(type, what) {
      const name = asWritten(memory.text(type));
      const message = `Uncaught exception: ${name}${memory.text(what).replace(/^./, ": $&")}`;
      const ending = name === "std::bad_alloc" ? "out-of-memory" : "crashed";
      stop({ ending, message, addresses: openCalls(lastThrow) });
    },
  };

  /** @type {TracedHalt | undefined} */
  let halt;
  try {
    const env = checkHandlers(memory, raise);
    ({ exports } = new WebAssembly.Instance(program, {
      wasi_snapshot_preview1: wasi.wasiImport,
      judge,
      env,
    }));
    memory.attach(exports.memory);
    wasi.initialize({ exports: { memory: exports.memory } });
    halt = crashOfExit((await start(exports)) & 0xff);
  } catch (error) {
    halt = explainTrap(/** @type {Error} */ (error));
  }
  // Linux would have stopped at that write, so whatever came of it is beside the point.
  if (halt?.message !== NULL_POINTER && memory.wroteToNull) halt = { message: NULL_POINTER };
  sendBatch();
  // Every abort is the same trap, so a failed assertion shows only in the library's last words.
  const [assertion] = /Assertion failed: .*(?= \(.*\n$)/.exec(capture.stderr) ?? [];
  if (halt && assertion) halt = { ...halt, message: asWritten(assertion) };
  return { ...capture.result(halt), ...found };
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

const runner = { start() {}, install, run };
/** @typedef {typeof runner} Runner */
expose(runner, page);
