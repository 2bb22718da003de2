// Running other programs, and stopping with a message when that fails. No command goes through a
// shell, so its arguments arrive as they are written on every system.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The script in `node_modules` behind each development tool. */
const TOOLS = new Map([
  ["attw", "@arethetypeswrong/cli/dist/index.js"],
  ["biome", "@biomejs/biome/bin/biome"],
  ["playwright", "@playwright/test/cli.js"],
  ["publint", "publint/src/cli.js"],
  ["tsc", "typescript/bin/tsc"],
  ["wasm-opt", "binaryen/bin/wasm-opt"],
]);

/** A failure whose message says it all, so that a stack would be noise. */
export class Stop extends Error {}

/**
 * The program and the arguments to spawn for a command. On Windows, npm and the tools that it
 * installs are batch files, which only a shell can start. So Node is given their scripts.
 * @param {string[]} command
 * @returns {[string, string[]]}
 */
export function spawnable([program, ...words]) {
  const node = process.execPath;
  const tool = TOOLS.get(program);
  if (tool) return [node, [join(ROOT, "node_modules", tool), ...words]];
  if (program === "npm" && process.platform === "win32") {
    return [node, [join(dirname(node), "node_modules/npm/bin/npm-cli.js"), ...words]];
  }
  return [program, words];
}

/**
 * Progress goes to standard error, since `npm pack --json` shares standard output with the build.
 * @param {string} message
 */
export function say(message) {
  console.error(`> ${message}`);
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** @param {string[]} command */
const failed = (command) => `"${command.join(" ")}" failed.`;

/**
 * Runs a program in sight of the user, and tells whether it succeeded.
 * @param {string[]} command
 */
export function attempt(command) {
  return spawnSync(...spawnable(command), { stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * Runs a step of the set-up or the build.
 * @param {string[]} command
 */
export function run(command) {
  if (!attempt(command)) throw new Stop(failed(command));
}

/**
 * Runs a program while the caller goes on with other work.
 * @param {string[]} command
 * @param {number} [output] The file descriptor that gets all it prints.
 */
export async function start(command, output = 2) {
  const child = spawn(...spawnable(command), { stdio: ["ignore", output, output] });
  const [status] = await once(child, "exit").catch(() => []);
  if (status !== 0) throw new Stop(failed(command));
}

/**
 * Runs a program whose output is what the user asked for.
 * @param {string[]} command
 */
export function show(command) {
  say(command.join(" "));
  const { status } = spawnSync(...spawnable(command), { stdio: "inherit" });
  if (status !== 0) throw new Stop(failed(command));
}

/**
 * Returns what a program prints, or null when it is missing or fails.
 * @param {string[]} command
 */
export function outputOf(command) {
  const { status, stdout } = spawnSync(...spawnable(command), { encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}

/**
 * Returns what a program prints when it is run in the project's folder.
 * @param {string[]} command
 */
export function read(command) {
  const options = { cwd: ROOT, maxBuffer: Number.POSITIVE_INFINITY };
  const ran = spawnSync(...spawnable(command), { ...options, encoding: "utf8" });
  if (ran.status !== 0) throw new Stop((ran.stderr ?? "") + failed(command));
  return ran.stdout;
}
