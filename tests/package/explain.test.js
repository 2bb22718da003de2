// The whole explanation, of JavaScript programs that run in contexts of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Script } from "node:vm";
import { explain, hunt } from "workings";

const read = (path) => readFileSync(new URL(`../students/wrong/${path}`, import.meta.url), "utf8");

/** Stops a loop after so many iterations, and so reports the same on any machine. */
function compile(source) {
  const counted = source.replace(/(for \([^;\n]*;|while \()/g, "$1 count() &&");
  const program = new Script(`(require, console, count) => {${counted}\n}`).runInNewContext();
  return (input, { timeLimitMs }) => {
    let [output, left] = ["", 1000 * timeLimitMs];
    const log = (text) => {
      output += `${text}\n`;
    };
    try {
      program(
        () => ({ readFileSync: () => input }),
        { log },
        () => left-- > 0 || assert.fail(),
      );
      return { ending: "finished", output, seconds: 0 };
    } catch {
      return { ending: left < 0 ? "timed-out" : "crashed", output, seconds: 0 };
    }
  };
}

async function explained(
  path,
  { source = read(path), check, longestInput = Infinity, ...options } = {},
) {
  const problem = path.split("/")[0];
  const builds = { original: compile(source) };
  const { failure } = await hunt(problem, builds.original, { timeLimitMs: 2000 });
  const shell = {
    run: (input, limits, build) =>
      input.length > longestInput ? "" : builds[build](input, limits),
    compile(text, build) {
      try {
        builds[build] = compile(text);
      } catch {
        return [];
      }
    },
    check,
  };
  return explain(problem, failure, shell, { source, ...options });
}

const marked = ({ remarks }) => remarks.filter(({ isMarked }) => isMarked).map(({ line }) => line);

for (const [path, line] of [
  ["ecosystem/one-case-short.js", 5],
  ["ecosystem/compares-for-assigns.js", 18],
  ["ecosystem/misspelt.js", 20],
  ["ecosystem/prints-early.js", 24],
  ["report/no-undo.js", 39],
  ["report/double-zero.js", 12],
]) {
  test(`${path} has line ${line} marked, and no other`, async () => {
    assert.deepEqual(marked(await explained(path)), [line]);
  });
}

test("two slips are claimed together, and never one alone", async () => {
  const claims = new Set();
  const onProgress = ({ search }) => claims.add(search.changes[0]?.sentence.slice(0, 26));
  const [change] = (await explained("report/two-slips.js", { onProgress })).search.changes;
  assert.deepEqual([change.line, change.also.map(({ line }) => line)], [11, [46]]);
  assert.deepEqual([...claims], [undefined, "Changes to lines 11 and 46"]);
});

test("a line is named before the suite has run, in words that say only what has", async () => {
  const stopper = new AbortController();
  const onProgress = (account) => marked(account).length > 0 && stopper.abort();
  const options = { onProgress, signal: stopper.signal };
  const { remarks } = await explained("ecosystem/one-case-short.js", options);
  assert.match(remarks.map(({ text }) => text).join(), /^A change to line 5 .* cases tried\.$/);
});

test("a line is withdrawn if a test of the suite then fails", async () => {
  const account = await explained("ecosystem/one-case-short.js", { longestInput: 20_000 });
  assert.deepEqual(marked(account), []);
  assert.match(account.remarks[0].text, /^The small cases can be mended on line 5, but/);
});

test("a defect is marked only if no change is found and passing inputs lack it", async () => {
  const source = read("ecosystem/prints-early.js");
  const defects = [{ kind: "stray-index", line: 3 }];
  const always = async () => ({ defects, isClean: false });
  const onFailure = async (_, run) => ({ defects: run.output ? defects : [], isClean: false });
  for (const [check, lines, opening] of [
    [onFailure, [3], "Line 3: "],
    [always, [], "Also, at line 3: "],
  ]) {
    const account = await explained("ecosystem/", { source, check, searchMs: 0.001 });
    assert.deepEqual(marked(account), lines);
    assert.ok(account.remarks[0].text.startsWith(opening), account.remarks[0].text);
    assert.match(account.remarks[1].text, /The search was stopped/);
  }
});
