import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as workings from "workings";
import { everySample, UNANSWERABLE, WORKED } from "./fixtures.js";

const { alternatives, answers, problems, solve, survey, validate } = workings;

test("import and require give the same functions", () => {
  const required = createRequire(import.meta.url)("workings");
  const names =
    "InputError alternatives answers check decidingStep describeDefect detect diagnose exercise " +
    "explain generate hunt mend overview prepare problems solve submit suite survey trace validate";
  assert.equal(Object.keys(workings).join(" "), names);
  assert.equal(Object.keys(required).sort().join(" "), names);
  assert.equal(required.solve("report", WORKED.report.input), WORKED.report.output);
  assert.throws(() => required.solve("report", ""), required.InputError);
});

test("problems lists each with its samples and shapes", () => {
  const titles = problems().map(({ id, title }) => `${id}: ${title}`);
  assert.deepEqual(titles, ["ecosystem: Ecosystem", "permutation: Permutation", "report: Report"]);
  for (const { samples, shapes } of problems()) {
    assert.ok(samples.length > 1 && samples.every(({ name, input }) => name && input));
    assert.ok(shapes.length > 1 && shapes.every(({ name, description }) => name && description));
  }
  for (const { problem, name, input } of everySample()) {
    assert.deepEqual(validate(problem, input), [], name);
  }
});

test("problems gives each one's methods, rules and points", () => {
  const facts = problems().map((it) => [
    it.methods.length,
    it.hasTieRule,
    it.timeLimit,
    it.timeLimitIsOurs,
    it.groups.map(({ points }) => points).join(" "),
  ]);
  assert.deepEqual(facts, [
    [1, false, 2, true, "30 30 40"],
    [2, false, 4, false, "13 27 60"],
    [1, true, 2, true, "30 30 40"],
  ]);
  const { methods, firstMethod } = problems()[1];
  const ids = methods.map(({ id }) => id);
  assert.deepEqual([ids, firstMethod], [["column-sums", "reinsertion"], "reinsertion"]);
});

test("answers gives each case as data", () => {
  const of = (problem) => answers(problem, WORKED[problem].input);
  assert.deepEqual(of("ecosystem"), [
    ["1", "3"],
    ["0", "5", "3"],
  ]);
  assert.deepEqual(of("permutation"), [
    [2, 5, 1, 4, 3],
    [1, 3, 2],
  ]);
  const sellers = [
    { name: "Ana", quantities: [11, 1], total: 12 },
    { name: "Bo", quantities: [2, 3], total: 5 },
  ];
  assert.deepEqual(of("report")[0], { sellers, columnSums: [13, 4], total: 17 });
});

test("survey says what solve and validate say, and throws no input error", () => {
  for (const [problem, { input, output }] of Object.entries(WORKED)) {
    const loose = input.trimEnd();
    const findings = validate(problem, loose);
    assert.deepEqual(survey(problem, loose), { output, cases: 2, findings, error: null });
    assert.equal(survey(problem, "x").cases, 0);
  }
  for (const { problem, input, line } of UNANSWERABLE) {
    const { output, cases, error } = survey(problem, input);
    assert.deepEqual([output, cases, error.line, error.caseNumber], [null, 1, line, 1]);
  }
});

const SAVED_FORMS = {
  clean: (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no last line break": (text) => text.trimEnd(),
  "a byte order mark": (text) => `\ufeff${text}`,
  "one line": (text) => text.replaceAll("\n", " "),
  "blank lines and indents": (text) => text.replaceAll("\n", " \n\n\t"),
  "wide spaces": (text) => text.replace(/\s/g, "\u00a0\u3000$&"),
  "zero-width spaces": (text) => text.replace(/\S+/g, "\u200b$&\u200b"),
  "a signed and padded count": (text) => `+00${text}`,
};

for (const [problem, { input, output }] of Object.entries(WORKED)) {
  test(`${problem} gives the same answer however its input was saved`, () => {
    for (const [form, save] of Object.entries(SAVED_FORMS)) {
      assert.equal(solve(problem, save(input)), output, form);
      assert.equal(validate(problem, save(input)).length === 0, form === "clean", form);
    }
  });

  test(`${problem} with no cases has no output`, () => assert.equal(solve(problem, "0\n"), ""));
}

test("populations past 2^53 stay exact", () => {
  const input = `1\n2\n${2n ** 64n - 1n}\n${2n ** 53n + 1n} 1\n`;
  const output = `Data Set 1:\n${2n ** 64n - 2n ** 53n - 2n}\n${2n ** 53n + 1n}\n`;
  assert.equal(solve("ecosystem", input), output);
});

test("names in any script come back unchanged", () => {
  // Every length, so that some character straddles each round of the copy into wasm.
  for (const letter of ["é", "語", "𐐷"]) {
    for (let length = 1; length <= 100; length++) {
      const name = letter.repeat(length);
      const output = solve("report", `1\nP1Totals\n${name}77\nTP77`);
      assert.equal(output, `P1 Totals\n${name} 7 7\nTP 7 7\n`);
    }
  }
});

test("alternatives lists one case's answers, smallest first", () => {
  const { input } = WORKED.permutation;
  const second = (limit) => alternatives("permutation", input, { caseNumber: 2, limit });
  assert.deepEqual(alternatives("permutation", input), {
    answers: ["2 5 1 4 3\n"],
    complete: true,
  });
  assert.deepEqual(second(Infinity), { answers: ["1 3 2\n", "2 1 3\n"], complete: true });
  assert.deepEqual(second(2), second(Infinity));
  assert.deepEqual(second(1), { answers: ["1 3 2\n"], complete: false });
  assert.deepEqual(second(0), { answers: [], complete: false });
});

test("alternatives stops at 20 by default", () => {
  // Any three of the six sellers can be the ones who read 1 11, and seven give 35 such choices.
  const table = (sellers, totals) => `1\nP1P2Totals\n${"Al11112\n".repeat(sellers)}TP${totals}\n`;
  const summary = ({ answers, complete }) => [new Set(answers).size, complete];
  assert.deepEqual(summary(alternatives("report", table(6, "363672"))), [20, true]);
  assert.deepEqual(summary(alternatives("report", table(7, "374784"))), [20, false]);
  assert.deepEqual(summary(alternatives("report", table(7, "374784"), { limit: 99 })), [35, true]);
});
