// The wasm instances behind the package: their memory, and their replacement after a panic.

import assert from "node:assert/strict";
import { mock, test } from "node:test";
import * as workings from "workings";
import { thrownBy, WORKED } from "./fixtures.js";

const { alternatives, check, decidingStep, generate, hunt, problems, solve, trace } = workings;
const { input, output } = WORKED.report;

// The package starts each module on its first call, so this sees every instance.
const instances = mock.method(WebAssembly, "Instance").mock;
const memoryBytes = () =>
  instances.calls.reduce((sum, { result }) => sum + result.exports.memory.buffer.byteLength, 0);

/** Makes Rust panic for real, by handing it bytes that aren't the UTF-8 that it was promised. */
async function panic(context, call) {
  const log = context.mock.method(console, "error", () => {});
  const encoder = context.mock.method(TextEncoder.prototype, "encodeInto", (text, bytes) => {
    bytes.fill(0xff);
    return { read: text.length, written: text.length };
  });
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  const logged = log.mock.calls.map((call) => call.arguments.join(" ")).join("\n");
  encoder.mock.restore();
  log.mock.restore();
  return { error, logged };
}

const panicInAHunt = (context) => panic(context, () => hunt("report", String, { input }));

test("ten thousand calls of each kind don't grow memory", async () => {
  const problemIds = Object.keys(WORKED);
  const round = async (index) => {
    const problem = problemIds[index % problemIds.length];
    const { input, output } = WORKED[problem];
    problems();
    solve(problem, input);
    trace(problem, input, { limit: 3 });
    decidingStep(problem, input, 2);
    alternatives(problem, input);
    workings.validate(problem, ` ${input}`);
    check(problem, input, output.replace("3", "4"));
    generate(problem, { shape: "tiny", seed: index % 30 });
    thrownBy(() => solve(problem, `${input}x`));
    thrownBy(() => generate(problem, { shape: "round" }));
    if (index % 10 === 0) await hunt(problem, () => "", { runs: 1, shrinkRuns: 1 });
  };
  for (let index = 0; index < 300; index++) await round(index);
  const [settled, started] = [memoryBytes(), instances.callCount()];
  for (let index = 0; index < 10_000; index++) await round(index);
  assert.deepEqual([memoryBytes(), instances.callCount()], [settled, started]);
});

test("a panic is logged with its place and cause, and the next call works", async (context) => {
  for (let time = 0; time < 3; time++) {
    const { error, logged } = await panic(context, () => solve("report", input));
    assert.ok(error instanceof WebAssembly.RuntimeError, error);
    assert.match(logged, /panicked at src[\\/]\S+\.rs:\d+:\d+:\n.*UTF-8/);
    assert.equal(solve("report", input), output);
    assert.throws(() => solve("report", ""), workings.InputError);
  }
});

test("a panic ends the hunt in progress, and spoils no later one", async (context) => {
  const solution = (text) => solve("report", text);
  const panicking = async () => {
    await panicInAHunt(context);
    return "";
  };
  await assert.rejects(hunt("report", panicking), /previous Wasm instance/);
  const { runs, failure } = await hunt("report", solution, { runs: 20 });
  assert.deepEqual([runs, failure], [20, null]);
});

test("a hunt that a panic has ended doesn't spoil one that began after it", async (context) => {
  let resume;
  const resumed = new Promise((resolve) => {
    resume = resolve;
  });
  const stale = hunt("report", () => resumed);
  await panicInAHunt(context);
  const fresh = hunt("report", (text) => stale.catch(() => solve("report", text)), { runs: 5 });
  resume("");
  await assert.rejects(stale, /previous Wasm instance/);
  assert.equal((await fresh).runs, 5);
});

test("a run may have getters, even ones that call the package", async () => {
  class Lazy {
    #input;
    constructor(text) {
      this.#input = text;
    }
    get ending() {
      return "finished";
    }
    get output() {
      return solve("report", this.#input);
    }
  }
  const solutions = [(text) => new Lazy(text), (text) => solve("report", text)];
  const results = await Promise.all(solutions.map((it) => hunt("report", it, { runs: 20 })));
  assert.deepEqual(results[0], results[1]);
  assert.equal(results[0].failure, null);
});

test("a submit that rejects gives its suite back", async () => {
  const rejected = () =>
    assert.rejects(workings.submit("permutation", () => ({ ending: "tired" })));
  await rejected();
  const settled = memoryBytes();
  for (let time = 0; time < 3; time++) await rejected();
  assert.ok(memoryBytes() < settled + 10e6, `memory grew by ${memoryBytes() - settled} bytes`);
});

test("a callback's error comes out of a hunt as it is", async () => {
  const error = new Error("from onProgress");
  const onProgress = () => {
    throw error;
  };
  await assert.rejects(hunt("report", String, { onProgress }), error);
  assert.equal(solve("report", input), output);
});
