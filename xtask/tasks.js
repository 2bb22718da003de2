// What each npm script does. A task sets up what it needs first, and nothing else.

import { parseArgs } from "node:util";
import { wholeBrowser } from "./browser.js";
import { lint } from "./lint.js";
import { buildPackage } from "./package.js";
import { buildPage, servePage } from "./page.js";
import { ensureChromium, ensureProgram } from "./setup.js";
import { ROOT, run, Stop, show } from "./shell.js";
import { test } from "./test.js";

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

  test,

  lint,

  async bench(args) {
    await buildPage();
    await ensureChromium();
    ensureProgram("gcc", "the baselines are in C");
    run(["cargo", "build", "--locked", "--release"]);
    process.env.WORKINGS_BROWSER ??= wholeBrowser() ?? "";
    show(["node", "benches/run.js", ...args]);
  },
};

/** @param {string[]} words A task's name, then its arguments. */
export async function runTask([name, ...args]) {
  try {
    if (!(name in tasks)) throw new Stop(`The tasks are ${Object.keys(tasks).join(", ")}.`);
    process.chdir(ROOT);
    await tasks[name](args);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
