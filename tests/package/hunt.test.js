import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { check, hunt, solve, validate } from "workings";
import { timeOut } from "./solutions/contest.js";
import * as ecosystem from "./solutions/ecosystem.js";
import * as permutation from "./solutions/permutation.js";
import * as report from "./solutions/report.js";

/** The lengths in `solutions/` hold for each of these, and the solutions take them in turn. */
const SEEDS = [1, 2, 3];
/** A longer input takes seconds to reach, so its length is known only for the first seed. */
const LONGEST_FOR_ALL_SEEDS = 1000;
const UNFINISHED = { crash: "runtime-error", timeout: "time-limit" };

/** What `solution` earns on `input`, worked out without the hunt. */
function judged(problem, solution, input) {
  let output;
  try {
    output = solution(input);
  } catch ({ name }) {
    const reason = name === "TimeoutError" ? "timeout" : "crash";
    return { verdict: UNFINISHED[reason], reason };
  }
  const { verdict, reason } = check(problem, input, output);
  return { verdict, reason };
}

/** Hunts, and also gives every input that the solution was run on. */
async function watched(problem, solution, options) {
  const inputs = [];
  const watching = (input) => {
    inputs.push(input);
    return solution(input);
  };
  return { ...(await hunt(problem, watching, options)), inputs };
}

for (const [problem, { right, wrong }] of Object.entries({ ecosystem, permutation, report })) {
  describe(`a solution to ${problem}`, () => {
    for (const [name, solution] of Object.entries(right)) {
      test(`that ${name} passes`, async () => {
        const result = await hunt(problem, solution, { runs: 100 });
        assert.deepEqual(result, { seed: 1, runs: 100, stopped: false, failure: null });
      });
    }

    for (const [index, [name, [solution, reason, longest]]] of Object.entries(wrong).entries()) {
      test(`that ${name} is caught on a short input`, async () => {
        const seed = SEEDS[longest > LONGEST_FOR_ALL_SEEDS ? 0 : index % SEEDS.length];
        let searched = 0;
        const onProgress = ({ phase, runs }) => {
          if (phase === "searching") searched = runs;
        };
        const { failure, inputs } = await watched(problem, solution, { seed, onProgress });
        assert.equal(failure?.reason, reason, `seed ${seed}`);
        const { input, expected, verdict } = failure;
        assert.ok(input.length <= longest, `seed ${seed} left\n${input.slice(0, 2000)}`);
        assert.deepEqual(validate(problem, input), []);
        assert.equal(expected, solve(problem, input));
        for (const failing of [inputs[searched], input]) {
          assert.deepEqual(judged(problem, solution, failing), { verdict, reason });
        }
      });
    }
  });
}

