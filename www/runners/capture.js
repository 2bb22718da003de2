// Inside a worker: its connection to the page, and what a run hands in.

/** @import { Halt, Run, Terms } from "./language.js" */

/** A worker inside the frame is given a port: see frame.html. @type {MessagePort} */
export const page = Object(globalThis).pagePort;

/** How much of its output is kept when a program has to be stopped. */
const OUTPUT_START_LENGTH = 64 * 1024;
const STDERR_END_LENGTH = 2 * 1024;
/** A longer gap between two readings of a mutant's clock is taken for a pause of the machine. */
const LONGEST_GAP_MS = 2;
/** It may also be the mutant's own slow work, so only this much is left out in all. */
const MOST_PAUSES_MS = 200;

/** Times one run, collects what it prints within limits, and makes its result. */
export class Capture {
  output = "";
  #stderrHead = "";
  #stderrTail = "";
  #outputDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #stderrDecoder = new TextDecoder();
  #startMs = performance.now();
  #lastReadingMs = 0;
  #pausesMs = 0;
  #terms;

  /** @param {Terms} terms */
  constructor(terms) {
    this.#terms = terms;
  }

  /** Once true, the runner should stop the program. */
  get flooded() {
    return this.output.length > this.#terms.outputLimit;
  }

  get seconds() {
    return (performance.now() - this.#startMs) / 1000;
  }

  /**
   * The seconds that count against the time limit. A mutant gets only milliseconds, which a garbage
   * collection or a busy machine could use up, so its clock leaves out pauses.
   */
  readClock() {
    if (!this.#terms.isMutant) return this.seconds;
    const ms = 1000 * this.seconds;
    this.#pausesMs += Math.max(ms - this.#lastReadingMs - LONGEST_GAP_MS, 0);
    this.#lastReadingMs = ms;
    return (ms - Math.min(this.#pausesMs, MOST_PAUSES_MS)) / 1000;
  }

  get isLate() {
    return 1000 * this.readClock() > this.#terms.timeLimitMs;
  }

  /** @param {string | Uint8Array} chunk */
  writeOutput(chunk) {
    if (this.flooded) return;
    const text = decode(chunk, this.#outputDecoder);
    this.#show("output", text, OUTPUT_START_LENGTH - this.output.length);
    this.output += text;
  }

  /**
   * Keeps both ends: debugging prints start at the top, and a crash is explained at the bottom.
   * @param {string | Uint8Array} chunk
   */
  writeStderr(chunk) {
    const text = decode(chunk, this.#stderrDecoder);
    const room = STDERR_END_LENGTH - this.#stderrHead.length;
    this.#show("stderr", text, room);
    this.#stderrHead += text.slice(0, room);
    this.#stderrTail = (this.#stderrTail + text.slice(room)).slice(-STDERR_END_LENGTH - 1);
  }

  get stderr() {
    const gap = this.#stderrTail.length > STDERR_END_LENGTH ? "\n…\n" : "";
    return this.#stderrHead + gap + this.#stderrTail;
  }

  /**
   * A program that never ends hands in no result, so the page gets its first words as they come.
   * Nobody watches a mutant.
   * @type {(stream: "output" | "stderr", text: string, room: number) => void}
   */
  #show(stream, text, room) {
    if (room <= 0 || this.#terms.isMutant) return;
    page.postMessage({ printed: { stream, text: text.slice(0, room) } });
  }

  /**
   * @param {Halt} [halt] Left out if the program finished.
   * @returns {Run}
   */
  result(halt) {
    const measured = { stderr: this.stderr, seconds: this.seconds };
    if (this.flooded) {
      return { ending: "flooded", output: this.output.slice(0, OUTPUT_START_LENGTH), ...measured };
    }
    const output = this.output + this.#outputDecoder.decode();
    return { ending: halt ? "crashed" : "finished", ...halt, output, ...measured };
  }
}

/**
 * @param {string | Uint8Array} chunk
 * @param {TextDecoder} decoder
 */
function decode(chunk, decoder) {
  return typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
}

/**
 * @param {number} code
 * @returns {Halt | undefined}
 */
export function crashOfExit(code) {
  return code === 0 ? undefined : { message: `Exited with code ${code}` };
}

/**
 * Recognises the engine's stack overflow, which each browser words in its own way.
 * @param {string} error
 * @returns {Halt | undefined}
 */
export function stackOverflow(error) {
  if (!/maximum call stack|too much recursion/i.test(error)) return undefined;
  const message =
    "The recursion is deeper than this browser's stack, which is smaller than a judge's. " +
    "An endless recursion looks the same, so check that yours ends";
  return { ending: "unjudgeable", message };
}
