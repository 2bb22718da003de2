import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { check, diagnose, hunt, InputError, solve, suite, validate } from "workings";
import { ROOT } from "../../xtask/shell.js";
import { misreadings } from "./solutions/misreadings.js";

function passes(problem, solution, input) {
  try {
    return check(problem, input, solution(input)).verdict === "accepted";
  } catch {
    return false;
  }
}

/** Diagnoses what a hunt finds, and checks what holds for every diagnosis. */
async function diagnosed(problem, solution, options = {}) {
  const input = options.input ?? (await hunt(problem, solution)).failure.input;
  const inputs = [];
  const watching = (input) => inputs.push(input) && solution(input);
  const diagnosis = await diagnose(problem, watching, { ...options, input });
  assert.ok(inputs.length <= 300, `${inputs.length} runs`);
  if (diagnosis) {
    assert.deepEqual(validate(problem, diagnosis.failing), []);
    assert.ok(!passes(problem, solution, diagnosis.failing));
    assert.ok(
      !diagnosis.sentence.includes("{}") && !diagnosis.sentence.startsWith(diagnosis.summary),
    );
    assert.ok(!diagnosis.output || diagnosis.output === solution(diagnosis.failing));
    assert.ok(!diagnosis.passing || passes(problem, solution, diagnosis.passing));
  }
  return diagnosis && { ...diagnosis, inputs };
}

