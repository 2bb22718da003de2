// Writes `licenses.txt`: the notices of everything by others that a build holds.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cratesOfLibrary } from "./cargo.js";
import { WASM_TARGET } from "./setup.js";
import { ROOT } from "./shell.js";

/** @typedef {{ title: string, text: string }} Notice */

const RULE = "=".repeat(80);

/** @param {string[]} path */
const textOf = (...path) =>
  readFileSync(join(...path), "utf8")
    .replaceAll("\r\n", "\n")
    .trimEnd();

/** The npm packages that one or more builds have bundled. */
export class BundledPackages {
  /** @type {Set<string>} */
  #folders = new Set();

  /** @returns {import("vite").Plugin} */
  recorder = () => ({
    name: "workings:bundled-packages",
    renderChunk: (_, { moduleIds }) => {
      for (const id of moduleIds) {
        const folder = id.match(/^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
        if (folder) this.#folders.add(folder);
      }
    },
  });

  notices() {
    return [...this.#folders]
      .sort()
      .map((folder) => noticeOf(JSON.parse(textOf(folder, "package.json")), folder));
  }
}

/** The notices for the wasm module, with the project's own. */
export function moduleNotices() {
  const crates = cratesOfLibrary(WASM_TARGET);
  return [
    { title: "Workings (MIT)", text: textOf(ROOT, "LICENSE") },
    ...noticesIn(join(ROOT, "xtask/notices")),
    ...crates.map((crate) => noticeOf(crate, dirname(crate.manifest_path))),
  ];
}

/**
 * Reads the notices that the project keeps for code which comes without its own. The first line of
 * each file is its title.
 * @param {string} folder
 * @returns {Notice[]}
 */
export function noticesIn(folder) {
  return readdirSync(folder).map((name) => {
    const [title, , ...lines] = textOf(folder, name).split("\n");
    return { title, text: lines.join("\n") };
  });
}

/**
 * @param {{ name: string, version: string, license: string }} manifest
 * @param {string} folder
 * @returns {Notice}
 */
function noticeOf({ name, version, license }, folder) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  // Where a package offers a choice, the project takes MIT, which is its own licence.
  const takesMit = / OR |\//.test(license) && files.some((file) => /mit/i.test(file));
  const taken = takesMit ? files.filter((file) => !/apache/i.test(file)) : files;
  const text = taken.map((file) => textOf(folder, file)).join("\n\n");
  const fileless = `Copyright (c) the authors of ${name}, who publish it with no licence file.`;
  return { title: `${name} ${version} (${license})`, text: text || fileless };
}

/**
 * Titles that share a text stand together above it.
 * @param {Notice[]} notices
 */
export function licensesText(notices) {
  /** @type {Map<string, Set<string>>} */
  const titles = new Map();
  for (const { title, text } of notices) {
    titles.set(text, (titles.get(text) ?? new Set()).add(title));
  }
  const sections = [...titles].map(([text, names]) => [RULE, ...names, RULE, "", text].join("\n"));
  return `${sections.join("\n\n")}\n`;
}

/**
 * Writes the site's file: the package's notices, then those of the page and its runtimes.
 * @param {BundledPackages} bundled
 * @param {string[]} runtimes
 * @returns {import("vite").Plugin}
 */
export function siteLicenses(bundled, runtimes) {
  return {
    name: "workings:licenses",
    generateBundle() {
      const kept = runtimes.flatMap((id) =>
        noticesIn(join(ROOT, "www/runners/runtimes/notices", id)),
      );
      const ofPage = licensesText([...bundled.notices(), ...kept]);
      // A host seldom names a text file's encoding, and the mark makes a browser read UTF-8.
      const source = `\uFEFF${textOf(ROOT, "dist/licenses.txt")}\n\n${ofPage}`;
      this.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  };
}
