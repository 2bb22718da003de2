import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as workings from "workings";
import { thrownBy, WORKED } from "./fixtures.js";

const { alternatives, check, decidingStep, generate, hunt, problems, solve, trace } = workings;
const { input, output } = WORKED.report;

describe("bad input", () => {
  const placeOf = (problem, text) => {
    const { line, column } = thrownBy(() => solve(problem, text));
    return `${line}:${column}`;
  };

  test("is an InputError with its place and both sides", () => {
    const error = thrownBy(() => solve("permutation", "1\n3\n1 2\n2 2\n1 2\n"));
    assert.ok(error instanceof workings.InputError && error instanceof Error);
    const [expected, found] = ["each of 1 to 2 once in row 2", "2 twice"];
    const place = { line: 4, column: 3, length: 1, caseNumber: 1 };
    assert.deepEqual({ ...error }, { name: "InputError", ...place, expected, found });
    assert.equal(error.message, `Expected ${expected}, found ${found}.`);
    assert.match(error.stack, /^InputError: Expected each.*errors\.test\.js/s);
  });

  test("names the case at fault, where there is one", () => {
    const caseOf = (problem, text) => thrownBy(() => solve(problem, text)).caseNumber;
    assert.equal(caseOf("ecosystem", "3\n1 5\n1 x\n1 5\n"), 2);
    assert.equal(caseOf("report", "2\nP1Totals\nA11\nTP11\nP1Totals\nA11\nTP22\n"), 2);
    assert.equal(caseOf("ecosystem", "x"), undefined);
    assert.equal(caseOf("ecosystem", "1\n1\n5\n7\n"), undefined);
  });

  test("has its column counted in UTF-16 units", () => {
    assert.equal(placeOf("report", "1\nP1Totals\nab7!"), "3:4");
    assert.equal(placeOf("report", "1\nP1Totals\né語7!"), "3:4");
    assert.equal(placeOf("report", "1\nP1Totals\n𐐷😀7!"), "3:6");
    assert.equal(placeOf("ecosystem", "\ufeff1\u00a0x"), "1:4");
  });

  test("has its line counted as a text area does", () => {
    assert.equal(placeOf("ecosystem", "1\r\n\r1\n\u2028x"), "4:2");
  });

  test("includes a lone surrogate, which never reaches an output", () => {
    for (const half of ["\ud83d", "\ude00"]) {
      assert.equal(placeOf("report", `1\nP1Totals\nAn${half}a77\nTP77\n`), "3:3");
      assert.equal(placeOf("ecosystem", `1\n1\n5\n${half}`), "4:1");
      const { verdict, message } = check("report", input, output.replace("Ana", half));
      assert.deepEqual([verdict, message.isWellFormed()], ["wrong-answer", true]);
    }
  });
});

describe("a bad argument", () => {
  const refuses = (type, action, message) =>
    assert.rejects(async () => action(), { name: type.name, message });
  const takingInput = [solve, trace, decidingStep, alternatives, workings.validate, check];
  /** The arguments that follow the input, where a function needs some. */
  const restFor = (action) => ({ check: [output], decidingStep: [1] })[action.name] ?? [];

  test("for the problem lists the problems", async () => {
    const calls = [
      ...takingInput.map((action) => (problem) => action(problem, input, ...restFor(action))),
      (problem) => generate(problem),
      (problem) => hunt(problem, String),
    ];
    for (const call of calls) {
      await refuses(RangeError, () => call("Report"), /"Report".*ecosystem, permutation, report/);
      await refuses(TypeError, () => call(), /ecosystem, permutation, report, not undefined/);
    }
  });

  test("for a text says what came instead", async () => {
    const mistakes = [
      [Buffer.from(input), "bytes (decode them first)"],
      [new ArrayBuffer(1), "bytes (decode them first)"],
      [Promise.resolve(input), "a promise (await it first)"],
      [input.split("\n"), "an array"],
      [{}, "an object"],
      [null, "null"],
      [1, "1"],
    ];
    for (const [value, found] of mistakes) {
      for (const action of takingInput) {
        const call = () => action("report", value, ...restFor(action));
        await refuses(TypeError, call, `input must be a string, not ${found}.`);
      }
      const judge = () => check("report", input, value);
      await refuses(TypeError, judge, `output must be a string, not ${found}.`);
    }
  });

  test("for an option's name lists the options", async () => {
    const calls = [
      [(options) => trace("report", input, options), /caseNumber, from, limit/],
      [(options) => alternatives("report", input, options), /caseNumber, limit/],
      [(options) => check("report", input, output, options), /anyReading/],
      [(options) => generate("report", options), /shape, seed, size, cases/],
      [(options) => hunt("report", String, options), /runs, shrinkRuns, .* seed/],
    ];
    for (const [call, choices] of calls) {
      await refuses(TypeError, () => call({ case: 2 }), choices);
      await refuses(TypeError, () => call({ toString: 2 }), choices);
      await refuses(TypeError, () => call(2), "options must be an object, not 2.");
    }
  });

  test("for a number is never coerced or wrapped", async () => {
    const calls = [
      (caseNumber) => trace("report", input, { caseNumber }),
      (from) => trace("report", input, { from }),
      (limit) => alternatives("report", input, { limit }),
      (line) => decidingStep("report", input, line),
      (seed) => generate("report", { seed }),
      (runs) => hunt("report", String, { runs }),
    ];
    for (const call of calls) {
      for (const value of [-1, 1.5, NaN]) {
        await refuses(RangeError, () => call(value), /whole number from [01] to 4294967295/);
      }
      for (const value of ["1", 1n, true, null]) {
        await refuses(TypeError, () => call(value), /whole number/);
      }
    }
    await refuses(RangeError, () => generate("report", { seed: 2 ** 32 }), /0 to 4294967295/);
    await refuses(RangeError, () => trace("report", input, { from: 0 }), /from 1 to/);
  });

  test("for a case, a size or a shape lists what there is", async () => {
    for (const action of [trace, alternatives]) {
      await refuses(RangeError, () => action("report", input, { caseNumber: 3 }), /from 1 to 2\./);
    }
    await refuses(RangeError, () => generate("report", { size: 51 }), /from 0 to 50\./);
    await refuses(RangeError, () => generate("permutation", { size: 0 }), /from 1 to 4000\./);
    await refuses(RangeError, () => generate("report", { cases: 1e6 + 1 }), /to 1000000\./);
    for (const { id, shapes } of problems()) {
      const choices = new RegExp(shapes.map(({ name }) => name).join(", "));
      await refuses(RangeError, () => generate(id, { shape: "round" }), choices);
    }
  });

  test("for a flag, a solution or a signal names the type", async () => {
    await refuses(TypeError, () => check("report", input, output, { anyReading: 1 }), /a boolean/);
    await refuses(TypeError, () => hunt("report", "code"), /a function, not a string/);
    const signal = new AbortController();
    await refuses(TypeError, () => hunt("report", String, { signal }), /controller\.signal/);
  });

  test("is not an option left undefined", () => {
    assert.equal(generate("report", { shape: undefined, seed: undefined }), generate("report"));
  });
});
