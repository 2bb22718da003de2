import assert from "node:assert/strict";
import { test } from "node:test";
import { decidingStep, exercise, problems, trace, validate } from "workings";
import { WORKED } from "./fixtures.js";

for (const { id: problem, methods } of problems()) {
  for (const { id: method, code } of methods) {
    test(`an exercise in ${method} has lit pseudocode and questions`, () => {
      const input = exercise(problem, { method });
      assert.deepEqual(validate(problem, input), []);
      assert.equal(input, exercise(problem, { method, seed: 1 }));
      assert.notEqual(input, exercise(problem, { method, seed: 2 }));
      const { steps } = trace(problem, input, { method });
      assert.ok(steps.every(({ codeLine }) => code[codeLine - 1]));
      const questions = steps.flatMap(({ question }) => question ?? []);
      assert.ok(questions.length > 0 && questions.length < steps.length);
      for (const { text, answer, hint } of questions) {
        assert.ok([text, answer, hint].every((it) => it && typeof it === "string"));
      }
    });
  }
}

test("the method is column sums unless another is named", () => {
  const { input } = WORKED.permutation;
  const by = (method) => [
    trace("permutation", input, { method }).steps,
    decidingStep("permutation", input, 1, { method }),
  ];
  assert.deepEqual(by(undefined), by("column-sums"));
  for (const part of [0, 1]) assert.notDeepEqual(by("reinsertion")[part], by(undefined)[part]);
  assert.throws(() => by("guess"), { name: "RangeError", message: /column-sums, reinsertion/ });
});

test("a scene says whether its case has a second answer", () => {
  for (const problem of ["permutation", "report"]) {
    const has = (caseNumber) =>
      trace(problem, WORKED[problem].input, { caseNumber }).scene.hasAlternatives;
    assert.deepEqual([has(1), has(2)], [false, true]);
  }
});
