// Node's `process.stdin` and `readline`, over an input that is all there from the start.

import { Buffer } from "runtimes:buffer";
import { EventEmitter } from "runtimes:events";

/** @import { EventLoop } from "./event-loop.js" */

export class Stdin extends EventEmitter {
  fd = 0;
  #unread;
  #loop;
  /** @type {BufferEncoding | undefined} */
  #encoding;
  #paused = false;
  #ended = false;

  /**
   * @param {string} input
   * @param {EventLoop} loop
   */
  constructor(input, loop) {
    super();
    this.#unread = new TextEncoder().encode(input);
    this.size = this.#unread.length;
    this.#loop = loop;
    this.on("newListener", (event) => {
      if (event === "data" || event === "readable") this.#deliverSoon();
    });
  }

  /** @param {number} [length] */
  takeBytes(length = this.#unread.length) {
    const taken = this.#unread.subarray(0, length);
    this.#unread = this.#unread.subarray(length);
    return taken;
  }

  /**
   * @param {BufferEncoding} [encoding]
   * @param {number} [length]
   */
  take(encoding, length) {
    const bytes = this.takeBytes(length);
    // Much faster than the Buffer library's own decoder.
    if (/^utf-?8$/i.test(encoding ?? "")) {
      return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    }
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return encoding ? buffer.toString(encoding) : buffer;
  }

  /** @param {number} [length] */
  read(length) {
    return this.#unread.length > 0 ? this.take(this.#encoding, length) : null;
  }

  /** @param {BufferEncoding} [encoding] */
  setEncoding(encoding = "utf8") {
    this.#encoding = encoding;
    return this;
  }

  resume() {
    this.#paused = false;
    this.#deliverSoon();
    return this;
  }

  pause() {
    this.#paused = true;
    return this;
  }

  destroy() {
    this.#ended = true;
    return this;
  }

  async *[Symbol.asyncIterator]() {
    const chunk = this.read();
    if (chunk !== null) yield chunk;
  }

  #deliverSoon() {
    this.#loop.schedule(() => {
      if (this.#paused || this.#ended) return;
      this.#ended = true;
      this.emit("readable");
      const chunk = this.read();
      if (chunk !== null) this.emit("data", chunk);
      this.#loop.schedule(() => {
        this.emit("end");
        this.emit("close");
      }, 0);
    }, 0);
  }
}

/** What `readline.createInterface` returns. */
export class LineReader extends EventEmitter {
  #output;
  #prompt = "> ";
  #closed = false;
  /** @type {((line: string) => void) | undefined} */
  #answer;

  /**
   * @param {Stdin} input
   * @param {{ write(text: string): unknown } | undefined} output
   * @param {EventLoop} loop
   */
  constructor(input, output, loop) {
    super();
    this.#output = output;
    loop.schedule(() => {
      if (this.#closed) return;
      const lines = String(input.take("utf8")).split(/\r\n|\n|\r/);
      if (lines.at(-1) === "") lines.pop();
      // As in Node, lines that have been read keep coming after `close`.
      for (const line of lines) this.#deliver(line);
      loop.schedule(() => this.close(), 0);
      input.resume();
    }, 0);
  }

  /**
   * @param {string} prompt
   * @param {(line: string) => void} [answer] Left out with `readline/promises`.
   * @returns {Promise<string> | undefined}
   */
  question(prompt, answer) {
    if (!answer) return new Promise((resolve) => this.question(prompt, resolve));
    this.#output?.write(prompt);
    this.#answer = answer;
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  prompt() {
    this.#output?.write(this.#prompt);
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  pause() {
    return this;
  }

  resume() {
    return this;
  }

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    this.on("line", (line) => lines.push(line));
    const closed = new Promise((resolve) =>
      this.#closed ? resolve(0) : this.on("close", resolve),
    );
    return (async function* () {
      await closed;
      yield* lines;
    })();
  }

  /** @param {string} line */
  #deliver(line) {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }
}
