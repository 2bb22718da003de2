// Inside a worker: its connection to the page.

import { expose } from "comlink";

// Bound now, because JavaScript's worker hides its globals from the program.
const page = /** @type {import("comlink").Endpoint} */ ({
  postMessage: postMessage.bind(globalThis),
  addEventListener: addEventListener.bind(globalThis),
  removeEventListener: removeEventListener.bind(globalThis),
});

/** @param {object} api The functions that the page may call. */
export function serve(api) {
  expose(api, page);
}

/**
 * Passes on what a program prints while it runs, since one that never ends hands in no result.
 * @param {"output" | "stderr"} stream
 * @param {string} text
 */
export function showPage(stream, text) {
  page.postMessage({ printed: { stream, text } });
}
