// What the checked build finds in a program with a real mistake, which keeps its verdict.

import assert from "node:assert/strict";
import { test } from "node:test";
import { languages } from "./harness.js";
import { lineOf } from "./modes.js";

const { signal } = new AbortController();

/** Runs a program that is taken to fail, and gives what it finds. No doubt may be raised. */
async function explain(id, source, input) {
  const timeLimitMs = 120_000;
  const program = await languages[id].compile(source, signal);
  const run = await program.run(input, { timeLimitMs, signal });
  const options = { run, timeLimitMs, signal, isRight: async () => false };
  assert.equal(await program.secondOpinion(input, options), undefined, input);
  return (await program.check(input, options)).defects;
}

/** The text to blame, by default the mode's name in quotes. */
const blamedLine = (input, blamed = `"${input.split(" ")[0]}"`) => lineOf(mistakes, blamed);

// One program for many mistakes, because each compile takes seconds.
const mistakes = `#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
struct Node { int value; Node* next; };
int population[8], grid[3][4];
int sign(int n) {
  if (n > 0) return 1;
}
long long ways(int n) { return n < 2 ? 1 : ways(n - 1) ^ ways(n - 2); }
int reach(int n) {
  return n == 1 ? 0 : reach(n % 2 ? 3 * n + 1 : n / 2);
}
int total_of(int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) sum = sum / 2 + population[i % 8];
  return sum;
}
int main() {
  string mode; int n;
  cin >> mode >> n;
  vector<int> values(3, n);
  long long total = 0;
  if (mode == "product") total = 400 * n;
  if (mode == "sum") rep(i, 3) population[0] += n;
  if (mode == "long") total = n * 10000000000L;
  if (mode == "accumulate") total = accumulate(values.begin(), values.end(), 0);
  if (mode == "narrow") { int kept = n * 4LL; total = kept; }
  if (mode == "array") rep(i, n + 1) total += population[i];
  if (mode == "grid") total = grid[1][n - 1];
  if (mode == "sized") { int row[n]; rep(i, n) row[i] = i; total = row[n]; }
  if (mode == "new") { int* row = new int[n](); rep(i, n + 1) total += row[i]; }
  if (mode == "malloc") { int* row = (int*)malloc(n); rep(i, n) row[i] = i; total = row[n / 2]; }
  if (mode == "vector") total = values[n];
  if (mode == "string") total = mode[n];
  if (mode == "stack") { stack<int> none; none.push(n); none.pop(); total = none.top(); }
  if (mode == "shift") total = 1 << n;
  if (mode == "divide") total = 7 % n;
  if (mode == "null") { Node last{n, n ? nullptr : new Node}; total = last.next->value; }
  if (mode == "return") total = sign(n);
  if (mode == "round") total = (int)pow(10, n);
  if (mode == "late") { puts("one"); cout << "two\\n"; total = values[n]; }
  if (mode == "input") { freopen("input.txt", "r", stdin); n = -9; cin >> n; total = population[n]; }
  if (mode == "output") freopen("output.txt", "w", stdout);
  if (mode == "right") { int last = vector<int>().size() - 1; total = last; }
  if (mode == "endless") {
    cout << "so far";
    while (n != 1) {
      rep(i, 3) total ^= i;
      do total++; while (total % 2);
    }
  }
  if (mode == "caller") while (total >= 0) total += total_of(n);
  if (mode == "stuck") for (int i = 0; i < 2; total++) population[i] = total_of(n);
  if (mode == "overrun") { total = 400 * n; while (n) total ^= 1; }
  if (mode == "slow") rep(i, n) rep(j, n)
    rep(k, n)
      rep(l, n) total += values[l % 3] ^ i ^ j ^ k;
  if (mode == "branching") total = ways(n);
  if (mode == "tail") total = reach(n);
  auto paths = [&](auto self, int left) -> int { return left < 2 ? n : self(self, left - 1) ^ self(self, left - 2); };
  if (mode == "lambda") total = paths(paths, n);
  if (mode == "jump") { again: total ^= n; if (n) goto again; }
  if (mode == "index") total = values[lower_bound(values.begin(), values.end(), 0) - values.begin() - n];
  if (mode == "hash") for (char letter : mode + mode) total = (unsigned)total * 1000003u + letter;
  if (mode == "rest") total = mode.substr(1, mode.find('?') - 1).size() + ((&values[2] - &values[0]) << n);
  cout << total;
}`;

