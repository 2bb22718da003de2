// `npm test`: sets up and runs the chosen suites, and ends on the time that each took.

import { closeSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, ensureRust } from "./setup.js";
import { Stop, say, start } from "./shell.js";
import { suites, TIERS } from "./suites.js";

/** @typedef {{ name: string, seconds: number, passed: boolean }} Result */

const LOGS = "target/test-logs";
const STANDARD_OUTPUT = 1;

/** @param {string[]} words Names of tiers and of suites. */
export async function test(words) {
  const began = performance.now();
  const chosen = choose(words.length > 0 ? words : ["standard"]);
  const builds = new Set(chosen.flatMap(({ build }) => build ?? []));
  if (builds.size > 0) {
    ensurePackages(".");
    ensureRust();
  }
  for (const install of new Set(chosen.flatMap(({ needs = [] }) => needs))) await install();

  /** @type {Result[]} */
  const results = [];
  /**
   * Runs the commands up to the first that fails.
   * @param {string} name
   * @param {string[][]} commands
   * @param {number} [output]
   */
  async function timed(name, commands, output = STANDARD_OUTPUT) {
    const from = performance.now();
    let passed = true;
    try {
      for (const command of commands) await start(command, output);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      passed = false;
    }
    results.push({ name, seconds: (performance.now() - from) / 1000, passed });
    return passed;
  }

  // The build has a process of its own, because parts of it would hold this one up for minutes.
  const task = builds.has("site") ? "build" : "package";
  const built = builds.size > 0 && timed("(build)", [["node", "xtask/run.js", task]]);

  const inFront = async () => {
    for (const { name, commands, build } of chosen.filter((suite) => !suite.usesOneCore)) {
      if (build && !(await built)) return;
      say(`Testing: ${name}`);
      await timed(name, commands);
    }
  };
  /** Returns what the suites have printed, which would otherwise be mixed into the others' lines. */
  const behind = async () => {
    let printed = "";
    mkdirSync(LOGS, { recursive: true });
    for (const { name, commands, build } of chosen.filter((suite) => suite.usesOneCore)) {
      if (build && !(await built)) break;
      const path = join(LOGS, `${name}.txt`);
      say(`Testing beside the others: ${name}, which writes to ${path}`);
      const log = openSync(path, "w");
      await timed(name, commands, log).finally(() => closeSync(log));
      printed += readFileSync(path, "utf8");
    }
    return printed;
  };
  const [, printed] = await Promise.all([inFront(), behind()]);

  const passed = results.every((result) => result.passed);
  const total = { name: "in all", seconds: (performance.now() - began) / 1000, passed };
  console.log(`${printed}\n${[...results, total].map(row).join("\n")}`);
  if (!passed) process.exitCode = 1;
}

/** @param {string[]} words */
function choose(words) {
  const all = Object.entries(suites()).map(([name, suite]) => ({ name, ...suite }));
  const [tiers, names] = [Object.keys(TIERS), all.map(({ name }) => name)];
  const wanted = words.flatMap((word) => (tiers.includes(word) ? TIERS[word] : word));
  if (wanted.every((name) => names.includes(name))) {
    return all.filter(({ name }) => wanted.includes(name));
  }
  throw new Stop(`The tiers are ${tiers.join(", ")}, and the suites are ${names.join(", ")}.`);
}

/** @param {Result} result */
function row({ name, seconds, passed }) {
  return `${name.padEnd(14)}${seconds.toFixed(0).padStart(5)} s  ${passed ? "passed" : "FAILED"}`;
}
