// What each npm script does. A task sets up what it needs first, and nothing else.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { lint } from "./lint.js";
import { buildPackage } from "./package.js";
import { buildPage, servePage } from "./page.js";
import {
  ensureCargo,
  ensureChromium,
  ensureCompilers,
  ensureFirefox,
  ensureProgram,
} from "./setup.js";
import { enterProject, run, Stop, show } from "./shell.js";

/** @param {string[]} args */
function pageOptions(args) {
  try {
    const { values } = parseArgs({
      args,
      options: {
        "without-cpp": { type: "boolean" },
        "without-solutions": { type: "boolean" },
        port: { type: "string" },
      },
    });
    return {
      cpp: !values["without-cpp"],
      solutions: !values["without-solutions"],
      port: values.port ? Number(values.port) : undefined,
    };
  } catch (error) {
    throw new Stop(
      `${error}\nThe options are --without-cpp, --without-solutions and --port NUMBER.`,
    );
  }
}

/** @param {string} folder */
function runNodeTests(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  // Left to itself, Node keeps a core free, which on two cores means one file at a time.
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  show(["node", ...flags, ...names.map((name) => `${folder}/${name}`)]);
}

const ensureJava = () =>
  ensureProgram("javac", "the tests judge Java programs", "default-jdk-headless");

/** @type {Record<string, () => Promise<void>>} */
const suites = {
  async rust() {
    ensureCargo();
    ensureCompilers();
    ensureJava();
    show(["cargo", "test", "--locked"]);
  },

  async package() {
    await buildPackage();
    runNodeTests("tests/package");
  },

  async runners() {
    await buildPage();
    ensureCompilers();
    ensureJava();
    runNodeTests("tests/runners");
  },

  async page() {
    await buildPage();
    await ensureChromium();
    ensureFirefox();
    ensureCompilers();
    run(["node", "tests/page/sites.js"]);
    show(["playwright", "test", "--config", "tests/page"]);
  },

  async install() {
    await buildPackage();
    await ensureChromium();
    runNodeTests("tests/install");
  },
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
    for (const name of names) await suites[name]();
  },

  lint,

  async bench(args) {
    await buildPage();
    await ensureChromium();
    ensureProgram("gcc", "the baselines are in C");
    run(["cargo", "build", "--locked", "--release"]);
    show(["node", "benches/run.js", ...args]);
  },
};

/** @param {string[]} words A task's name, then its arguments. */
export async function runTask([name, ...args]) {
  try {
    if (!(name in tasks)) throw new Stop(`The tasks are ${Object.keys(tasks).join(", ")}.`);
    enterProject();
    await tasks[name](args);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
