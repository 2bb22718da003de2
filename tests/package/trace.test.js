import assert from "node:assert/strict";
import { test } from "node:test";
import { decidingStep, generate, InputError, solve, trace } from "workings";
import { everySample, everyShape, linesOf, thrownBy, UNANSWERABLE, WORKED } from "./fixtures.js";

test("a trace is plain data that survives JSON", () => {
  const generated = everyShape().map(({ problem, shape }) => {
    return { problem, input: generate(problem, { shape, size: 4, cases: 1 }) };
  });
  for (const { problem, input } of [...everySample(), ...generated, ...UNANSWERABLE]) {
    const traced = trace(problem, input, { limit: Infinity });
    assert.deepEqual(JSON.parse(JSON.stringify(traced)), traced);
    assert.equal(traced.steps.length, traced.total);
    assert.equal(traced.scene.problem, problem);
    for (const { kind, text, line } of traced.steps) {
      assert.match(kind, /^[a-z-]+$/);
      assert.match(text, /^\S.*\.$/);
      assert.ok(linesOf(input)[line - 1], `step "${text}" is on line ${line}`);
    }
  }
});

test("windows put end to end are the whole trace", () => {
  for (const { problem, input } of everySample()) {
    const whole = trace(problem, input, { limit: Infinity });
    for (let from = 1; from <= whole.total + 7; from += 7) {
      const steps = whole.steps.slice(from - 1, from + 6);
      assert.deepEqual(trace(problem, input, { from, limit: 7 }), { ...whole, steps });
    }
    const bare = trace(problem, input, { limit: 0, scene: false });
    assert.deepEqual(bare, { ...whole, steps: [], scene: null });
    assert.deepEqual(trace(problem, input, { from: 2 ** 32 - 1, limit: Infinity }).steps, []);
  }
});

test("the default window is the first 1,000 steps of case 1", () => {
  const input = generate("permutation", { size: 600, cases: 2 });
  const { cases, total, steps } = trace("permutation", input, { scene: false });
  assert.deepEqual([cases, steps.length, total > 1200], [2, 1000, true]);
  const explicit = { caseNumber: 1, from: 1, limit: 1000, scene: false };
  assert.deepEqual(steps, trace("permutation", input, explicit).steps);
});

test("a later case's steps are on its own lines", () => {
  const { steps } = trace("ecosystem", WORKED.ecosystem.input, { caseNumber: 2 });
  const balances = steps.filter(({ kind }) => kind === "balance");
  assert.deepEqual(
    balances.map(({ line, survivors }) => `line ${line}: ${survivors}`),
    ["line 6: 0", "line 7: 5", "line 8: 3"],
  );
});

test("ecosystem counts are decimal strings", () => {
  const most = String(2n ** 64n - 1n);
  const { steps, scene } = trace("ecosystem", `1\n1\n${most}\n`);
  assert.deepEqual([steps[0].population, scene.species[0].survivors], [most, most]);
});

test("a case with no answer is traced to its dead end", () => {
  for (const { problem, input, line } of UNANSWERABLE) {
    const { steps, error } = trace(problem, input);
    const thrown = thrownBy(() => solve(problem, input));
    assert.deepEqual([error.line, error.column, error.message], [line, 1, thrown.message]);
    assert.ok(steps.some(({ deadEnd }) => deadEnd));
  }
});

test("a malformed input throws whichever case is asked for", () => {
  for (const [problem, { input }] of Object.entries(WORKED)) {
    for (const caseNumber of [1, 2, 3]) {
      assert.throws(() => trace(problem, `${input}more`, { caseNumber }), InputError);
    }
  }
});

test("an input with no cases has an empty trace", () => {
  assert.deepEqual(trace("report", "0"), {
    cases: 0,
    total: 0,
    steps: [],
    scene: null,
    error: null,
  });
});

test("decidingStep agrees with the scenes, line by line", () => {
  for (const [problem, { input, output }] of Object.entries(WORKED)) {
    const addresses = [1, 2].flatMap((caseNumber) =>
      trace(problem, input, { caseNumber }).scene.outputSteps.map((step) => ({ caseNumber, step })),
    );
    for (const [index, text] of linesOf(output).entries()) {
      assert.deepEqual(decidingStep(problem, input, index + 1), text ? addresses.shift() : null);
    }
    assert.deepEqual(addresses, []);
  }
});
