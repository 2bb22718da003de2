// The test suites, and the tiers that `npm test` takes. docs/testing.md says what each one holds.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import {
  ensureCargo,
  ensureChromium,
  ensureCompilers,
  ensureFirefox,
  ensureJava,
} from "./setup.js";

/**
 * @typedef {object} Suite
 * @property {string[][]} commands
 * @property {(() => unknown)[]} [needs] Each installs a program, if that is missing.
 * @property {"package" | "site"} [build] What it tests, unless Cargo builds that.
 * @property {boolean} [usesOneCore] Such a suite runs beside the others.
 */

/** @param {string[]} targets */
const cargoTest = (...targets) => ["cargo", "test", "--locked", "--no-fail-fast", ...targets];

/** @param {string} project One of those in tests/page/playwright.config.js. */
const playwright = (project) => [
  "playwright",
  "test",
  "--config=tests/page",
  `--project=${project}`,
];

/** @param {string} folder */
function nodeTest(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  // Left to itself, Node keeps a core free, which on two cores means one file at a time.
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  return ["node", ...flags, ...names.map((name) => `${folder}/${name}`)];
}

/**
 * In the order in which they start. Those that Cargo builds are first, so that they run while the
 * package and the site are built.
 * @returns {Record<string, Suite>}
 */
export const suites = () => ({
  crate: {
    needs: [ensureCargo],
    commands: [cargoTest("--lib", "--test", "core"), cargoTest("--doc")],
  },
  command: {
    needs: [ensureCargo, ensureCompilers, ensureJava],
    commands: [cargoTest("--bins", "--test", "cli")],
  },
  package: { build: "package", commands: [nodeTest("tests/package")] },
  page: { build: "site", needs: [ensureChromium], commands: [playwright("page")] },
  runners: {
    build: "site",
    needs: [ensureCompilers, ensureJava],
    commands: [nodeTest("tests/runners")],
    usesOneCore: true,
  },
  languages: {
    build: "site",
    needs: [ensureChromium, ensureCompilers],
    commands: [["node", "tests/page/sites.js", "languages"], playwright("languages")],
  },
  "cpp-habits": {
    build: "site",
    needs: [ensureCompilers],
    commands: [nodeTest("tests/runners/habits")],
    usesOneCore: true,
  },
  install: { build: "package", needs: [ensureChromium], commands: [nodeTest("tests/install")] },
  "page-release": {
    build: "site",
    needs: [ensureChromium, ensureFirefox, ensureCompilers],
    commands: [["node", "tests/page/sites.js", "languages", "next"], playwright("release")],
  },
});

const quick = ["crate", "package", "page"];

/** @type {Record<string, string[]>} */
export const TIERS = {
  quick,
  standard: [...quick, "command", "runners", "languages"],
  release: ["cpp-habits", "install", "page-release"],
};
