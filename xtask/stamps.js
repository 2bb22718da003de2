// Skips a step of the build when nothing that it reads has changed.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { say } from "./shell.js";

const STAMPS = "target/stamps";
const NOT_SOURCES = ["node_modules", "dist"];

/**
 * @param {object} step
 * @param {string} step.name
 * @param {string[]} step.reads Files and folders.
 * @param {string[]} step.writes
 * @param {unknown} [step.options]
 * @param {() => Promise<unknown>} build
 */
export async function whenChanged({ name, reads, writes, options = null }, build) {
  const hash = createHash("sha256").update(JSON.stringify(options));
  for (const path of [...reads, "package-lock.json"]) await addTo(hash, path);
  const digest = hash.digest("hex");
  const stamp = join(STAMPS, name);
  const built = [stamp, ...writes].every((path) => existsSync(path));
  if (built && (await readFile(stamp, "utf8")) === digest) return;
  say(`Building the ${name}`);
  // An interrupted build must not pass for the one before it.
  await rm(stamp, { force: true });
  await build();
  await mkdir(STAMPS, { recursive: true });
  await writeFile(stamp, digest);
}

/**
 * @param {import("node:crypto").Hash} hash
 * @param {string} path
 */
async function addTo(hash, path) {
  hash.update(path);
  if ((await stat(path)).isFile()) return void hash.update(await readFile(path));
  for (const name of (await readdir(path)).sort()) {
    if (!NOT_SOURCES.includes(name)) await addTo(hash, join(path, name));
  }
}
