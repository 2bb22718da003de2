import { readFileSync } from "node:fs";
import { expect, success, test } from "../harness/test.js";
import { programs, sample } from "../programs.js";

const PROBLEMS = new URL("../../../src/problems/", import.meta.url);

test.describe("loading", () => {
  test("fetches only the page's own script until a language is used", async ({ page, site }) => {
    await page.goto(site.url);
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").length);
    expect(fetched).toBe(1);
  });

  test("explains a failed download, then retries with progress", async ({ page, site }) => {
    await page.goto(site.url);
    await page.route("**/*.wasm.gzipped", (route) => route.fulfill({ status: 503 }), { times: 1 });
    const { message, progress, total } = await page.evaluate(async () => {
      const { python } = window.languages;
      const { message } = await python.load(() => {}).catch((error) => error);
      const progress = [];
      await python.load((...bytes) => progress.push(bytes));
      return { message, progress, total: python.downloadBytes };
    });
    expect(message).toContain("Could not download Python (pyodide.asm.wasm: status 503)");
    expect([progress[0], progress.at(-1)]).toEqual([
      [0, total],
      [total, total],
    ]);
  });
});

for (const [id, solutions] of Object.entries(programs)) {
  const { right, wrong, crashing, endless, flooding, uncompilable } = solutions;

  test.describe(`${id}, like every language,`, () => {
    test("runs a right and a wrong solution", async ({ run }) => {
      expect(await run(id, right.source, sample.input)).toEqual(success(sample.output));
      expect(await run(id, wrong.source, sample.input)).toEqual(
        success("Data Set 1:\n6\n2\n3\n\nData Set 2:\n7\n"),
      );
    });

    test("names the line of a compile error", async ({ run }) => {
      expect(await run(id, uncompilable.source)).toMatchObject({
        error: { name: "CompileError", line: uncompilable.line },
      });
    });

    test("names the line of a crash, and keeps the output before it", async ({ run }) => {
      expect(await run(id, crashing.source, sample.input)).toMatchObject({
        output: expect.stringMatching(/^Data Set 1:\n/),
        ending: "crashed",
        line: crashing.line,
      });
    });

    test("recovers from a flood, a time-out and an abort", async ({
      run,
      outOfTime,
      sharedPage,
    }) => {
      expect(await run(id, flooding.source)).toMatchObject({ ending: "flooded" });
      expect(await outOfTime(id, endless.source)).toMatchObject({
        ending: "timed-out",
        message: "Still running after 60 s",
        stderr: "here\n",
      });
      const reason = await sharedPage.evaluate(
        async ([id, source]) => {
          const stop = new AbortController();
          await window.languages[id].load();
          const program = await window.languages[id].compile(source, stop.signal);
          addEventListener("printed", () => stop.abort("stopped"));
          return program.run("", { timeLimitMs: 1e9, signal: stop.signal }).catch((why) => why);
        },
        [id, endless.source],
      );
      expect(reason).toBe("stopped");
      expect(await run(id, right.source, sample.input)).toEqual(success(sample.output));
    });
  });
}

for (const id of ["c", ...Object.keys(programs)]) {
  test(`${id} has starters that read every case`, async ({ run, sharedPage }) => {
    const extension = await sharedPage.evaluate((id) => window.languages[id].extension, id);
    const starter = (problem) =>
      readFileSync(new URL(`${problem}/starters/starter.${extension}`, PROBLEMS), "utf8");
    expect(await run(id, starter("ecosystem"), sample.input)).toEqual(
      success("Data Set 1:\n10\n4\n5\n\nData Set 2:\n7\n"),
    );
    expect(await run(id, starter("permutation"), "2\n3\n1 2\n1 2\n1 2\n2\n1\n1\n")).toEqual(
      success("1 2 3\n1 2\n"),
    );
    expect(
      await run(id, starter("report"), "2\nP1P2Totals\nAl123\nTP123\nP1Totals\nTP00\n"),
    ).toEqual(success("P1 P2 Totals\nAl 123\nTP 123\nP1 Totals\nTP 00\n"));
  });
}
