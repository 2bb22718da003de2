// A failure is run again before it is believed, by hunts and scores alike.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { hunt, solve, submit } from "workings";

const stopped = (ending) => ({ ending, output: "Data" });

/** A right solution whose first runs go as `mishaps` say. */
const after =
  (...mishaps) =>
  (input) =>
    mishaps.shift() ?? solve("ecosystem", input);

const JUDGES = {
  "a hunt": (solution) => hunt("ecosystem", solution, { runs: 20 }),
  "a score": (solution) => submit("ecosystem", solution, { timeLimitMs: 600_000 }),
};

for (const [name, judge] of Object.entries(JUDGES)) {
  describe(name, () => {
    test("forgives one slow start, or one shortage of memory", async () => {
      for (const ending of ["timed-out", "out-of-memory"]) {
        assert.equal((await judge(after(stopped(ending)))).failure, null);
      }
    });

    test("calls a wrong answer or a crash that doesn't repeat unsteady", async () => {
      const wrong = (await judge(after("7"))).failure;
      assert.deepEqual(
        [wrong.verdict, wrong.reason, wrong.output],
        ["wrong-answer", "unsteady", "7"],
      );
      const crash = (await judge(after(stopped("timed-out"), stopped("crashed")))).failure;
      assert.deepEqual([crash.verdict, crash.reason], ["runtime-error", "unsteady"]);
    });

    test("believes what repeats, and keeps what was printed", async () => {
      const verdicts = {
        crashed: "runtime-error crash",
        flooded: "runtime-error flooded",
        "out-of-memory": "runtime-error out-of-memory",
        "timed-out": "time-limit timeout",
      };
      for (const [ending, expected] of Object.entries(verdicts)) {
        const { verdict, reason, output, run } = (await judge(() => stopped(ending))).failure;
        assert.deepEqual([`${verdict} ${reason}`, output, run.ending], [expected, "Data", ending]);
      }
    });

    test("blames no input for a run that can't be judged", async () => {
      const { failure, unjudgeable } = await judge(after("7", stopped("unjudgeable")));
      assert.deepEqual([failure, unjudgeable.ending], [null, "unjudgeable"]);
    });

    test("rejects a malformed run, which is the runner's fault", async () => {
      await assert.rejects(
        judge(() => stopped("tired")),
        /ending must be one of finished/,
      );
      await assert.rejects(
        judge(() => ({ ending: "finished" })),
        /output must be a string/,
      );
    });
  });
}

test("a hunt counts what it forgave", async () => {
  const { forgiven, runs } = await JUDGES["a hunt"](after(stopped("timed-out")));
  assert.deepEqual([forgiven, runs], [1, 21]);
});
