import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, generate, solve, trace, validate } from "workings";
import { ROOT } from "../../xtask/shell.js";
import { everyShape } from "./fixtures.js";

const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** Returns the path of the command as the Rust tests build it, so that it is built only once. */
function buildCommand() {
  const flags = ["test", "--no-run", "--quiet", "--locked", "--test=cli", "--message-format=json"];
  const stdio = ["ignore", "pipe", "inherit"];
  const log = execFileSync("cargo", flags, { cwd: ROOT, encoding: "utf8", stdio });
  return log
    .trim()
    .split("\n")
    .map(JSON.parse)
    .find((it) => it.target?.kind[0] === "bin" && it.executable).executable;
}

test("every shape makes an input that a strict judge takes", () => {
  for (const { problem, shape } of everyShape()) {
    const input = generate(problem, { shape });
    assert.deepEqual(validate(problem, input), [], shape);
    assert.equal(check(problem, input, solve(problem, input)).verdict, "accepted", shape);
  }
});

test("size and cases are obeyed, and the seed matters", () => {
  const sizes = {
    ecosystem: ({ species }) => species.length,
    permutation: ({ n }) => n,
    report: ({ rows }) => rows.length - 1,
  };
  for (const [problem, sizeOf] of Object.entries(sizes)) {
    const input = generate(problem, { size: 7, cases: 3 });
    const { cases, scene } = trace(problem, input, { caseNumber: 3 });
    assert.deepEqual([cases, sizeOf(scene)], [3, 7]);
    assert.equal(generate(problem), generate(problem, { shape: "random", seed: 1 }));
    assert.notEqual(generate(problem), generate(problem, { seed: 2 }));
  }
});

test("a seed gives the text that it always has", () => {
  // People share seeds, so a change to one of these is a breaking change.
  const pinned = (problem) => digest(generate(problem, { seed: 2024, size: 4, cases: 5 }));
  assert.equal(pinned("ecosystem"), "1a47055772f0176c");
  assert.equal(pinned("permutation"), "b7554ae92382b55c");
  assert.equal(pinned("report"), "a4d9ad495550358d");
  const released = JSON.parse(readFileSync(new URL("released-shapes.json", import.meta.url)));
  for (const [problem, shapes] of Object.entries(released)) {
    for (const [shape, expected] of Object.entries(shapes)) {
      const sized = generate(problem, { shape, seed: 2024, size: 4, cases: 5 });
      assert.equal(digest(generate(problem, { shape }) + sized), expected, `${problem} ${shape}`);
    }
  }
});

test("wasm and the native command generate the same text", () => {
  const command = buildCommand();
  for (const { problem, shape } of everyShape()) {
    for (const options of [{ shape }, { shape, seed: 2 ** 32 - 1, size: 9, cases: 3 }]) {
      const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
      const native = execFileSync(command, ["generate", problem, ...flags], { maxBuffer: 2 ** 26 });
      assert.equal(digest(generate(problem, options)), digest(native), `${problem} ${flags}`);
    }
  }
});