describe("a hunt", () => {
  const [overflows] = ecosystem.wrong["multiplies in 32 bits"];
  const [starves] = ecosystem.wrong["starves beside extinct prey that it doesn't need"];
  const solves = (input) => solve("ecosystem", input);

  test("ends on the input, both outputs and the explanation", async () => {
    const { failure } = await hunt("ecosystem", starves);
    const [input, output] = ["1\n2\n0\n1 0\n", "Data Set 1:\n0\n0\n"];
    const expected = "Data Set 1:\n0\n1\n";
    const [run, judgement] = [{ ending: "finished", output }, check("ecosystem", input, output)];
    assert.deepEqual(failure, { input, expected, output, run, ...judgement });
  });

  test("is the same for the same seed, and another for another", async () => {
    const withSeed = (seed) => watched("ecosystem", overflows, { seed });
    const first = await withSeed(2 ** 32 - 1);
    assert.equal(first.seed, 2 ** 32 - 1);
    assert.deepEqual(await withSeed(2 ** 32 - 1), first);
    assert.notDeepEqual((await withSeed(0)).inputs, first.inputs);
  });

  test("is the same for a solution that answers later", async () => {
    const later = (input) => setImmediate().then(() => overflows(input));
    assert.deepEqual(await watched("ecosystem", later), await watched("ecosystem", overflows));
  });

  test("takes any reading only with anyReading", async () => {
    const { failure, runs } = await hunt("report", report.largestReading, { anyReading: true });
    assert.deepEqual([failure, runs], [null, 1000]);
  });

  test("tries as many inputs as runs says, up to the largest size", async () => {
    for (const runs of [0, 1, 4, 50]) {
      const result = await watched("ecosystem", solves, { runs });
      assert.deepEqual([result.runs, result.inputs.length, result.stopped], [runs, runs, false]);
      if (runs >= 4) assert.match(result.inputs.at(-1), /^10\n100\n/);
    }
  });

  test("spends at most shrinkRuns on shrinking, and keeps the best so far", async () => {
    const whole = await hunt("ecosystem", starves);
    const [none, few] = await Promise.all(
      [0, 12].map((shrinkRuns) => watched("ecosystem", starves, { shrinkRuns })),
    );
    assert.equal(none.failure.input, none.inputs.at(-1));
    assert.equal(few.runs, none.runs + 12);
    assert.ok(few.failure.input.length < none.failure.input.length);
    assert.ok(few.failure.input.length > whole.failure.input.length);
  });

  test("reports each run, searching and then shrinking", async () => {
    const reports = [];
    const { runs } = await hunt("ecosystem", overflows, { onProgress: (it) => reports.push(it) });
    const searched = reports.findIndex(({ phase }) => phase === "shrinking");
    const phase = (index) => (index < searched ? "searching" : "shrinking");
    assert.ok(searched > 0);
    assert.deepEqual(
      reports,
      Array.from({ length: runs }, (_, index) => ({ phase: phase(index), runs: index + 1 })),
    );
  });

  test("runs nothing once its signal has aborted", async () => {
    const result = await watched("ecosystem", solves, { signal: AbortSignal.abort() });
    assert.deepEqual(result, { seed: 1, runs: 0, stopped: true, failure: null, inputs: [] });
  });

  test("gives the best failure so far when stopped", async () => {
    const controller = new AbortController();
    const onProgress = ({ phase }) => phase === "shrinking" && controller.abort();
    const result = await watched("ecosystem", overflows, { signal: controller.signal, onProgress });
    assert.equal(result.stopped, true);
    assert.equal(result.failure.input, result.inputs.at(-1));
  });

  test("can be stopped while a solution hangs", async () => {
    const controller = new AbortController();
    const hangs = () => new Promise(() => setImmediate().then(() => controller.abort()));
    const result = await hunt("ecosystem", hangs, { signal: controller.signal });
    assert.deepEqual(result, { seed: 1, runs: 0, stopped: true, failure: null });
  });

  test("calls a TimeoutError time-limit, and any other throw runtime-error", async () => {
    const solutions = [
      [timeOut, "time-limit", "It took too many steps."],
      [async () => timeOut(), "time-limit", "It took too many steps."],
      [() => Promise.reject(new RangeError("index 100")), "runtime-error", "index 100"],
      [() => Promise.reject("SIGSEGV"), "runtime-error", "SIGSEGV"],
    ];
    for (const [solution, verdict, message] of solutions) {
      const { failure } = await hunt("ecosystem", solution);
      assert.deepEqual(
        [failure.verdict, failure.message, failure.input, failure.output],
        [verdict, message, "1\n1\n0\n", ""],
      );
    }
  });

  test("sits through no more time-outs than shrinkTimeouts while shrinking", async () => {
    let timeouts = 0;
    const slow = (input) => {
      if (input.length < 20) return solves(input);
      timeouts++;
      return timeOut();
    };
    await hunt("ecosystem", slow, { shrinkTimeouts: 2 });
    assert.equal(timeouts, 2 + 2);
  });

  test("starts from a given input, and shrinks it", async () => {
    const input = "1\n3\n9\n0 1\n5 2 0\n";
    const { failure, inputs } = await watched("ecosystem", starves, { input, runs: 0 });
    assert.deepEqual([inputs[0], failure.input], [input, "1\n2\n0\n1 0\n"]);
    await assert.rejects(hunt("ecosystem", solves, { input: "x" }), { name: "InputError" });
  });

  test("doesn't shrink one mistake into another", async () => {
    const crashesWhenShort = (input) => {
      if (input.length < 14) throw new Error("too short");
      return starves(input);
    };
    const { failure } = await hunt("ecosystem", crashesWhenShort);
    assert.equal(failure.reason, "wrong-population");
    assert.ok(failure.input.length >= 14);
  });
});
