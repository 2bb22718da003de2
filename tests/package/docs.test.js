// Runs the examples in the docs, and compares their results with the ones printed there.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as workings from "workings";
import { ROOT } from "../../xtask/shell.js";

const page = (name) => readFileSync(join(ROOT, name), "utf8").replaceAll("\r\n", "\n");

const blocksIn = (markdown, label) =>
  [...markdown.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)]
    .filter(([, info]) => info === label)
    .map(([, , code]) => code);

for (const name of ["README.md", "docs/api.md"]) {
  test(`each example in ${name} gives the result under it`, () => {
    const examples = blocksIn(page(name), "js").join("\n");
    const program = `
    import { deepStrictEqual } from "node:assert";
    let compared = 0;
    ${examples.replace(/^(.+);\n *\/\/ => (.+)$/gm, "deepStrictEqual($1, $2); compared++;")}
    process.stdout.write(String(compared));`;
    const options = { cwd: ROOT, input: program, encoding: "utf8" };
    const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
    assert.equal(stderr, "");
    assert.equal(Number(stdout), examples.match(/\/\/ =>/g).length);
  });
}

test("api.md covers every export", () => {
  const missing = Object.keys(workings).filter(
    (name) => !page("docs/api.md").includes(`\`${name}`),
  );
  assert.deepEqual(missing, []);
});

for (const { id } of workings.problems()) {
  const name = `src/problems/${id}/statement.md`;
  const skip = !existsSync(join(ROOT, name));
  test(`the example in ${name} is a contest input with the output shown`, { skip }, () => {
    const [input] = blocksIn(page(name), "text input");
    assert.deepEqual(workings.validate(id, input), []);
    assert.deepEqual([workings.solve(id, input)], blocksIn(page(name), "text output"));
  });
}
