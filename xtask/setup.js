// Installs what a fresh clone lacks. Each function does nothing when its part is in place.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { installedBrowser, installedFirefox } from "./browser.js";
import { attempt, outputOf, putFirstOnPath, run, Stop, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

// conda-forge's compiler and target must have the same version.
const CONDA_RUST = "1.96.0";

const CACHE = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
const SPARE_RUST = join(CACHE, "workings", `rust-${CONDA_RUST}`);

/**
 * Installs the packages that `folder` has locked.
 * @param {string} folder
 * @param {{ needs?: string[], flags?: string[] }} [options] `needs` lists optional packages that
 *   must be there.
 */
export function ensurePackages(folder, { needs = [], flags = [] } = {}) {
  const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
  const complete = Object.entries(/** @type {Record<string, Locked>} */ (packages)).every(
    ([path, locked]) =>
      path === "" ||
      versionIn(join(folder, path)) === locked.version ||
      (locked.optional &&
        !isNativeHere(locked) &&
        !needs.includes(path.replace("node_modules/", ""))),
  );
  if (complete) return;
  say(`Installing the npm packages of ${join(folder, "package.json")}`);
  // `npm ci` would empty node_modules, where the packed compilers take minutes to make again.
  const install = existsSync(join(folder, "node_modules")) ? ["install", "--no-save"] : ["ci"];
  const quietly = ["--ignore-scripts", "--no-audit", "--no-fund"];
  run(["npm", ...install, "--prefix", folder, "--include=dev", ...quietly, ...flags]);
}

/**
 * Installs the page's compilers and interpreters, which are an npm project of their own.
 * @param {{ cpp: boolean }} parts
 */
export function ensureRuntimes({ cpp }) {
  const options = cpp ? { needs: ["@yowasp/clang"] } : { flags: ["--omit=optional"] };
  ensurePackages("www/runners/runtimes", options);
}

/**
 * @typedef {object} Locked
 * @property {string} version
 * @property {boolean} [optional]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {string[]} [libc]
 */

/** @param {string} folder That of a package, which may not be installed. */
function versionIn(folder) {
  const manifest = join(folder, "package.json");
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).version : undefined;
}

/**
 * Tells whether a package is a tool's native code for this machine. npm calls those optional and
 * skips them under an older Node, but the tool can't start without them.
 * @param {Locked} locked
 */
function isNativeHere({ os, cpu, libc }) {
  if (!os?.includes(process.platform) || !cpu?.includes(process.arch)) return false;
  if (!libc) return true;
  const { header } = /** @type {{ header: object }} */ (process.report.getReport());
  return libc.includes("glibcVersionRuntime" in header ? "glibc" : "musl");
}

/** Puts Rust on the PATH. It is the one that `ensureRust` picks, so that they share a build. */
export function ensureCargo() {
  if (!outputOf(["cargo", "--version"])) {
    throw new Stop("Rust is missing. Install it from https://rustup.rs and try again.");
  }
  if (!hasWasmTarget()) putFirstOnPath(join(SPARE_RUST, "bin"));
}

/** Puts a Rust that can compile to wasm on the PATH. */
export function ensureRust() {
  ensureCargo();
  if (hasWasmTarget()) return;
  say(`Adding Rust's ${WASM_TARGET} target`);
  if (attempt(["rustup", "target", "add", WASM_TARGET]) && hasWasmTarget()) return;
  say(`rustup could not add it. Trying conda-forge's Rust, kept in ${SPARE_RUST}`);
  const parts = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  attempt(["micromamba", "create", "-y", "-p", SPARE_RUST, "-c", "conda-forge", ...parts]);
  if (hasWasmTarget()) return;
  throw new Stop(
    `Rust's ${WASM_TARGET} target is missing. Install rustup from https://rustup.rs and run ` +
      `"rustup target add ${WASM_TARGET}", or install micromamba and try again.`,
  );
}

function hasWasmTarget() {
  const folder = outputOf(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== null && existsSync(folder);
}

export async function ensureChromium() {
  if (installedBrowser()) return;
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return;
  say("Installing Chromium");
  if (["chromium-headless-shell", "chromium"].some(installWithApt) && installedBrowser()) return;
  if (attempt(["playwright", "install", "chromium"])) return;
  throw new Stop(
    'Chromium is missing. Install it (on Debian: "sudo apt-get install chromium"), or set ' +
      "WORKINGS_BROWSER to the path of Chrome or Chromium.",
  );
}

export function ensureFirefox() {
  if (installedFirefox() || installWithApt("firefox-esr")) return;
  throw new Stop(
    'Firefox is missing. Install it (on Debian: "sudo apt-get install firefox-esr"), or set ' +
      "WORKINGS_FIREFOX to its path.",
  );
}

/** The tests hunt, grade and compare programs in these languages. */
export function ensureCompilers() {
  ensureProgram("gcc", "the tests run C programs");
  ensureProgram("g++", "the tests run C++ programs");
  ensureProgram("python3", "the tests run Python programs");
}

export function ensureJava() {
  ensureProgram("javac", "the tests judge Java programs", "default-jdk-headless");
}

/**
 * @param {string} program
 * @param {string} purpose
 * @param {string} [debianName]
 */
export function ensureProgram(program, purpose, debianName = program) {
  if (outputOf([program, "--version"]) !== null || installWithApt(debianName)) return;
  throw new Stop(
    `${program} is missing, and ${purpose}. On Debian: "sudo apt-get install ${debianName}".`,
  );
}

/**
 * Only as root, as in a container: a build has no business asking for a password.
 * @param {string} name
 */
function installWithApt(name) {
  return (
    process.getuid?.() === 0 &&
    attempt(["apt-get", "update", "-qq"]) &&
    attempt(["apt-get", "install", "-y", "-qq", name])
  );
}
