/** @import { Diagnostic, RunResult } from "./language.js" */

const FLOOD_SAMPLE_LENGTH = 64 * 1024;
const STDERR_END_LENGTH = 2 * 1024;

// Bound now, because JavaScript's worker hides its globals from the program.
const tellPage = postMessage.bind(globalThis);

/** Inside a worker: collects what one run prints, within limits, and makes its result. */
export class Capture {
  #output = "";
  #stderrHead = "";
  #stderrTail = "";
  #outputDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #stderrDecoder = new TextDecoder();

  #limitMb;

  /** @param {string} input No right output is a megabyte and eight times as long. */
  constructor(input) {
    this.#limitMb = 1 + Math.round((8 * input.length) / 2 ** 20);
  }

  /** Once true, the runner should stop the program. */
  get flooded() {
    return this.#output.length > this.#limitMb * 2 ** 20;
  }

  /** @param {string | Uint8Array} chunk */
  writeOutput(chunk) {
    if (!this.flooded) this.#output += decode(chunk, this.#outputDecoder);
  }

  /**
   * Keeps both ends: debugging prints start at the top, and a crash is explained at the bottom.
   * @param {string | Uint8Array} chunk
   */
  writeStderr(chunk) {
    const text = decode(chunk, this.#stderrDecoder);
    const room = STDERR_END_LENGTH - this.#stderrHead.length;
    // Sent at once, since a program that never ends never hands in its result.
    if (room > 0) tellPage({ stderr: text.slice(0, room) });
    this.#stderrHead += text.slice(0, room);
    this.#stderrTail = (this.#stderrTail + text.slice(room)).slice(-STDERR_END_LENGTH - 1);
  }

  get stderr() {
    const gap = this.#stderrTail.length > STDERR_END_LENGTH ? "\n…\n" : "";
    return this.#stderrHead + gap + this.#stderrTail;
  }

  /**
   * @param {Diagnostic} [crash]
   * @returns {RunResult}
   */
  result(crash) {
    const { stderr } = this;
    if (this.flooded) {
      const message = `Printed more than ${this.#limitMb} MB`;
      const output = this.#output.slice(0, FLOOD_SAMPLE_LENGTH);
      return { output, stderr, failure: { kind: "flood", message } };
    }
    const output = this.#output + this.#outputDecoder.decode();
    return crash ? { output, stderr, failure: { kind: "crash", ...crash } } : { output, stderr };
  }
}

/**
 * @param {number} code
 * @returns {Diagnostic | undefined}
 */
export function crashOfExit(code) {
  return code === 0 ? undefined : { message: `Exited with code ${code}` };
}

/**
 * Explains an engine's error if it is a stack overflow, which each browser words in its own way.
 * @param {string} error
 */
export function explainOverflow(error) {
  return /call stack|recursion/i.test(error) ? "Stack overflow: the recursion is too deep" : null;
}

/**
 * @param {string | Uint8Array} chunk
 * @param {TextDecoder} decoder
 */
function decode(chunk, decoder) {
  return typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
}
