import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { check, problems, solve, submit, suite, validate } from "workings";
import { timeOut } from "./solutions/contest.js";
import * as ecosystem from "./solutions/ecosystem.js";
import { misreadings } from "./solutions/misreadings.js";
import * as permutation from "./solutions/permutation.js";
import * as report from "./solutions/report.js";

const SEEDS = [1, 2, 3];
/** No run takes this long, so that no score depends on the machine's speed. */
const UNHURRIED = { timeLimitMs: 600_000 };

/** These can't show within the first group's limits. */
const NEED_LARGE_NUMBERS = {
  ecosystem: ["rounded-division", "large-product", "large-population"],
  permutation: ["two-digits"],
  report: [],
};

const solves = (input) => solve("permutation", input);
const largestN = (input) => Math.max(...input.match(/(?<=\n)\d+(?=\n)/g));
const summary = ({ groups }) => groups.map(({ points, verdict }) => `${points} ${verdict}`);

function fails(problem, solution, input) {
  let output;
  try {
    output = solution(input);
  } catch {
    return true;
  }
  return check(problem, input, output).verdict !== "accepted";
}

for (const [problem, { right, wrong }] of Object.entries({ ecosystem, permutation, report })) {
  describe(`the suite of ${problem}`, () => {
    test("holds contest inputs with their answers, in groups worth 100 points", () => {
      const { groups } = problems().find(({ id }) => id === problem);
      const tests = suite(problem);
      assert.deepEqual(
        [...new Set(tests.map(({ group }) => group))],
        groups.map((it) => it.name),
      );
      assert.equal(
        groups.reduce((sum, { points }) => sum + points, 0),
        100,
      );
      assert.equal(new Set(tests.map(({ name }) => name)).size, tests.length);
      for (const { name, input, output } of tests) {
        assert.deepEqual(validate(problem, input), [], name);
        assert.equal(output, solve(problem, input), name);
      }
      assert.deepEqual(suite(problem, { seed: 1 }), tests);
      assert.notDeepEqual(suite(problem, { seed: 2 }), tests);
    });

    for (const [name, solution] of Object.entries(right)) {
      test(`gives 100 points to a solution that ${name}`, async () => {
        const { points, failure, stopped } = await submit(problem, solution, UNHURRIED);
        assert.deepEqual([points, failure, stopped], [100, null, false]);
      });
    }

    test("fails in its first group every misreading that small inputs can show", () => {
      const [first] = problems().find(({ id }) => id === problem).groups;
      for (const seed of SEEDS) {
        const tests = suite(problem, { seed }).filter(({ group }) => group === first.name);
        const passes = (solution) => !tests.some(({ input }) => fails(problem, solution, input));
        const missed = Object.keys(misreadings[problem]).filter((id) =>
          passes(misreadings[problem][id]),
        );
        assert.deepEqual(missed, NEED_LARGE_NUMBERS[problem], `seed ${seed}`);
      }
    });

    // The short tests go first, since many wrong solutions are slow too.
    const suites = SEEDS.map((seed) =>
      suite(problem, { seed }).sort((a, b) => a.input.length - b.input.length),
    );
    for (const [name, [solution]] of Object.entries(wrong)) {
      test(`catches a solution that ${name}`, () => {
        const catches = (tests) => tests.some(({ input }) => fails(problem, solution, input));
        assert.deepEqual(
          SEEDS.filter((_, index) => !catches(suites[index])),
          [],
        );
      });
    }
  });
}

test("the small groups keep to the limits that the statements promise", () => {
  const small = (problem, seed) => suite(problem, { seed }).filter((it) => it.group === "small");
  for (const seed of SEEDS) {
    for (const { name, input } of small("report", seed)) {
      assert.doesNotMatch(input, /\d{14}|Totals\n(?:(?!TP).*\n){3}/, name);
    }
    for (const { name, input } of small("ecosystem", seed)) {
      const rows = input.split("\n").map((line) => line.split(" "));
      assert.ok(
        rows.every((row) => row.length <= 5 && row.every((number) => number < 1000)),
        name,
      );
    }
  }
});

describe("Permutation's last subtask", () => {
  const tests = suite("permutation").filter(({ group }) => group === "subtask3");

  test("has the largest legal input", () => {
    assert.ok(tests.some(({ input }) => input.match(/^300$/gm)?.length === 10));
  });

  test("has the small inputs on which rows can't be compared as sets", () => {
    const [comparesSets] = permutation.wrong["compares the rows as sets"];
    const small = tests.filter(({ input }) => largestN(input) <= 6);
    assert.ok(small.some(({ input }) => fails("permutation", comparesSets, input)));
  });
});