test("names the line and the values of undefined behaviour", async () => {
  const defects = [
    ["product 5368710", "product", ["400", "5368710", "int"]],
    ["sum 1000000000", "sum", ["2000000000", "1000000000", "int"]],
    ["long 1000000000", "product", ["1000000000", "10000000000", "long long"]],
    ["accumulate 1000000000", "sum", ["2000000000", "1000000000", "int"]],
    ["narrow 1000000000", "conversion", ["4000000000", "int"]],
    ["array 8", "array-index", ["8", "8"]],
    ["grid 0", "array-index", ["-1", "4"]],
    ["sized 5", "stray-index", []],
    ["new 5", "stray-index", []],
    ["malloc 8", "stray-index", []],
    ["vector 3", "container-index", ["3", "3"]],
    ["index 1", "container-index", ["-1", "3"]],
    ["string 9", "container-index", ["9", "6"]],
    ["stack 1", "empty-container", []],
    ["shift 40", "long-shift", ["40", "32", "int"]],
    ["divide 0", "division-by-zero", []],
    ["null 1", "null-pointer", []],
    ["return 0", "missing-return", [], "int sign"],
    ["round 10", "conversion", ["10000000000", "int"]],
    ["input 0", "input-file", ["input.txt"]],
    ["output 0", "output-file", ["output.txt"]],
  ];
  for (const [input, kind, values, blamed] of defects) {
    const wanted = { kind, values, printed: "", line: blamedLine(input, blamed) };
    assert.deepEqual(await explain("cpp", mistakes, input), [wanted], input);
  }
});

test("finds nothing in arithmetic that wraps as it does on a judge", async () => {
  for (const input of ["right 0", "hash 0", "rest 29"]) {
    assert.deepEqual(await explain("cpp", mistakes, input), [], input);
  }
});

test("tells what had been printed before a defect", async () => {
  const [{ printed }] = await explain("cpp", mistakes, "late 3");
  assert.equal(printed, "one\ntwo\n");
});

test("names the loop, the recursion or the jump of a time-out", async () => {
  const places = [
    ["endless 0", "long-loop", "while (n != 1)"],
    ["caller 100000", "long-loop"],
    ["stuck 3", "long-loop"],
    ["slow 300", "busy-loop", "rep(l, n)"],
    ["branching 90", "busy-recursion", "long long ways"],
    ["tail 0", "busy-recursion", "int reach"],
    ["lambda 90", "busy-recursion", "auto paths"],
    ["jump 1", "long-loop", "goto again"],
    ["overrun 5368710", "product"],
  ];
  for (const [input, kind, blamed] of places) {
    const [defect] = await watch(input);
    assert.deepEqual([defect.kind, defect.line], [kind, blamedLine(input, blamed)], input);
  }
  const lines = (await watch("stuck 100000")).map(({ line }) => line);
  assert.ok(lines.includes(blamedLine("stuck")), "a loop that counts is named beside the busy one");
});

/** The run is taken to have timed out, and only the watching of its loops takes time. */
async function watch(input) {
  const program = await languages.cpp.compile(mistakes, signal);
  const options = { run: { ending: "timed-out" }, timeLimitMs: 120_000, signal };
  return (await program.check(input, options)).defects;
}

test("keeps what a program printed before its time ran out", async () => {
  const program = await languages.cpp.compile(mistakes, signal);
  const { ending, output } = await program.run("endless 0", { timeLimitMs: 2000, signal });
  assert.deepEqual([ending, output], ["timed-out", "so far"]);
});

