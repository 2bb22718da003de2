// What contestants write, run both natively and in the page. Each language has a table of rows:
//
//   name, source     A small program.
//   input, inputs    What it reads. Several inputs share one compile.
//   expect           Left out, it must finish in both places and print the same.
//                    "unjudgeable": it is right, and the page must say that it can't judge it.
//                    "crashed", "uncompilable", "timed-out": a mistake, which ends so in both.
//                    "out-of-memory": a mistake that is tried only in the page.
//   line, message    What the page must blame, and a pattern for its words.
//   isRecorded       It must also print the same while it is recorded for the stepper.
//   native: false    It needs something that the test machine may lack, such as numpy.

import { mkdtempSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "../harness/test.js";
import { habits as javascript } from "./javascript.js";
import { compileNatively } from "./native.js";
import { habits as python } from "./python.js";

let folder;
test.beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "workings-habits-"));
});
test.afterAll(() => rm(folder, { recursive: true }));

for (const [id, habits] of Object.entries({ python, javascript })) {
  for (const habit of habits)
    test(`${id}: ${habit.name}`, ({ run, record }) => compare(id, habit, run, record));
}

async function compare(id, habit, runInPage, record) {
  const { source, input = "", inputs = [input], expect: ending = "finished" } = habit;
  const { line, message, isRecorded, native = ending !== "out-of-memory" } = habit;
  const timeLimitMs = ending === "timed-out" ? 1000 : 120_000;
  const runNatively = native && compileNatively(id, source, mkdtempSync(join(folder, id)));
  if (ending === "finished") expect(native, "an output needs one to compare with").toBe(true);

  for (const input of inputs) {
    const where = `on ${JSON.stringify(input.slice(0, 60))}`;
    const judge = runNatively ? runNatively(input, timeLimitMs) : undefined;
    if (judge) {
      const expected = ending === "unjudgeable" ? "finished" : ending;
      expect.soft(judge.ending, `natively, ${where}\n${judge.log}`).toBe(expected);
    }
    const { error, ...run } = await runInPage(id, source, input, timeLimitMs);
    const page = error?.name === "CompileError" ? { ...error, ending: "uncompilable" } : run;
    expect.soft(page, `in the page, ${where}\n${(error ?? run).message ?? ""}`).toMatchObject({
      ending,
      ...(ending === "finished" && { output: judge.output }),
      ...(line && { line }),
      ...(message && { message: expect.stringMatching(message) }),
    });
    if (isRecorded) {
      expect(await record(source, input)).toMatchObject({
        output: judge.output,
        opening: { reason: "start" },
        lines: expect.arrayContaining([1]),
      });
    }
  }
}
