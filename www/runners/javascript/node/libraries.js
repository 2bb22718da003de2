// The parts of Node that exist as packages, which the site's build puts in their place. Every run
// shares them.

import "./early-process.js";
import assert from "node:assert";
import buffer from "node:buffer";
import EventEmitter from "node:events";
import path from "node:path";
import stream from "node:stream";
import { StringDecoder } from "node:string_decoder";
import olderUtil from "node:util";
import { isDeepStrictEqual } from "runtimes:assert/build/internal/util/comparisons.js";
import { format, formatWithOptions, inspect } from "runtimes:node-inspect-extracted";

export const { Buffer } = buffer;
export { EventEmitter, path, StringDecoder, stream };

export const util = {
  ...olderUtil,
  ...{ format, formatWithOptions, inspect, isDeepStrictEqual, TextDecoder, TextEncoder },
};

// Every program decodes its input, and the browser does that many times faster than the package.
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const slowToString = Buffer.prototype.toString;
/** @type {(this: Buffer, encoding?: BufferEncoding, start?: number, end?: number) => string} */
Buffer.prototype.toString = function (encoding = "utf8", start = 0, end = Infinity) {
  if (!/^utf-?8$/i.test(encoding)) return slowToString.call(this, encoding, start, end);
  return utf8.decode(this.subarray(Math.max(start, 0), Math.max(end, 0)));
};

// Node has these without documenting them, and fast templates use them.
for (const encoding of /** @type {const} */ (["ascii", "latin1", "utf8"])) {
  /** @type {(this: Buffer, start?: number, end?: number) => string} */
  Buffer.prototype[`${encoding}Slice`] = function (start, end) {
    return this.toString(encoding, start, end);
  };
  /** @type {(this: Buffer, text: string, at?: number, length?: number) => number} */
  Buffer.prototype[`${encoding}Write`] = function (text, at = 0, length = Infinity) {
    return this.write(text, at, Math.min(length, this.length - at), encoding);
  };
}

/** By the names that `require` takes. */
export const SHARED_MODULES = {
  ...{ assert, buffer, path, stream, util },
  "assert/strict": assert.strict,
  events: EventEmitter,
  "stream/promises": stream.promises,
  string_decoder: { StringDecoder },
};
