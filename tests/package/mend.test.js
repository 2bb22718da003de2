import assert from "node:assert/strict";
import { test } from "node:test";
import { Script } from "node:vm";
import { InputError, mend } from "workings";

const RIGHT = `// A need > 0 limits the eaters.
const words = input.trim().split(/\\s+/).map(Number);
let at = 0;
let text = "";
for (let set = 1, sets = words[at++]; set <= sets; set++) {
  const alive = [];
  for (let i = 0, n = words[at++]; i < n; i++) {
    let fed = words[at++];
    for (let j = 0; j < i; j++) {
      if (words[at + j] > 0) fed = Math.min(fed, Math.floor(alive[j] / words[at + j]));
    }
    for (let j = 0; j < i; j++) alive[j] -= fed * words[at++];
    alive.push(fed);
  }
  text += "Data Set " + set + ":\\n" + alive.join("\\n") + "\\n\\n";
}
text;`;
const input = "1\n3\n10\n7 3\n5 0 1\n";

/** Stops a loop after so many laps, and so reports the same on any machine. */
function compile(source) {
  const guarded = source.replace(/(for \(.*?;|while \()/g, "$1 lap() &&");
  const script = new Script(`(input, lap) => { ${guarded.replace(/(.*)$/, "return $1")} }`);
  // A change may assign to a global such as Number.
  const program = script.runInNewContext();
  return (input) => {
    let laps = 20 * input.length;
    const lap = () => laps-- > 0 || assert.fail("It doesn't end.");
    return { ending: "finished", output: String(program(input, lap)), seconds: 0.001 };
  };
}

const spoilt = (from, to) => RIGHT.replace(from, to);

for (const [from, to, line] of [
  ["Math.min", "Math.max", 10],
  ["j] > 0", "j] > 1", 10],
  ["set <= sets", "set < sets", 5],
  ["alive[j] -=", "alive[i] -=", 12],
  ["-= fed", "-= alive[j]", 12],
  ["push(fed)", "push(alive.length)", 13],
  ["i < n", "i < alive[0]", 7],
]) {
  test(`${to} for ${from} is found on line ${line}`, async () => {
    const source = spoilt(from, to);
    const { changes, tried } = await mend("ecosystem", source, compile, { input });
    assert.deepEqual([changes[0].line, changes[0].from], [line, source.split("\n")[line - 1]]);
    assert.match(changes[0].sentence, new RegExp(`^A change to line ${line} makes it pass all`));
    assert.ok(tried >= changes.length && changes.length === 1);
  });
}

test("with no mend it says what it ruled out, and never touches a string or a comment", async () => {
  const sources = [];
  const watching = (source) => sources.push(source) && compile(source);
  const result = await mend("ecosystem", spoilt("Set ", "Set 1 < "), watching, { input });
  assert.deepEqual([result.changes, result.untried, result.stopped], [[], 0, false]);
  assert.equal(result.ruledOut, `None of ${result.tried} small changes mends it.`);
  assert.ok(sources.length > 100);
  for (const source of sources) {
    assert.ok(source.startsWith("// A need > 0 limits the eaters.\n"));
    assert.ok(source.includes('"Data Set 1 < "') || !source.includes("Data Set"), source);
  }
});

test("a program that passes the input gets no change", async () => {
  const { changes, tried } = await mend("ecosystem", RIGHT, compile, { input });
  assert.deepEqual([changes, tried], [[], 0]);
});

test("a signal stops it, and bad arguments are refused", async () => {
  const [source, stopper] = [spoilt("Set ", "set "), new AbortController()];
  const onProgress = ({ tried }) => tried > 5 && stopper.abort();
  const options = { input, signal: stopper.signal, onProgress };
  const { stopped, untried } = await mend("ecosystem", source, compile, options);
  assert.ok(stopped && untried > 0);
  await assert.rejects(mend("ecosystem", source, compile, { input: "1 1" }), InputError);
  await assert.rejects(mend("ecosystem", source, compile, { input, language: "go" }), RangeError);
  await assert.rejects(
    mend("ecosystem", source, () => 5, { input }),
    /must be a function or null/,
  );
});
