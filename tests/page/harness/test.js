// What the tests of the languages share: a page that holds only them, and a way to run a program.

import { test as base, expect } from "@playwright/test";
import { startSite } from "./site.js";

export { expect };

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
    await use((id, source, input = "", timeLimitMs = 60_000) =>
      sharedPage.evaluate(compileAndRun, [id, source, input, timeLimitMs]),
    );
  },
});

async function compileAndRun([id, source, input, timeLimitMs]) {
  const { signal } = new AbortController();
  try {
    const program = await window.languages[id].compile(source, signal);
    return await program.run(input, { timeLimitMs, signal });
  } catch ({ name, message, line }) {
    return { error: { name, message, line } };
  }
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
