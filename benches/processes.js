// Builds the C programs, and runs them and the command on a file.

import { execFileSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { targetFolder } from "../xtask/cargo.js";

const TARGET = targetFolder();
const FOLDER = join(TARGET, "bench");
mkdirSync(FOLDER, { recursive: true });

/** @param {string} name */
function compiled(name) {
  execFileSync("gcc", ["-O2", `benches/c/${name}.c`, "-o", join(FOLDER, name)]);
  return join(FOLDER, name);
}

const STOPWATCH = compiled("stopwatch");
export const EMPTY = compiled("empty");
export const READ_ONLY = compiled("read-only");
export const PLAIN_SEARCH = compiled("plain-search");
export const WORKINGS = join(TARGET, "release", "workings");

/**
 * Saves an input, in place of the last one saved under that name.
 * @param {string} name
 * @param {string} text
 */
export function saved(name, text) {
  const file = join(FOLDER, `${name}.in`);
  writeFileSync(file, text);
  return file;
}

/**
 * What `COMMAND < FILE` prints.
 * @param {string[]} command
 * @param {string} file
 */
export function output([program, ...args], file) {
  const input = openSync(file, "r");
  try {
    return execFileSync(program, args, { stdio: [input], encoding: "utf8", maxBuffer: Infinity });
  } finally {
    closeSync(input);
  }
}

/**
 * The time and the peak resident memory of `COMMAND < FILE > /dev/null`.
 * @param {string[]} command
 * @param {string} file
 */
export function cost(command, file) {
  const [milliseconds, bytes] = output([STOPWATCH, ...command], file)
    .split(" ")
    .map(Number);
  return { milliseconds, bytes };
}

/**
 * The time and the wasm memory of a new Node process's first call: `check` if the options name an
 * `outputFile`, `trace` if there are other options, or else `solve`.
 * @param {string} problem
 * @param {string} file
 * @param {object} [options]
 * @returns {ReturnType<typeof cost>}
 */
export function firstCall(problem, file, options) {
  const command = [process.execPath, "benches/probe.js", problem];
  return JSON.parse(output(options ? [...command, JSON.stringify(options)] : command, file));
}