describe("a score", () => {
  const rightUpTo = (n) => (input) => (largestN(input) <= n ? solves(input) : "");

  test("has the points of every group before the first failure", async () => {
    const scoreUpTo = (n) => submit("permutation", rightUpTo(n), UNHURRIED);
    const [none, two] = [await scoreUpTo(5), await scoreUpTo(50)];
    assert.deepEqual(summary(none), ["0 wrong-answer", "0 wrong-answer", "0 wrong-answer"]);
    assert.deepEqual(summary(two), ["13 accepted", "27 accepted", "0 wrong-answer"]);
    assert.deepEqual([none.points, two.points, two.groups[2].reason], [0, 40, "missing-output"]);
    const skipped = ({ groups }) => groups.map((group) => group.skipped);
    assert.deepEqual([...skipped(none), ...skipped(two)], [false, true, true, false, false, false]);
    const failed = suite("permutation").find(({ name }) => name === two.failedTest);
    assert.deepEqual([two.failure.input, two.failure.expected], [failed.input, failed.output]);
  });

  test("grows run by run, with each group's slowest time", async () => {
    const timed = (input) => {
      return { ending: "finished", output: solves(input), seconds: largestN(input) / 100 };
    };
    const totals = new Set();
    const onProgress = ({ points }) => totals.add(points);
    const { groups } = await submit("permutation", timed, { onProgress });
    assert.deepEqual([...totals], [0, 13, 40, 100]);
    assert.deepEqual(
      groups.map(({ seconds }) => seconds),
      [0.06, 0.5, 3],
    );
  });

  test("counts a run that finishes late as too slow, by the problem's own limit", async () => {
    const takes = (seconds) => (input) => ({ ending: "finished", output: solves(input), seconds });
    assert.equal((await submit("permutation", takes(4.1))).groups[0].verdict, "time-limit");
    assert.equal((await submit("permutation", takes(4.1), { timeLimitMs: 4200 })).points, 100);
  });

  test("runs a group from its lightest test, so that wrong comes before slow", async () => {
    const solution = (input) => {
      if (/\d{7}/.test(input)) timeOut();
      return /^\d+( \d+){6}/m.test(input) ? "" : solve("ecosystem", input);
    };
    const score = await submit("ecosystem", solution, UNHURRIED);
    assert.deepEqual(summary(score), ["30 accepted", "0 wrong-answer", "0 wrong-answer"]);
  });

  test("looks past a time-out for a wrong answer, and shrinks it", async () => {
    const hasThreeSellers = (input) => /Totals\n(?:(?!TP).*\n){3}/.test(input);
    const solution = (input) => {
      if (/\d{14}/.test(input)) timeOut();
      return hasThreeSellers(input) ? "" : solve("report", input);
    };
    const score = await submit("report", solution, UNHURRIED);
    assert.deepEqual(summary(score), ["30 accepted", "0 time-limit", "0 time-limit"]);
    const { verdict, input } = score.failure;
    assert.deepEqual([verdict, input.trim().split("\n").length], ["wrong-answer", 6]);
  });

  test("stays open from a run that can't be judged", async () => {
    const run = { ending: "unjudgeable", output: "", message: "No numpy.", line: 2 };
    const givesUp = (input) => (largestN(input) > 6 ? run : solves(input));
    const score = await submit("permutation", givesUp, UNHURRIED);
    assert.deepEqual(summary(score), ["13 accepted", "0 undefined", "0 undefined"]);
    assert.deepEqual([score.failure, score.unjudgeable.message], [null, "No numpy."]);
  });

  test("is the score so far when stopped", async () => {
    const controller = new AbortController();
    const onProgress = ({ points }) => points > 0 && controller.abort();
    const score = await submit("permutation", solves, { signal: controller.signal, onProgress });
    assert.deepEqual([score.points, score.stopped], [13, true]);
  });

  test("takes any reading only with anyReading", async () => {
    const options = { ...UNHURRIED, anyReading: true };
    assert.equal((await submit("report", report.largestReading, options)).points, 100);
  });
});

test("a time-out on one lucky or unlucky case is timed on many, so that its growth shows", async () => {
  const solution = (input) => {
    const heads = [...input.matchAll(/^(\d+)\n(\d+) /gm)];
    const seconds = heads.reduce((sum, [, n, first]) => sum + n ** 3 * first * 1e-8, 0);
    return { ending: "finished", output: solve("permutation", input), seconds };
  };
  const { points, failure } = await submit("permutation", solution);
  assert.equal(points, 40);
  assert.ok(Math.abs(failure.growth.exponent - 4) < 0.7, failure.message);
});
