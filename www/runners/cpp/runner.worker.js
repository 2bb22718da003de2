// Inside a worker: the two ways to run a program: as a judge would, and with checks on to explain a failure.

import { Capture } from "../capture.js";
import { serve } from "../serve.js";
import { asWritten } from "./diagnostics.js";
import { execute } from "./execute.js";
import { LoopWatch } from "./loops.js";
import { NULL_POINTER, openCalls, Stop } from "./traps.js";

/** @import { Defect, Run } from "../language.js" */
/** @import { Finding } from "./checks.js" */
/** @import { Watcher } from "./execute.js" */

/** @typedef {{ addresses?: string[] }} Traced The open calls, for a line that is not yet known. */

/**
 * @typedef {object} Inspection
 * @property {Finding & Traced & { printed: string }} [finding] The first, or else the first harmless one.
 * @property {Defect[]} [loops] Where the time went, if it ran out.
 */

/** @type {WebAssembly.Module} */
let program;

/** @param {Uint8Array<ArrayBuffer>} binary */
async function install(binary) {
  program = await WebAssembly.compile(binary);
}

/**
 * @param {string} input
 * @param {number} [seconds] After which a mutant is stopped.
 * @param {string[]} [environment]
 * @returns {Promise<Run & Traced>}
 */
async function run(input, seconds = Infinity, environment = []) {
  const capture = new Capture(seconds < Infinity);
  const output = new Batches((bytes) => capture.writeOutput(bytes));
  /** @type {Watcher} */
  const watcher = {
    output(bytes) {
      output.add(bytes);
      if (capture.flooded) throw new Stop({ message: "Output limit" });
    },
    stderr: (bytes) => capture.writeStderr(bytes),
    checkTime() {
      if (capture.readClock() > seconds) throw new Stop({ ending: "timed-out", message: "" });
    },
    finding({ kind, harmless, doubt, line }) {
      if (kind === "null-pointer" && !harmless) throw new Stop({ message: NULL_POINTER, line });
      if (doubt) throw new Stop({ ending: "unjudgeable", message: doubt, line });
    },
  };
  const halt = await execute(program, input, watcher, environment);
  output.flush();
  // Every abort is the same trap, so a failed assertion shows only in the library's last words.
  const [assertion] = /Assertion failed: .*(?= \(.*\n$)/.exec(capture.stderr) ?? [];
  return capture.result(halt && assertion ? { ...halt, message: asWritten(assertion) } : halt);
}

/**
 * Runs a checked build.
 * @param {string} input
 * @param {number} [profileMs] For a build that counts its loops' iterations: when to stop it.
 * @returns {Promise<Inspection>}
 */
async function inspect(input, profileMs) {
  /** @type {Inspection} */
  const found = {};
  const watch = new LoopWatch(profileMs ?? 0);
  const decoder = new TextDecoder();
  let printed = "";
  await execute(program, input, {
    output(bytes) {
      if (!profileMs) printed += decoder.decode(bytes, { stream: true });
    },
    stderr() {},
    finding(finding, flush) {
      if (!found.finding || (found.finding.harmless && !finding.harmless)) {
        flush();
        found.finding = { ...finding, printed, addresses: openCalls(new Error()) };
      }
      if (!finding.harmless && !profileMs) throw new Stop({ message: "A check failed" });
    },
    loops(...table) {
      found.loops = watch.look(...table);
      if (found.loops) throw new Stop({ message: "The time is up" });
    },
  });
  return found;
}

/** Joins small writes, because passing each to the page makes `endl` many times slower. */
class Batches {
  /** These go on at once, so that a program that never ends has shown what it printed. */
  #singleWrites = 1000;
  #bytes = /** @type {number[]} */ ([]);
  #write;

  /** @param {(bytes: Uint8Array) => void} write */
  constructor(write) {
    this.#write = write;
  }

  /** @param {Uint8Array} bytes */
  add(bytes) {
    for (const byte of bytes) this.#bytes.push(byte);
    if (this.#singleWrites-- > 0 || this.#bytes.length > 4096) this.flush();
  }

  flush() {
    if (this.#bytes.length > 0) this.#write(Uint8Array.from(this.#bytes.splice(0)));
  }
}

const runner = { start() {}, install, run, inspect };
/** @typedef {typeof runner} Runner */
serve(runner);
