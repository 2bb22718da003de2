// `npm run bench [-- PART...]` prints the figures behind docs/performance.md.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../xtask/browser.js";

const PARTS = [
  "speed",
  "growth",
  "memory",
  "checking",
  "tracing",
  "confinement",
  "grading",
  "loading",
  "page",
  "overview",
  "judging",
  "mending",
  "languages",
];

/** @param {string[]} command */
const versionOf = ([program, ...args]) =>
  execFileSync(program, args, { encoding: "utf8" }).match(/\d+(\.\d+)+/)?.[0];

async function describeMachine() {
  const browser = await chromium.launch(launchOptions);
  const tools = [
    `Node ${process.versions.node}`,
    `Chromium ${browser.version()}`,
    `Rust ${versionOf(["rustc", "--version"])}`,
    `GCC ${versionOf(["gcc", "--version"])}`,
  ];
  await browser.close();
  const processor = `${cpus().length} cores of ${cpus()[0].model.trim()}`;
  return `${processor}, ${process.platform} ${process.arch}; ${tools.join(", ")}.`;
}

const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (parts.every((part) => PARTS.includes(part))) {
  console.log(await describeMachine());
  for (const part of parts) {
    console.log(`\n## ${part[0].toUpperCase()}${part.slice(1)}`);
    // A process each, so that one part's garbage isn't collected on another's time.
    execFileSync(process.execPath, [`benches/${part}.js`], { stdio: "inherit" });
  }
} else {
  console.error(`The parts of the benchmark are ${PARTS.join(", ")}.`);
  process.exitCode = 2;
}
