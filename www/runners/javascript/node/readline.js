// What `readline.createInterface` returns. No package has Node's, which is mostly about terminals.

import { EventEmitter, StringDecoder } from "./libraries.js";

/** @import { Readable, Writable } from "node:stream" */

export class LineReader extends EventEmitter {
  closed = false;
  terminal = false;
  #prompt;
  #decoder = new StringDecoder();
  #unfinished = "";
  #afterReturn = false;
  /** @type {((line: string) => void) | undefined} */
  #answer;

  /** @param {{ input: Readable, output?: Writable, prompt?: string }} options */
  constructor({ input, output, prompt = "> " }) {
    super();
    this.input = input;
    this.output = output;
    this.#prompt = prompt;
    input.on("data", this.#onData).on("end", this.#onEnd).resume();
  }

  /** @param {Buffer | string} chunk */
  #onData = (chunk) => {
    const text = typeof chunk === "string" ? chunk : this.#decoder.write(chunk);
    const lines = (this.#afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n|\n|\r/);
    this.#afterReturn = text.endsWith("\r");
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop() ?? "";
    // As in Node, the rest of a chunk's lines keep coming after `close`.
    for (const line of lines) this.#deliver(line);
  };

  #onEnd = () => {
    if (this.#unfinished) this.#deliver(this.#unfinished);
    this.close();
  };

  /** @param {string} line */
  #deliver(line) {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  /**
   * @param {string} prompt
   * @param {any[]} rest Ends on the callback, except with `readline/promises`.
   * @returns {Promise<string> | undefined}
   */
  question(prompt, ...rest) {
    const answer = rest.at(-1);
    if (typeof answer !== "function") return new Promise((it) => this.question(prompt, it));
    if (this.closed) throw new Error("readline was closed");
    this.output?.write(prompt);
    this.#answer ??= answer;
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  getPrompt() {
    return this.#prompt;
  }

  prompt() {
    if (!this.closed) this.resume();
    this.output?.write(this.#prompt);
  }

  /** @param {string} text Taken as if it had been typed. */
  write(text) {
    this.#onData(text);
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.input.off("data", this.#onData).off("end", this.#onEnd).pause();
    this.emit("close");
  }

  pause() {
    this.input.pause();
    this.emit("pause");
    return this;
  }

  resume() {
    this.input.resume();
    this.emit("resume");
    return this;
  }

  /** @type {AsyncIterableIterator<string> | undefined} */
  #iterator;

  /** Every call gives the same iterator, which holds the lines that have come since the first. */
  [Symbol.asyncIterator]() {
    this.#iterator ??= this.#iterate();
    return this.#iterator;
  }

  #iterate() {
    /** @type {string[]} */
    const lines = [];
    let wake = () => {};
    this.on("line", (line) => {
      lines.push(line);
      wake();
    }).on("close", () => wake());
    const isOpen = () => !this.closed;
    return (async function* () {
      while (lines.length > 0 || isOpen()) {
        if (lines.length === 0) await new Promise((resolve) => (wake = () => resolve(0)));
        for (const line of lines.splice(0)) yield line;
      }
    })();
  }
}

export const createReadline = () => ({
  Interface: LineReader,
  /** @type {(options: any, output?: Writable) => LineReader} */
  createInterface: (options, output) =>
    new LineReader(options.input ? options : { input: options, output }),
});
