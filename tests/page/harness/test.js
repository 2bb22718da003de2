// What the tests of the languages share: a page that holds only them, and a way to run a program.

import { test as base, expect } from "@playwright/test";
import { startSite } from "./site.js";

export { expect };

const LIMIT_MS = 60_000;

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await startSite();
      await use(site);
      await site.close();
    },
    { scope: "worker", timeout: 900_000 },
  ],

  /** Starting a runtime takes seconds, so the tests share one page. It has `window.languages`. */
  sharedPage: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage();
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await page.goto(site.url);
      await use(page);
      await page.close();
      expect(requests.filter((url) => /^http/.test(url) && !url.startsWith(site.url))).toEqual([]);
    },
    { scope: "worker" },
  ],

  /** Compiles and runs a program. Gives its `Run`, or `{ error }` for a rejection. */
  async run({ sharedPage }, use) {
    test.setTimeout(300_000);
    await use((id, source, input = "", timeLimitMs = LIMIT_MS) =>
      sharedPage.evaluate(compileAndRun, [id, source, input, timeLimitMs]),
    );
  },

  /** Records a Python program, whose output is wrong from the first "!" on. */
  async record({ sharedPage }, use) {
    test.setTimeout(300_000);
    await use(async (source, input = "") =>
      JSON.parse(await sharedPage.evaluate(compileAndRecord, [source, input])),
    );
  },

  /** Runs an endless program into a limit of 60 s, without the wait. */
  async outOfTime({ sharedPage, run }, use) {
    await use(async (id, source, input = "") => {
      if (id !== "python") {
        await sharedPage.evaluate(expireOncePrinted, LIMIT_MS);
        return run(id, source, input, LIMIT_MS);
      }
      return withSteadyClock(sharedPage, id, () => run(id, source, input, LIMIT_MS));
    });
  },
});

/** The page's next timer of `limitMs` rings as soon as the program has printed a line. */
function expireOncePrinted(limitMs) {
  const { setTimeout } = window;
  window.setTimeout = (ring, ms) => {
    if (ms !== limitMs) return setTimeout(ring, ms);
    window.setTimeout = setTimeout;
    addEventListener("printed", () => setTimeout(ring), { once: true });
  };
}

/**
 * Meanwhile the workers' clocks move on at each reading, and only then. So a limit that a worker
 * keeps itself allows a fixed amount of work, however busy the machine is.
 */
export async function withSteadyClock(page, id, action, msPerReading = 50) {
  await page.evaluate((id) => window.languages[id].load(), id);
  const workers = page.workers().filter((worker) => worker.url().startsWith("blob:"));
  const inEach = (script) => Promise.all(workers.map((worker) => worker.evaluate(script)));
  await inEach(`{ let ms = performance.now(); performance.now = () => (ms += ${msPerReading}) }`);
  return action().finally(() => inEach("delete performance.now").catch(() => {}));
}

async function compileAndRun([id, source, input, timeLimitMs]) {
  const { signal } = new AbortController();
  try {
    const program = await window.languages[id].compile(source, signal);
    return await program.run(input, { timeLimitMs, outputLimit: 2 ** 20, signal });
  } catch ({ name, message, line }) {
    return { error: { name, message, line } };
  }
}

async function compileAndRecord([source, input]) {
  const { signal } = new AbortController();
  const program = await window.languages.python.compile(source, signal);
  const findWrong = async (output) => (output.includes("!") ? output.indexOf("!") : undefined);
  return JSON.stringify(await program.record(input, { findWrong, outputLimit: 2 ** 20, signal }));
}

/** Matches a run that finished. */
export const success = (output, stderr = "") =>
  expect.objectContaining({ ending: "finished", output, stderr });

/** For `toMatchObject`: a run that crashed, or that had another `ending`. */
export const crash = (message, line, ending = "crashed") => ({
  ending,
  message: expect.stringMatching(message),
  ...(line && { line }),
});

/** Each program must print the sum of the numbers in an input with no last newline. */
export async function expectEachToSum(run, id, sources) {
  for (const source of sources) {
    expect.soft(await run(id, source, "1\n2\n39"), source).toEqual(success("42\n"));
  }
}