for (const [problem, solutions] of Object.entries(misreadings)) {
  describe(`the misreadings of ${problem}`, () => {
    test("each have a solution here", () => {
      const source = readFileSync(`${ROOT}/src/problems/${problem}/clues.rs`, "utf8");
      const listed = [...source.matchAll(/\("([a-z0-9-]+)", "[A-Z]/g)].map(([, id]) => id);
      assert.ok(listed.length > 0);
      assert.deepEqual(
        listed.filter((id) => !(id in solutions)),
        [],
      );
    });

    const tests = suite(problem).sort((a, b) => a.input.length - b.input.length);
    for (const [id, solution] of Object.entries(solutions)) {
      test(`${id} is named, and the suite catches it`, async () => {
        assert.ok(tests.some(({ input }) => !passes(problem, solution, input)));
        const diagnosis = await diagnosed(problem, solution);
        assert.equal(diagnosis?.id, id, diagnosis?.sentence);
      });
    }
  });
}

const ONE_SPECIES = "1\n1\n5\n";
const HUNGRY = "1\n2\n1\n1 2\n";

test("a bound is the one that was measured", async () => {
  const { sentence } = await diagnosed("report", misreadings.report["long-name"]);
  assert.match(sentence, /all \d+ inputs with a name of 10 letters, and none of the other \d+\.$/);
});

test("an example is what the program printed", async () => {
  const { sentence, output } = await diagnosed("report", misreadings.report["leading-zero"]);
  assert.ok(output.includes(`\n${/such as "(.+?)"/.exec(sentence)[1]}\n`), sentence);
});

test("a misreading is still named beside a second fault, with its share", async () => {
  const solution = (input) => {
    if (/\d7$/m.test(input)) throw new Error("a second fault");
    return misreadings.ecosystem["starving-survive"](input).replace(/\d9$/m, "0");
  };
  const { id, sentence } = await diagnosed("ecosystem", solution, { input: HUNGRY });
  assert.equal(id, "starving-survive");
  assert.match(sentence, /^Of \d+ wrong outputs, \d+ look .* may have another cause\.$/);
});

test("failures that follow no rule get no diagnosis", async () => {
  for (const [problem, input] of [
    ["ecosystem", HUNGRY],
    ["permutation", "1\n3\n1 2\n2 1\n2 1\n"],
    ["report", "1\nP1Totals\nAl77\nTP77\n"],
  ]) {
    for (const seed of [1, 2, 3, 4, 5]) {
      const isPicked = (text) => createHash("md5").update(text).digest()[seed] < 50 * seed - 30;
      const solution = (text) => (text === input || isPicked(text) ? "?" : solve(problem, text));
      assert.equal(await diagnose(problem, solution, { input, seed }), null);
    }
  }
});

test("a program that never ends well is told what its crashes share", async () => {
  const crash = (fields) => (input) => ({ ending: "crashed", output: "", ...fields(input) });
  for (const [id, solution] of Object.entries({
    "never-answers": crash(() => ({})),
    "input-used-up": crash(() => ({ stderr: "EOFError: EOF when reading a line" })),
    "fails-at-the-end": crash((input) => ({ output: solve("ecosystem", input) })),
  })) {
    assert.equal((await diagnose("ecosystem", solution, { input: ONE_SPECIES })).id, id);
  }
});

test("a program that wants one number to a line is told so", async () => {
  const solution = (input) => (input.includes(" ") ? "" : solve("ecosystem", input));
  assert.equal((await diagnosed("ecosystem", solution)).id, "one-number-a-line");
});

describe("the budget", () => {
  /** Diagnoses a solution whose every run reports `seconds`, or is stopped at its limit. */
  async function timed(seconds, run, input = HUNGRY) {
    let [runs, waited] = [0, 0];
    const solution = (text, { timeLimitMs }) => {
      const taken = Math.min(seconds(text), timeLimitMs / 1000);
      [runs, waited] = [runs + 1, waited + taken];
      const ended = taken < seconds(text) ? { ending: "timed-out", output: "" } : run(text);
      return { ...ended, seconds: taken };
    };
    const diagnosis = await diagnose("ecosystem", solution, { input, timeLimitMs: 4000 });
    return { diagnosis, runs, waited };
  }
  const wrong = (input) => ({
    ending: "finished",
    output: misreadings.ecosystem["wrong-number-fed"](input),
  });
  const starving = (input) => ({
    ending: "finished",
    output: misreadings.ecosystem["starving-survive"](input),
  });

  test("is the same in a language that is slow to start", async () => {
    const { input } = (await hunt("ecosystem", wrong)).failure;
    const [quick, slow] = [
      await timed(() => 0.001, wrong, input),
      await timed(() => 0.15, wrong, input),
    ];
    assert.ok(quick.diagnosis);
    assert.deepEqual([slow.diagnosis, slow.runs], [quick.diagnosis, quick.runs]);
  });

  test("counts every run, however it ends", async () => {
    for (const ending of ["finished", "crashed", "flooded", "out-of-memory"]) {
      for (const seconds of [0.5, 3, Infinity]) {
        const { waited } = await timed(
          () => seconds,
          () => ({ ending, output: "" }),
        );
        assert.ok(waited <= 6.5, `${waited} s for runs of ${seconds} s that end as ${ending}`);
      }
    }
  });

  test("goes to light inputs if the program is wrong and slow", async () => {
    const seconds = (input) => Math.max(...input.split(/\s/).map(Number).slice(0, 3)) / 1e6;
    const { diagnosis } = await timed(seconds, starving, "1\n1\n1000000000\n");
    assert.equal(diagnosis.id, "starving-survive");
  });
});

test("diagnose refuses bad arguments", async () => {
  const solution = (input) => solve("ecosystem", input);
  const refusals = [
    [undefined, { name: "TypeError", message: "options must be an object, not undefined." }],
    [{}, { name: "TypeError", message: "input must be a string, not undefined." }],
    [{ input: "1 1 1", runs: 5 }, /There is no option "runs"/],
    [{ input: "1 1 1", seed: -1 }, RangeError],
    [{ input: "1 1" }, InputError],
  ];
  for (const [options, error] of refusals) {
    await assert.rejects(diagnose("ecosystem", solution, options), error);
  }
  await assert.rejects(diagnose("ecosystem", "", { input: "1 1 1" }), /solution must be/);
  await assert.rejects(diagnose("sorting", solution, { input: "1" }), /no problem "sorting"/);
});
