// Running other programs, and stopping with a message when that fails.

import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

// On Windows, npm and the tools that it installs are batch files.
const shell = process.platform === "win32";

/** A failure whose message says it all, so that a stack would be noise. */
export class Stop extends Error {}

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

/**
 * Runs a program in sight of the user, and tells whether it succeeded.
 * @param {string[]} command
 */
export function attempt([program, ...words]) {
  return spawnSync(program, words, { stdio: ["ignore", 2, 2], shell }).status === 0;
}

/**
 * Runs a step of the set-up or the build.
 * @param {string[]} command
 */
export function run(command) {
  if (!attempt(command)) throw new Stop(`"${command.join(" ")}" failed.`);
}

/**
 * Runs a program whose output is what the user asked for.
 * @param {string[]} command
 */
export function show(command) {
  const [program, ...words] = command;
  say(command.join(" "));
  const { status } = spawnSync(program, words, { stdio: "inherit", shell });
  if (status !== 0) throw new Stop(`"${command.join(" ")}" failed.`);
}

/**
 * Returns what a program prints, or null when it is missing or fails.
 * @param {string[]} command
 */
export function outputOf([program, ...words]) {
  const { status, stdout } = spawnSync(program, words, { encoding: "utf8", shell });
  return status === 0 ? stdout.trim() : null;
}

/**
 * Returns what a program prints when it is run in the project's folder.
 * @param {string[]} command
 */
export function read(command) {
  const [program, ...words] = command;
  const options = { cwd: ROOT, maxBuffer: Number.POSITIVE_INFINITY, shell };
  const { status, stdout, stderr } = spawnSync(program, words, { ...options, encoding: "utf8" });
  if (status !== 0) throw new Stop(`${stderr ?? ""}"${command.join(" ")}" failed.`);
  return stdout;
}

export function enterProject() {
  process.chdir(ROOT);
  putFirstOnPath(join(ROOT, "node_modules", ".bin"));
}
