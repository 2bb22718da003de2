// The npm scripts: `node xtask/run.js TASK [ARGUMENTS]`. Each task sets up what it needs first.

import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { lint } from "./lint.js";
import { buildPackage } from "./package.js";
import { buildPage, servePage } from "./page.js";
import { ensureBrowser, ensureProgram } from "./setup.js";
import { enterProject, run, Stop, show } from "./shell.js";

/** @param {string[]} args */
function pageOptions(args) {
  try {
    const { values } = parseArgs({
      args,
      options: { "without-cpp": { type: "boolean" }, port: { type: "string" } },
    });
    return { cpp: !values["without-cpp"], port: values.port ? Number(values.port) : undefined };
  } catch (error) {
    throw new Stop(`${error}\nThe options are --without-cpp and --port NUMBER.`);
  }
}

/** @param {string} folder */
function testsIn(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  return names.map((name) => `${folder}/${name}`);
}

/** @type {Record<string, () => void>} */
const suites = {
  rust: () => show(["cargo", "test", "--locked"]),
  package: () => show(["node", "--test", "--test-reporter=spec", ...testsIn("tests/package")]),
  page: () => show(["playwright", "test", "--config", "tests/page"]),
  install: () => show(["node", "--test", "--test-reporter=spec", ...testsIn("tests/install")]),
};

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const tasks = {
  package: buildPackage,

  build: (args) => buildPage(pageOptions(args)),

  async start(args) {
    const options = pageOptions(args);
    await buildPage(options);
    const { resolvedUrls } = await servePage(options);
    console.log(`Workings is at ${resolvedUrls?.local[0]} (Ctrl-C stops it)`);
  },

  async test(args) {
    const names = args.length > 0 ? args : Object.keys(suites);
    if (!names.every((name) => name in suites)) {
      throw new Stop(`The test suites are ${Object.keys(suites).join(", ")}.`);
    }
    await buildPage();
    await ensureBrowser();
    ensureProgram("g++", "the tests hunt a C++ program");
    ensureProgram("python3", "the tests hunt a Python program");
    for (const name of names) suites[name]();
  },

  lint,

  async bench(args) {
    await buildPage();
    await ensureBrowser();
    ensureProgram("gcc", "the baselines are in C");
    run(["cargo", "build", "--locked", "--release"]);
    show(["node", "benches/run.js", ...args]);
  },
};

const [name, ...args] = process.argv.slice(2);
try {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    throw new Stop("Node 20 or later is needed. Install it from https://nodejs.org and try again.");
  }
  if (!(name in tasks)) throw new Stop(`The tasks are ${Object.keys(tasks).join(", ")}.`);
  enterProject();
  await tasks[name](args);
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
