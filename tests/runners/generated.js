// With arithmetic on a size, the page prints what GCC prints or says that it can't judge.
// For a longer look: SEED=2 LENGTH=1000 node --test tests/runners/cpp.test.js

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "./expressions.js";
import { withGcc } from "./gcc.js";
import { runInPage } from "./harness.js";

const { SEED = 1, LENGTH = 300 } = process.env;

for (const id of ["c", "cpp"]) {
  test(`${id}: generated arithmetic on sizes is not blamed`, async (context) => {
    const { source, statements } = generate(id, Number(SEED), Number(LENGTH));
    const judge = withGcc(id, source)([...statements.keys()].join(" "));
    assert.equal(judge.ending, "finished", judge.log);
    const lines = judge.output.split(/(?<=\n)/);

    const [refused, accused] = [[], []];
    for (const [index, text] of statements.entries()) {
      const run = await runInPage(id, source, String(index), { expected: lines[index] });
      if (run.ending === "unjudgeable") refused.push(text);
      else if (run.output !== lines[index]) accused.push(`${text} ${run.message ?? run.output}`);
    }
    context.diagnostic(`${refused.length} can't be judged, and ${accused.length} are blamed`);
    assert.deepEqual(accused, []);
    assert.ok(refused.length > 0 && refused.length < statements.length / 4, refused.join("\n"));
  });
}
