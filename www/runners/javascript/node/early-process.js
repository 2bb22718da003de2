// The packages look for Node's `process` as they load, before any run has made its own.

import packaged from "node:process";

Object.assign(globalThis, { process: packaged });

/**
 * The streams' package keeps this `process` for good, and must wait on the current run's loop.
 * @param {import("./event-loop.js").EventLoop} loop
 */
export function tickOn(loop) {
  packaged.nextTick = loop.nextTick;
}
