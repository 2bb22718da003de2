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

test("a program has no origin, storage, caches or network", async ({ run, site, sharedPage }) => {
  // Each attempt gives "reached", or the name of its error.
  const probe = `
    const tried = (action) => Promise.resolve().then(action).then(() => "reached", ({ name }) => name);
    Promise.all([
      tried(() => indexedDB.open("drafts")),
      tried(() => caches.keys()),
      tried(() => navigator.storage.getDirectory()),
      tried(() => fetch("${site.url}", { mode: "no-cors" })),
    ]).then((results) => postMessage([origin, ...results].join()));`;
  const worker = `new Worker(URL.createObjectURL(new Blob([${JSON.stringify(probe)}])))`;

  // The control: outside the frame, the same probe gets through to everything.
  const outside = `new Promise((resolve) => ${worker}.onmessage = ({ data }) => resolve(data))`;
  expect(await sharedPage.evaluate(outside)).toBe(
    `${new URL(site.url).origin},reached,reached,reached,reached`,
  );

  // The runner hides a worker's globals, so the program starts a worker of its own to ask.
  const inside = `
    ${worker}.onmessage = ({ data }) => {
      console.log(data);
      process.exit();
    };
    setInterval(() => {}, 1);`;
  // With no origin, `caches` and `navigator.storage` are not even there.
  expect(await run("javascript", inside)).toEqual(
    success("null,SecurityError,ReferenceError,TypeError,TypeError\n"),
  );
});

test("a time-out in one language spares another's run", async ({ outOfTime, sharedPage }) => {
  const source = "print('started', flush=True)\nwhile True: pass";
  await sharedPage.evaluate(async (source) => {
    window.stopper = new AbortController();
    const { signal } = window.stopper;
    await window.languages.javascript.load();
    const program = await window.languages.python.compile(source, signal);
    window.printed = 0;
    addEventListener("printed", () => window.printed++, { signal });
    window.running = program.run("", { timeLimitMs: 1e9, signal }).catch((reason) => reason);
  }, source);
  const linesPrinted = () => sharedPage.evaluate(() => window.printed);
  await expect.poll(linesPrinted).toBe(1);
  expect((await outOfTime("javascript", "console.log(1); for (;;);")).ending).toBe("timed-out");
  // The frame has gone with both workers, and Python starts its run again.
  await expect.poll(linesPrinted, { timeout: 120_000 }).toBe(3);
  await sharedPage.evaluate(() => window.stopper.abort("stopped"));
  expect(await sharedPage.evaluate(() => window.running)).toBe("stopped");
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