test("explains C too, and starts each run afresh", async () => {
  const source = `#include <stdio.h>
int runs;
int main() {
  int n;
  scanf("%d", &n);
  printf("%d %d", ++runs, n * n);
}`;
  const program = await languages.c.compile(source, signal);
  for (let runs = 0; runs < 2; runs++) {
    assert.equal((await program.run("65536", { timeLimitMs: 120_000, signal })).output, "1 0");
  }
  assert.deepEqual(await explain("c", source, "65536"), [
    { kind: "product", values: ["65536", "65536", "int"], printed: "", line: 6 },
  ]);
  const forgetful = source.replace("runs, n * n", "runs, n + sum").replace("int n;", "int n, sum;");
  assert.deepEqual(await explain("c", forgetful, "1"), [
    { kind: "unset", values: ["sum"], line: 6 },
  ]);
});

test("a checked run is clean only if it comes to its end", async () => {
  // The checked build knows itself by the constant that comes before every program.
  const source = "int main() { if (getchar() == 'x' && __judge_checked) abort(); }";
  const program = await languages.c.compile(source, signal);
  const limits = { timeLimitMs: 120_000, outputLimit: 2 ** 20, signal };
  for (const [input, isClean] of Object.entries({ x: false, y: true })) {
    const run = await program.run(input, limits);
    assert.equal(run.ending, "finished");
    assert.deepEqual(await program.check(input, { run, ...limits }), { defects: [], isClean });
  }
});

test("each run has its own output limit, also after a restart", async () => {
  const source = `int main() {
  if (getchar() == 'x') for (;;);
  if (sizeof(long) == 4) printf("%1500000d", 1);
}`;
  const program = await languages.c.compile(source, signal);
  const limits = { timeLimitMs: 120_000, outputLimit: 2 ** 21, signal };
  const run = await program.run("", limits);
  const endless = await program.run("x", { timeLimitMs: 50, outputLimit: 2 ** 20, signal });
  assert.equal(endless.ending, "timed-out");
  // Only the build that is not rewritten prints, and it must be let finish.
  const isRight = async (output) => output.length === 1_500_000;
  const doubt = await program.secondOpinion("", { run, isRight, ...limits });
  assert.match(doubt?.message ?? "", /this failure is gone/);
});

test("warns of a void main", async () => {
  const { warning } = await languages.c.compile("int n;\nvoid main() {}", signal);
  assert.deepEqual([warning.line, /Write int main/.test(warning.message)], [2, true]);
  assert.equal((await languages.c.compile("int main(void) {}", signal)).warning, undefined);
});

test("a mutant lists the lines of its errors, or runs with settings", async () => {
  const source = `#include <cstdio>
#include <cstdlib>
template <class T> int size_of(T items) { return items.size(); }
int main() {
  puts(getenv("CHANGE"));
  size_of(1);
  retrun 0;
}`;
  assert.deepEqual((await languages.cpp.compileMutant(source, signal)).sort(), [3, 6, 7]);
  const program = await languages.cpp.compileMutant(source.replace(/size_of\(1[^}]*/, ""), signal);
  const run = await program.run("", { timeLimitMs: 120_000, signal, environment: ["CHANGE=5"] });
  assert.equal(run.output, "5\n");
});

test("a mutant stops itself, whatever keeps it going", async (context) => {
  const source = `#define FOREVER for (;;)
int getchar(void);
int f(int n) { return n ? f(n - 1) + f(n - 1) : 0; }
int main() {
  int mode = getchar();
  if (mode == '1') FOREVER;
  if (mode == '2') { again: goto again; }
  return f(99);
}`;
  const program = await languages.c.compileMutant(source, signal);
  // With the page's own timers off, only the worker can end a run.
  context.mock.timers.enable({ apis: ["setTimeout"] });
  for (const input of "123") {
    assert.equal((await program.run(input, { timeLimitMs: 5, signal })).ending, "timed-out");
  }
});
