// The two ways to run a program: as a judge would, and with checks on to explain a failure.

import { Capture } from "../capture.js";
import { execute } from "./execute.js";
import { LoopProfile } from "./loops.js";
import { NULL_POINTER, openCalls, Stop } from "./traps.js";

/** @import { Diagnostic, Run } from "../language.js" */
/** @import { Finding } from "./checks.js" */

/** @typedef {{ addresses?: string[] }} Traced The open calls, for a line that is not yet known. */

/**
 * @typedef {object} Inspection
 * @property {Finding & Traced} [finding] The first undefined behaviour, or else a harmless oddity.
 * @property {Diagnostic} [loop] Where the time went, if it ran out.
 */

/**
 * @param {WebAssembly.Module} program
 * @param {string} input
 * @returns {Promise<Run & Traced>}
 */
export async function run(program, input) {
  const capture = new Capture(input);
  const output = new Batches((bytes) => capture.writeOutput(bytes));
  const halt = await execute(program, input, {
    output(bytes) {
      output.add(bytes);
      if (capture.flooded) throw new Stop({ message: "Output limit" });
    },
    stderr: (bytes) => capture.writeStderr(bytes),
    // An ordinary build has three checks: see build.js.
    finding({ line, fatal, doubt }) {
      if (fatal) throw new Stop({ message: NULL_POINTER, line });
      if (doubt) throw new Stop({ ending: "unjudgeable", message: doubt, line });
    },
  });
  output.flush();
  // Every abort is the same trap, so a failed assertion shows only in the library's last words.
  const [assertion] = /Assertion failed: .*(?= \(.*\n$)/.exec(capture.stderr) ?? [];
  return capture.result(halt && assertion ? { ...halt, message: assertion } : halt);
}

/**
 * @param {WebAssembly.Module} program A checked build.
 * @param {string} input
 * @param {number} [profileMs] For a build that counts its loops' laps: when to stop it.
 * @returns {Promise<Inspection>}
 */
export async function inspect(program, input, profileMs) {
  /** @type {Inspection} */
  const found = {};
  const profile = new LoopProfile(profileMs ?? 0);
  await execute(program, input, {
    output() {},
    stderr() {},
    finding(finding) {
      if (!found.finding || (found.finding.harmless && !finding.harmless)) {
        found.finding = { ...finding, addresses: openCalls(new Error()) };
      }
      if (!finding.harmless && !profileMs) throw new Stop(finding);
    },
    sample(line, laps) {
      found.loop = profile.add(line, laps);
      if (found.loop) throw new Stop(found.loop);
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
