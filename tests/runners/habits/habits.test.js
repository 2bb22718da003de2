// What contestants write in C and C++, run both with GCC and as the page would. A table's rows have:
//
//   name, source     A small program.
//   input, inputs    What it reads. Several inputs share one compile.
//   expect           Left out, it must finish in both places and print the same.
//                    "unjudgeable": it is right, and the page must say that it can't judge it.
//                    "crashed", "uncompilable": a mistake, which ends so in both.
//                    "out-of-memory": a mistake that is tried only in the page.
//   line, message    What the page must blame, and a pattern for its words.
//   flags            More for GCC, such as "-std=gnu++17".
//   native: false    It needs something that the test machine may lack.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { withGcc } from "../gcc.js";
import { clangCalls, close, runInPage } from "../harness.js";
import { habits as c } from "./c.js";
import { habits as cpp } from "./cpp.js";
import { habits as widths } from "./widths.js";

after(close);

for (const [id, habits] of Object.entries({ c, cpp: [...cpp, ...widths] })) {
  for (const habit of habits) test(`${id}: ${habit.name}`, () => compare(id, habit));
}

test("a program that passes is compiled once and linked once", async () => {
  const before = clangCalls;
  const source = '#include <stdio.h>\nint main() { printf("%ld", 1L << 40); }';
  assert.equal(
    (await runInPage("c", source, "", { expected: "1099511627776" })).ending,
    "finished",
  );
  assert.equal(clangCalls - before, 2);
});

async function compare(id, habit) {
  const { source, input = "", inputs = [input], expect: ending = "finished" } = habit;
  const { line, message, flags, native = ending !== "out-of-memory" } = habit;
  const runWithGcc = withGcc(id, source, flags);
  for (const input of inputs) {
    const where = `on ${JSON.stringify(input.slice(0, 60))}`;
    const judge = native ? runWithGcc(input) : undefined;
    if (judge) {
      const expected = ending === "unjudgeable" ? "finished" : ending;
      assert.equal(judge.ending, expected, `natively, ${where}\n${judge.log}`);
    }
    const expected = judge?.ending === "finished" ? judge.output : "what no run prints";
    const run = await runInPage(id, source, input, { expected });
    assert.equal(run.ending, ending, `in the page, ${where}\n${run.message}`);
    if (ending === "finished") assert.equal(run.output, judge.output, where);
    if (line) assert.equal(run.line, line);
    if (message) assert.match(run.message, message);
  }
}
