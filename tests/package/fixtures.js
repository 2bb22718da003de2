// Small inputs with their answers, and what several test files ask of the package.

import assert from "node:assert/strict";
import { problems } from "workings";

/** Two cases for each problem. The second permutation and the second report have two answers. */
export const WORKED = {
  ecosystem: {
    input: "2\n2\n10\n7 3\n3\n25\n8 2\n9 3 1\n",
    output: "Data Set 1:\n1\n3\n\nData Set 2:\n0\n5\n3\n",
  },
  permutation: {
    input: "2\n5\n2 4 1 3\n1 4 3 2\n2 1 4 3\n2 4 1 3\n4 1 3 2\n3\n1 2\n2 1\n1 2\n",
    output: "2 5 1 4 3\n1 3 2\n",
  },
  report: {
    input: "2\nP1P2Totals\nAna11112\nBo235\nTP13417\nP1P2Totals\nCy11112\nDi11112\nTP121224\n",
    output:
      "P1 P2 Totals\nAna 11 1 12\nBo 2 3 5\nTP 13 4 17\n" +
      "P1 P2 Totals\nCy 1 11 12\nDi 11 1 12\nTP 12 12 24\n",
  },
};

/** Well-formed cases with no answer, and the line that is blamed. */
export const UNANSWERABLE = [
  { problem: "permutation", input: "1\n4\n1 2 3\n3 2 1\n1 2 3\n3 2 1\n", line: 2 },
  { problem: "report", input: "1\nP1P2Totals\nBo236\nTP236\n", line: 3 },
  { problem: "report", input: "1\nP1P2Totals\nBo235\nTP325\n", line: 4 },
];

export const everySample = () =>
  problems().flatMap(({ id, samples }) => samples.map((sample) => ({ problem: id, ...sample })));

export const everyShape = () =>
  problems().flatMap(({ id, shapes }) => shapes.map(({ name }) => ({ problem: id, shape: name })));

export const linesOf = (text) => text.split(/\r\n|\r|\n/);

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}
