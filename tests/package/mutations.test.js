// Damages valid inputs and outputs at random, with a fixed seed, and hands them to every export.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import * as workings from "workings";
import { linesOf } from "./fixtures.js";

const { alternatives, check, decidingStep, generate, hunt, solve, trace, validate } = workings;
const ROUNDS = 1500;
const LONGEST_MESSAGE = 400;
const SCRAPS = [
  ..."0 1 9 00 -1 +2 1.5 4000 4294967296 18446744073709551616 TP tp P1 Totals Data é 😀".split(" "),
  ...[" ", "\n", "\r", "\r\n", "\t", "\0", "\u00a0", "\u200b", "\u2028", "\ufeff", "\ud800"],
  ...["7".repeat(2000), "x".repeat(2000), "\u0007".repeat(500)],
];

function dice(seed) {
  let rolls = 0;
  const below = (bound) =>
    createHash("sha1").update(`${seed} ${rolls++}`).digest().readUInt32LE() % bound;
  return { below, pick: (choices) => choices[below(choices.length)] };
}

/** Makes one to three changes, each to a character, an item or a line. */
function mutate(text, { below, pick }) {
  for (let changes = 1 + below(3); changes > 0; changes--) {
    const parts = text.split(pick(["", /(?<=\s)/, /(?<=\n)/]));
    const [at, other] = [below(parts.length + 1), below(parts.length + 1)];
    pick([
      () => parts.splice(at, 1),
      () => parts.splice(at),
      () => parts.splice(at, below(2), pick(SCRAPS)),
      () => parts.splice(at, below(2), parts[other]),
      () => parts.splice(other, 0, ...parts.splice(at, 1)),
    ])();
    text = parts.join("");
  }
  return text;
}

function assertReadable(message) {
  assert.ok(message.length > 0 && message.length <= LONGEST_MESSAGE, message);
  assert.doesNotMatch(message, /[\p{Cc}\p{Cs}]/u);
}

function assertInside(text, { line, column, message }) {
  assert.ok(column >= 1 && column <= linesOf(text)[line - 1]?.length + 1, `${line}:${column}`);
  assertReadable(message);
}

function assertJudgement(problem, input, output, { verdict, message, line, caseNumber, step }) {
  assert.match(verdict, /^(accepted|presentation-error|wrong-answer)$/);
  assertReadable(message);
  if (line !== undefined) assert.ok(line >= 1 && line <= linesOf(output).length, `${line}`);
  if (step === undefined) return;
  assert.equal(trace(problem, input, { caseNumber, from: step, limit: 1 }).steps.length, 1);
}

/** What `action` returns, or nothing if it refuses `input` as it should. */
function unlessRefused(input, action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof workings.InputError)) throw error;
    assertInside(input, error);
  }
}

/** Returns whether the input still has an answer. */
function tryInput(problem, input) {
  const output = unlessRefused(input, () => solve(problem, input));
  const findings = validate(problem, input);
  for (const finding of findings) assertInside(input, finding);
  if (output === undefined) assert.equal(findings.length, 1);

  const judgement = unlessRefused(input, () => check(problem, input, output ?? ""));
  assert.equal(judgement?.verdict, output === undefined ? undefined : "accepted");
  const address = unlessRefused(input, () => decidingStep(problem, input, 1));
  if (output) assert.equal(address.caseNumber, 1);

  const traced = unlessRefused(input, () => trace(problem, input, { limit: 50 }));
  if (traced?.error) assertInside(input, traced.error);
  for (const { line, text } of traced?.steps ?? []) {
    assertInside(input, { line, column: 1, message: text });
  }
  if (traced?.cases !== 0) {
    const listed = unlessRefused(input, () => alternatives(problem, input));
    if (output) assert.ok(output.startsWith(listed.answers[0]));
  }
  return output !== undefined;
}

for (const { id: problem, shapes } of workings.problems()) {
  /** Calls `attempt` on small valid inputs, and returns the different things that it returned. */
  const outcomesOf = (attempt) => {
    const outcomes = new Set();
    for (let seed = 0; seed < ROUNDS; seed++) {
      const random = dice(seed);
      const [size, cases] = [1 + random.below(4), 1 + random.below(3)];
      const input = generate(problem, { shape: random.pick(shapes).name, seed, size, cases });
      try {
        outcomes.add(attempt(input, random));
      } catch (cause) {
        throw new Error(`Seed ${seed} fails on a mutation from:\n${input}`, { cause });
      }
    }
    return [...outcomes].sort();
  };

  test(`${problem}: a damaged input is solved, or refused at a place inside it`, () => {
    const outcomes = outcomesOf((input, random) => tryInput(problem, mutate(input, random)));
    assert.deepEqual(outcomes, [false, true]);
  });

  test(`${problem}: a damaged output gets a verdict`, () => {
    const outcomes = outcomesOf((input, random) => {
      const output = mutate(solve(problem, input), random);
      const judgement = check(problem, input, output, { anyReading: random.below(2) === 0 });
      assertJudgement(problem, input, output, judgement);
      return judgement.verdict;
    });
    assert.deepEqual(outcomes, ["accepted", "presentation-error", "wrong-answer"]);
  });

  test(`${problem}: a solution that prints at random is hunted down to a valid input`, async () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = dice(seed);
      const solution = (input) => mutate(solve(problem, input), random);
      const { failure } = await hunt(problem, solution, { seed, shrinkRuns: 30 });
      assert.deepEqual(validate(problem, failure.input), []);
      assertJudgement(problem, failure.input, failure.output, failure);
    }
  });
}
