import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { check, diagnose, hunt, InputError, solve, suite, validate } from "workings";
import { ROOT } from "../../xtask/shell.js";
import { misreadings } from "./solutions/misreadings.js";

function passes(problem, solution, input) {
  try {
    return check(problem, input, solution(input)).verdict === "accepted";
  } catch {
    return false;
  }
}

/** Diagnoses what a hunt finds, and checks what holds for every diagnosis. */
async function diagnosed(problem, solution, options = {}) {
  const input = options.input ?? (await hunt(problem, solution)).failure.input;
  const inputs = [];
  const watching = (input) => inputs.push(input) && solution(input);
  const diagnosis = await diagnose(problem, watching, { ...options, input });
  assert.ok(inputs.length <= 300, `${inputs.length} runs`);
  if (diagnosis) {
    assert.deepEqual(validate(problem, diagnosis.failing), []);
    assert.ok(!passes(problem, solution, diagnosis.failing));
    assert.ok(!diagnosis.passing || passes(problem, solution, diagnosis.passing));
  }
  return diagnosis && { ...diagnosis, inputs };
}

for (const [problem, solutions] of Object.entries(misreadings)) {
  describe(`the misreadings of ${problem}`, () => {
    test("each have a solution here", () => {
      const source = readFileSync(`${ROOT}/src/problems/${problem}/clues.rs`, "utf8");
      const listed = [...source.matchAll(/"([a-z0-9-]+)",\s+"The program/g)].map(([, id]) => id);
      assert.deepEqual([...listed, "output-format"], Object.keys(solutions));
    });

    const tests = suite(problem).sort((a, b) => a.input.length - b.input.length);
    for (const [id, solution] of Object.entries(solutions)) {
      test(`${id} is named, and the suite catches it`, async () => {
        assert.ok(tests.some(({ input }) => !passes(problem, solution, input)));
        const diagnosis = await diagnosed(problem, solution);
        assert.deepEqual([diagnosis?.kind, diagnosis?.id], ["misreading", id]);
      });
    }
  });
}

test("diagnose refuses bad arguments", async () => {
  const solution = (input) => solve("ecosystem", input);
  const refusals = [
    [undefined, { name: "TypeError", message: "options must be an object, not undefined." }],
    [{}, { name: "TypeError", message: "input must be a string, not undefined." }],
    [{ input: "1 1 1", runs: 5 }, /There is no option "runs"/],
    [{ input: "1 1 1", seed: -1 }, RangeError],
    [{ input: "1 1" }, InputError],
  ];
  for (const [options, error] of refusals) {
    await assert.rejects(diagnose("ecosystem", solution, options), error);
  }
  await assert.rejects(diagnose("ecosystem", "", { input: "1 1 1" }), /solution must be/);
  await assert.rejects(diagnose("sorting", solution, { input: "1" }), /no problem "sorting"/);
});
