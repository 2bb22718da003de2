// What a program can do to the page that runs it.

import { launchOptions } from "../../../xtask/browser.js";
import { expect, success, test } from "../harness/test.js";

// A small heap keeps the memory hog quick, and harmless to the machine.
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, "--js-flags=--max-old-space-size=512"],
  },
});

test("a program has no origin, storage, caches or network", async ({ run, site }) => {
  // The runner hides a worker's globals, so the program starts a worker of its own to ask.
  const probe = `
    const tried = async (action) => { try { await action(); return "reached" } catch { return "refused" } };
    Promise.all([
      tried(() => indexedDB.open("drafts")),
      tried(() => caches.keys()),
      tried(() => navigator.storage.getDirectory()),
      tried(() => fetch("${site.url}", { mode: "no-cors" })),
    ]).then((results) => postMessage([origin, ...results].join()));`;
  const source = `
    new Worker(URL.createObjectURL(new Blob([${JSON.stringify(probe)}]))).onmessage = ({ data }) => {
      console.log(data);
      process.exit();
    };
    setInterval(() => {}, 1);`;
  expect(await run("javascript", source)).toEqual(
    success("null,refused,refused,refused,refused\n"),
  );
});

test("a time-out in one language spares another that is starting", async ({ page, site }) => {
  await page.goto(site.url);
  const endings = await page.evaluate(async () => {
    const { signal } = new AbortController();
    const endingOf = async (id, source, timeLimitMs) => {
      const program = await window.languages[id].compile(source, signal);
      return (await program.run("", { timeLimitMs, signal })).ending;
    };
    return Promise.all([
      endingOf("python", "pass", 60_000),
      endingOf("javascript", "for (;;);", 900),
    ]);
  });
  expect(endings).toEqual(["finished", "timed-out"]);
});

test("the page outlives a program that runs out of memory", async ({ page, site }) => {
  test.setTimeout(300_000);
  await page.goto(site.url);
  // Playwright takes the frame's crash for the page's, so the page reports to the server.
  await page.evaluate(() => {
    const { signal } = new AbortController();
    const run = async (source) => {
      const program = await window.languages.javascript.compile(source, signal);
      return program.run("", { timeLimitMs: 240_000, signal });
    };
    const hog =
      "console.log('start'); const r = []; while (r.length < 25) r.push(new Array(1e7).fill(0.5));";
    run(hog)
      .then(async (first) => [first, await run("console.log(1)")], String)
      .then((runs) => fetch("report", { method: "POST", body: JSON.stringify(runs) }));
  });
  expect(await site.nextReport()).toMatchObject([
    { ending: "out-of-memory", output: "start\n" },
    { ending: "finished", output: "1\n" },
  ]);
});
