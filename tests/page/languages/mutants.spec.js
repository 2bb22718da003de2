// The changed copies of a program that the search for a line runs by the thousand.

import { expect, success, test } from "../harness/test.js";

const ENDLESS = {
  python: ["while True: pass", "while True:\n  try: input()\n  except: pass"],
  javascript: [
    "for (;;);",
    "if (0); else do ; while (1)",
    "const a = [0]; outer: for (const x of a) while (1) { a[0]++; if (a[0] < 0) continue outer }",
    "while (true) try { while (true) {} } catch {} finally { continue }",
    "import fs from 'fs'; while (true) await import('fs')",
    "setInterval(() => {}, 1)",
    "const f = (n) => n && f(n - 1) + f(n - 1); f(99)",
    "function f(n) { 'use strict'; return n && f(n - 1) + f(n - 1) } f(99)",
  ],
};
const RIGHT = {
  python: "s = 0\nfor i in range(4): s += i\nprint(s)",
  javascript: "let s = 0\nfor (const i of [1, 2, 3]) if (i) s += i\nelse s--\nconsole.log(s)",
};

for (const [id, sources] of Object.entries(ENDLESS)) {
  test(`${id} stops a mutant's loop without a new worker`, async ({ sharedPage }) => {
    const { endings, right, error } = await sharedPage.evaluate(
      async ([id, sources, right]) => {
        const { signal } = new AbortController();
        const run = async (source, timeLimitMs) =>
          (await window.languages[id].compileMutant(source, signal)).run("", {
            timeLimitMs,
            signal,
          });
        // With the page's own timers off, only the worker can end a run.
        const { setTimeout } = window;
        window.setTimeout = () => {};
        const endings = [];
        for (const source of sources) endings.push((await run(source, 5)).ending);
        window.setTimeout = setTimeout;
        return { endings, right: await run(right, 60_000), error: await run("(").catch(String) };
      },
      [id, sources, RIGHT[id]],
    );
    expect(endings).toEqual(sources.map(() => "timed-out"));
    expect(right).toMatchObject({ ending: "finished", output: "6\n" });
    expect(error).toMatch(/^CompileError/);
  });
}

test("a Python run leaves no file or class changed for the next", async ({ run }) => {
  const source = `import collections, math, os, shutil, sys
print(os.listdir("/tmp"), os.open("/dev/stdin", os.O_RDONLY), input(), os.path.isdir("/dev"))
print(hasattr(collections.Counter, "seen"), collections.Counter("aa").total(), math.floor(1.5))
os.makedirs("/tmp/cache/inner")
collections.Counter.seen = collections.Counter.total = os.path.isdir = sys.modules["math"] = None
for folder in "/lib", "/dev", "/home":
    shutil.rmtree(folder, ignore_errors=True)`;
  const expected = success("[] 3 word True\nFalse 2 1\n");
  for (const _ of ["first", "second"])
    expect(await run("python", source, "word")).toEqual(expected);
  expect(await run("python", "import colorsys")).toEqual(success(""));
});
