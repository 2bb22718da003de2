// Installs what a fresh clone lacks. Each function does nothing when its part is in place.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { installedBrowser } from "./browser.js";
import { attempt, outputOf, putFirstOnPath, run, Stop, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

// conda-forge's compiler and target must have the same version.
const CONDA_RUST = "1.96.0";

/**
 * Installs the packages that `folder` has locked.
 * @param {string} folder
 * @param {{ needs?: string[], flags?: string[] }} [options] `needs` lists optional packages that
 *   must be there.
 */
export function ensurePackages(folder, { needs = [], flags = [] } = {}) {
  const installed = packagesIn(join(folder, "node_modules", ".package-lock.json"));
  const complete = Object.entries(packagesIn(join(folder, "package-lock.json"))).every(
    ([path, { version, optional }]) =>
      path === "" ||
      installed[path]?.version === version ||
      (optional && !needs.includes(path.replace("node_modules/", ""))),
  );
  if (complete) return;
  say(`Installing the npm packages of ${join(folder, "package.json")}`);
  const quietly = ["--ignore-scripts", "--no-audit", "--no-fund"];
  run(["npm", "ci", "--prefix", folder, "--include=dev", ...quietly, ...flags]);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

/** Puts a Rust that can compile to wasm on the PATH. */
export function ensureRust() {
  if (!outputOf(["cargo", "--version"])) {
    throw new Stop("Rust is missing. Install it from https://rustup.rs and try again.");
  }
  if (hasWasmTarget()) return;
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const spare = join(cache, "workings", `rust-${CONDA_RUST}`);
  if (!existsSync(join(spare, "bin", "cargo"))) {
    say(`Adding Rust's ${WASM_TARGET} target`);
    if (attempt(["rustup", "target", "add", WASM_TARGET]) && hasWasmTarget()) return;
    say(`rustup could not add it. Trying conda-forge's Rust, kept in ${spare}`);
    const parts = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt(["micromamba", "create", "-y", "-p", spare, "-c", "conda-forge", ...parts]);
  }
  putFirstOnPath(join(spare, "bin"));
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

export async function ensureBrowser() {
  if (installedBrowser()) return;
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return;
  say("Installing Chromium");
  if (installWithApt("chromium") && installedBrowser()) return;
  if (attempt(["playwright", "install", "chromium"])) return;
  throw new Stop(
    'Chromium is missing. Install it (on Debian: "sudo apt-get install chromium"), or set ' +
      "WORKINGS_BROWSER to the path of Chrome or Chromium.",
  );
}

/**
 * @param {string} program Which is also its Debian package's name.
 * @param {string} purpose
 */
export function ensureProgram(program, purpose) {
  if (outputOf([program, "--version"]) !== null || installWithApt(program)) return;
  throw new Stop(
    `${program} is missing, and ${purpose}. On Debian: "sudo apt-get install ${program}".`,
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
