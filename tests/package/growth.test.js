// The report on a solution that is too slow. Every time here is worked out, and none is measured.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, hunt, problems, solve, submit } from "workings";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const sizesIn = (input) => input.match(/(?<=\n)\d+(?=\n)/g).map(Number);
const factorial = (n) => (n > 1 ? n * factorial(n - 1) : 1);
const perCase = (cost) => (input) => sum(sizesIn(input).map(cost));

/** Judges a right solution that needs `secondsFor(input)` after starting. */
async function judged(judge, problem, secondsFor, { startup = 0.004, slowdown = 1 } = {}) {
  let waited = 0;
  const solution = (input, { timeLimitMs }) => {
    const [seconds, limit] = [startup + secondsFor(input), timeLimitMs / 1000];
    waited += Math.min(seconds, limit);
    if (seconds > limit) return { ending: "timed-out", output: "", seconds: limit };
    return { ending: "finished", output: solve(problem, input), seconds };
  };
  const timeLimitMs = 1000 * slowdown * problems().find(({ id }) => id === problem).timeLimit;
  const { failure, groups } = await judge(problem, solution, { timeLimitMs });
  assert.equal(failure.verdict, "time-limit");
  if (slowdown === 1 && startup < 0.01) assert.ok(waited < 30, `the verdict took ${waited} s`);
  return { ...failure, groups };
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

/** The seconds to start, to read a number and to take one step, and the page's allowance. */
const RUNNERS = {
  "C++": { startup: 0.001, read: 1e-7, step: 1e-9 },
  Java: { startup: 0.09, read: 6e-7, step: 2e-9 },
  Node: { startup: 0.04, read: 1e-7, step: 3e-9 },
  Python: { startup: 0.015, read: 1e-7, step: 6e-8 },
  "C++ in the page": { startup: 0.002, read: 2e-7, step: 2e-9, slowdown: 4 },
  "Python in the page": { startup: 0.005, read: 3e-7, step: 1.5e-7, slowdown: 3 },
};

for (const [name, runner] of Object.entries(RUNNERS)) {
  test(`n³, n⁴ and n! get their rate at the speed of ${name}`, async () => {
    const { read, step } = runner;
    // Making a row costs ten steps besides its values, which bends the line at small sizes.
    const row = (n) => step * (n + 10);
    const laws = [
      [/about like n³/, (n) => n ** 2 * Math.max(row(n), 4e-8 * n * (runner.slowdown ?? 1))],
      [/about like n⁴/, (n) => n ** 3 * row(n)],
      [/faster than n⁶/, (n) => factorial(n) * row(n)],
    ];
    for (const judge of [hunt, submit]) {
      for (const [rate, work] of laws) {
        const cost = (n) => read * n ** 2 + work(n);
        const { message, growth, groups } = await judged(
          judge,
          "permutation",
          perCase(cost),
          runner,
        );
        assert.match(message, rate);
        if (growth.exponent) {
          const error = growth.forecast.seconds / (10 * cost(300));
          assert.ok(error > 0.5 && error < 2, `${message} That is ${error} of the time.`);
        }
        const passed = groups?.filter(({ verdict }) => verdict === "accepted").length ?? 0;
        assert.ok(message.match(/right up to n = (\d+)/)[1] >= [0, 6, 50][passed], message);
      }
    }
  });
}

test("a forecast is for a test's ten cases, however few were timed", async () => {
  const cost = (n) => 1e-8 * n ** 4;
  for (const cases of [1, 2]) {
    const input = generate("permutation", { size: 200, cases });
    const fromInput = (problem, solution, options) =>
      hunt(problem, solution, { ...options, input });
    const { growth, message } = await judged(fromInput, "permutation", perCase(cost));
    assert.ok(Math.abs(growth.forecast.seconds / (10 * cost(300)) - 1) < 0.05, message);
    assert.match(message, /With 10 such cases in a test, its time grows about like n⁴/);
  }
});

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
