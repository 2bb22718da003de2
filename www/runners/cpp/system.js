// What a program has of an operating system: its three streams, and an empty folder to work in.

import * as shim from "@bjorn3/browser_wasi_shim";
import { stop } from "./traps.js";

/** This many writes go on at once, so that a program that never ends has shown what it printed. */
const SINGLE_WRITES = 1000;
/** The rest are joined, because passing each to the page makes `endl` many times slower. */
const BATCH_BYTES = 4096;

/**
 * @param {string} input
 * @param {import("../capture.js").Capture} capture
 * @param {string[]} [environment]
 */
export function createSystem(input, capture, environment = []) {
  /** @type {number[]} */
  const batch = [];
  const sendBatch = () => capture.writeOutput(Uint8Array.from(batch.splice(0)));
  let writes = 0;
  const stdout = new shim.ConsoleStdout((bytes) => {
    for (const byte of bytes) batch.push(byte);
    if (++writes <= SINGLE_WRITES || batch.length > BATCH_BYTES) sendBatch();
    if (capture.flooded) stop({});
  });
  const stderr = new shim.ConsoleStdout((bytes) => capture.writeStderr(bytes));
  const stdin = new shim.File(new TextEncoder().encode(input), { readonly: true });
  const devices = new shim.Directory([
    ["stdin", stdin],
    ["stdout", device(stdout)],
    ["stderr", device(stderr)],
    ["null", new shim.File([])],
  ]);
  const root = new shim.PreopenDirectory("/", new Map([["dev", devices]]));
  const files = [new shim.OpenFile(stdin), stdout, stderr, root];
  const settings = ["ONLINE_JUDGE=true", ...environment];
  return { wasi: new shim.WASI(["solution"], settings, files, { debug: false }), sendBatch };
}

/** @param {shim.ConsoleStdout} stream */
function device(stream) {
  return Object.assign(new shim.File([]), { path_open: () => ({ ret: 0, fd_obj: stream }) });
}
