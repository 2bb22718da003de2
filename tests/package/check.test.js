import assert from "node:assert/strict";
import { test } from "node:test";
import { check, InputError, solve, trace, validate } from "workings";
import { thrownBy, UNANSWERABLE, WORKED } from "./fixtures.js";

/** Judges the worked output after one replacement. */
const judge = (problem, from, to, options) =>
  check(problem, WORKED[problem].input, WORKED[problem].output.replace(from, to), options);

test("a right output is accepted however it was saved, with no empty fields", () => {
  for (const [problem, { input, output }] of Object.entries(WORKED)) {
    const saved = `\ufeff${output.replaceAll("\n", " \r\n")}\r\n\r\n`;
    for (const text of [output, output.trimEnd(), saved]) {
      const { message, ...rest } = check(problem, input, text);
      assert.deepEqual(rest, { verdict: "accepted" });
      assert.match(message, /\b2\b/);
    }
  }
});

test("a mistake has its verdict, reason, case and line", () => {
  const mistakes = [
    ["ecosystem", "\n5\n", "\n8\n", "wrong-answer wrong-population, case 2, line 7"],
    ["ecosystem", "\n\n", "\n", "presentation-error blank-lines, case 2, line 4"],
    ["permutation", "1 3 2", "3 2 1", "wrong-answer wrong-rows, case 2, line 2"],
    ["permutation", "2 5", "5 5", "wrong-answer not-a-permutation, case 1, line 1"],
    ["permutation", "1 3 2\n", "", "wrong-answer missing-output, case 2, line 1"],
    ["permutation", "\n", " ", "presentation-error line-breaks, case 2, line 1"],
    ["report", "Bo 2 3 5", "Bo 3 2 5", "wrong-answer changed-digits, case 1, line 3"],
    ["report", "Ana 11 1", "Ana 1 11", "wrong-answer column-sum, case 1, line 4"],
    ["report", "Bo", "debug\nBo", "wrong-answer extra-output, case 1, line 3"],
  ];
  for (const [problem, from, to, expected] of mistakes) {
    const { verdict, reason, caseNumber, line } = judge(problem, from, to);
    assert.equal(`${verdict} ${reason}, case ${caseNumber}, line ${line}`, expected);
  }
});

test("its step is the one that decides the wrong value", () => {
  const { caseNumber, step } = judge("ecosystem", "\n5\n", "\n8\n");
  const { steps } = trace("ecosystem", WORKED.ecosystem.input, { caseNumber, from: step });
  assert.deepEqual([steps[0].kind, steps[0].prey, steps[0].left], ["eat", 2, "5"]);
});

test("the other permutation of a tie is right, and a wrong one comes with its rows", () => {
  assert.equal(judge("permutation", "1 3 2", "2 1 3").verdict, "accepted");
  const { rows, evidence } = judge("permutation", "1 3 2", "1 2 3");
  assert.match(evidence.caption, /Removing 3 .* has too few of/);
  const sideBySide = rows.map(({ input, given }) => `${input} ${given}`);
  assert.deepEqual(sideBySide, ["1,2 1,2", "2,1 1,2", "1,2 1,2"]);
});

test("anyReading drops the tie rule and nothing else", () => {
  const swapped = ["Cy 1 11 12\nDi 11 1 12", "Cy 11 1 12\nDi 1 11 12"];
  const { reason, message, tie } = judge("report", ...swapped);
  assert.equal(reason, "not-smallest");
  assert.match(message, /anyReading/);
  assert.ok(message.startsWith(tie) && !tie.includes("anyReading"));
  assert.equal(judge("report", ...swapped, { anyReading: true }).verdict, "accepted");
  assert.equal(judge("report", "Cy 1 11", "Cy 11 1", { anyReading: true }).reason, "column-sum");
});

test("check throws the error that validate lists", () => {
  for (const { problem, input } of [...UNANSWERABLE, { problem: "ecosystem", input: "1\n1\nx" }]) {
    const { line, column, message } = thrownBy(() => solve(problem, input));
    assert.throws(() => check(problem, input, ""), InputError);
    assert.deepEqual(validate(problem, input), [{ line, column, message }]);
  }
});

test("validate lists contest limits, then layout", () => {
  const findings = validate("report", "1\nP1Totals\nZoë77 \nTP77");
  assert.deepEqual(
    findings.map(({ line, column }) => `${line}:${column}`),
    ["3:1", "3:6", "4:5"],
  );
  assert.match(findings[0].message, /ASCII letters.*Zoë/);
});
