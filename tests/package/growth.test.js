// The report on a solution that is too slow. Every time here is worked out, and none is measured.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hunt, problems, solve, submit } from "workings";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const sizesIn = (input) => input.match(/(?<=\n)\d+(?=\n)/g).map(Number);
const perCase = (cost) => (input) => sum(sizesIn(input).map(cost));

/** Judges a right solution that needs `secondsFor(input)` after starting. Also gives the wait. */
async function judged(judge, problem, secondsFor) {
  let waited = 0;
  const solution = (input, { timeLimitMs }) => {
    const [seconds, limit] = [0.004 + secondsFor(input), timeLimitMs / 1000];
    waited += Math.min(seconds, limit);
    if (seconds > limit) return { ending: "timed-out", output: "", seconds: limit };
    return { ending: "finished", output: solve(problem, input), seconds };
  };
  const timeLimitMs = 1000 * problems().find(({ id }) => id === problem).timeLimit;
  const { failure } = await judge(problem, solution, { timeLimitMs });
  assert.equal(failure.verdict, "time-limit");
  assert.ok(waited < 30, `the verdict took ${waited} s`);
  return failure;
}

for (const judge of [hunt, submit]) {
  test(`${judge.name} tells the power of n, and the time at the largest size`, async () => {
    for (const [power, step, written, time] of [
      [3, 1e-7, "n³", "30 seconds"],
      [4, 3.7e-8, "n⁴", "50 minutes"],
      [5, 1e-8, "n⁵", "3 days"],
    ]) {
      const { growth, message } = await judged(
        judge,
        "permutation",
        perCase((n) => step * n ** power),
      );
      assert.match(message, /^The program is right up to n = \d+ /);
      const outlook = `about like ${written}, and n = 300 would take about ${time}, against 4 seconds.`;
      assert.ok(message.endsWith(outlook), message);
      assert.ok(Math.abs(growth.exponent - power) < 0.1);
      assert.ok(growth.points.every(({ seconds }) => seconds <= growth.limit));
    }
  });

  test(`${judge.name} sees through a timer that is a fifth off`, async () => {
    let runs = 0;
    const noisy = (input) =>
      (1 + 0.2 * Math.sin(2 * runs++)) * perCase((n) => 4e-8 * n ** 4)(input);
    assert.match((await judged(judge, "permutation", noisy)).message, /about like n⁴/);
  });

  test(`${judge.name} gives no forecast for a factorial`, async () => {
    const factorial = (n) => (n > 1 ? n * factorial(n - 1) : 1);
    const { growth, message } = await judged(
      judge,
      "permutation",
      perCase((n) => 2e-7 * factorial(n)),
    );
    assert.match(message, /grows faster than n⁶/);
    assert.deepEqual([growth.exponent, growth.forecast], [undefined, undefined]);
  });

  test(`${judge.name} shows an endless loop on its tiny input, with no growth`, async () => {
    const loopsFrom = (least) => perCase((n) => (n >= least ? Infinity : 0));
    for (const least of [3, 8]) {
      const { growth, input } = await judged(judge, "permutation", loopsFrom(least));
      assert.deepEqual([growth, sizesIn(input)], [undefined, [least]]);
    }
  });

  test(`${judge.name} times Ecosystem by its populations`, async () => {
    const members = (input) => sum(solve("ecosystem", input).match(/^\d+$/gm).map(Number));
    const { message } = await judged(judge, "ecosystem", (input) => 2e-8 * members(input));
    assert.match(message, /the largest population.* about like p, and p = 1,000,000,000 would/);
  });

  test(`${judge.name} times Report by its combinations of splits`, async () => {
    const splits = (digits, left, total = 0) => {
      if (left === 0) return Number(digits === String(total));
      const pieces = [1, 2, 3].map((length) => digits.slice(0, length));
      const plain = pieces.filter((it, at) => it.length > at && String(Number(it)) === it);
      return sum(plain.map((it) => splits(digits.slice(it.length), left - 1, total + Number(it))));
    };
    const combinations = ([, header, sellers]) =>
      sellers.match(/\d+/g).reduce((all, row) => all * splits(row, header.match(/P/g).length), 1);
    const tables = (input) => [...input.matchAll(/^((?:P\d)+)Totals\n(.*?)^TP\d/gms)];
    const { message } = await judged(
      judge,
      "report",
      (it) => 5e-6 * sum(tables(it).map(combinations)),
    );
    assert.match(message, /a split for every seller.* about like s, and s = 810,000 would/);
  });
}

test("a time-out under a short limit is never the verdict by itself", async () => {
  // One input hangs. From then on every other is right, but slower than a short limit allows.
  let hung;
  const solution = (input, { timeLimitMs }) => {
    if (/\d{9}/.test(input)) hung ??= input;
    const seconds = input === hung ? Infinity : hung ? 0.9 : 0.001;
    if (seconds > timeLimitMs / 1000) return { ending: "timed-out", output: "" };
    return { ending: "finished", output: solve("ecosystem", input), seconds };
  };
  const { failure, outOfPatience } = await hunt("ecosystem", solution, { timeLimitMs: 1000 });
  assert.deepEqual([failure.input, failure.verdict, outOfPatience], [hung, "time-limit", true]);
});
