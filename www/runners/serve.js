// Inside a worker: its connection to the page.

import { expose } from "comlink";

/** A worker inside the frame is given a port: see frame.html. */
const page = /** @type {import("comlink").Endpoint} */ (Object(globalThis).pagePort ?? globalThis);

/** The bytes that a run may print. The judge sets it, and this is only for runs that it has not. */
export let outputLimit = 2 ** 20;

/** @param {object} api The functions that the page may call. */
export function serve(api) {
  /** @param {number} bytes */
  const limitOutput = (bytes) => {
    outputLimit = bytes;
  };
  expose(Object.assign(api, { limitOutput }), page);
}

/**
 * Passes on what a program prints while it runs, since one that never ends hands in no result.
 * @param {"output" | "stderr"} stream
 * @param {string} text
 */
export function showPage(stream, text) {
  page.postMessage({ printed: { stream, text } });
}
