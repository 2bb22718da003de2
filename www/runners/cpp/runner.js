// The two ways to run a program: as a judge would, and with checks on to explain a failure.

import { Capture } from "../capture.js";
import { asWritten } from "./diagnostics.js";
import { execute } from "./execute.js";
import { LoopWatch } from "./loops.js";
import { NULL_POINTER, openCalls, Stop } from "./traps.js";

/** @import { Defect, Run } from "../language.js" */
/** @import { Alarm } from "./checks.js" */
/** @import { Watcher } from "./execute.js" */

/** @typedef {{ addresses?: string[] }} Traced The open calls, for a line that is not yet known. */

/**
 * @typedef {object} Inspection
 * @property {Alarm & Traced & { printed: string }} [alarm] The first, or else the first harmless one.
 * @property {Defect[]} [loops] Where the time went, if it ran out.
 */

/**
 * @param {WebAssembly.Module} program
 * @param {string} input
 * @param {number} [seconds] After which a mutant is stopped.
 * @param {string[]} [environment]
 * @returns {Promise<Run & Traced>}
 */
export async function run(program, input, seconds = Infinity, environment = []) {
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
    alarm({ kind, harmless, doubt, line }) {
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
 * @param {WebAssembly.Module} program A checked build.
 * @param {string} input
 * @param {number} [profileMs] For a build that counts its loops' iterations: when to stop it.
 * @returns {Promise<Inspection>}
 */
export async function inspect(program, input, profileMs) {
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
    alarm(alarm, flush) {
      if (!found.alarm || (found.alarm.harmless && !alarm.harmless)) {
        flush();
        found.alarm = { ...alarm, printed, addresses: openCalls(new Error()) };
      }
      if (!alarm.harmless && !profileMs) throw new Stop({ message: "A check went off" });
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
