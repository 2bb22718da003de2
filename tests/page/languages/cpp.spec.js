// What is particular to C and C++ in the page. Their likeness to GCC is tested in ../habits.

import { lineOf } from "../habits/modes.js";
import { expect, success, test } from "../harness/test.js";

/** Runs a program, then asks it what went wrong. */
function explain(page, id, source, input, timeLimitMs = 60_000) {
  test.setTimeout(300_000);
  return page.evaluate(
    async ([id, source, input, timeLimitMs]) => {
      const options = { timeLimitMs, signal: new AbortController().signal };
      const program = await window.languages[id].compile(source, options.signal);
      const run = await program.run(input, options);
      return { run, finding: await program.explain(input, { ...options, run }) };
    },
    [id, source, input, timeLimitMs],
  );
}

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
  if (mode == "right") { int last = vector<int>().size() - 1; total = last; }
  if (mode == "endless") {
    cout << "so far";
    while (n != 1) {
      rep(i, 3) total ^= i;
      do total++; while (total % 2);
    }
  }
  if (mode == "slow") rep(i, n) rep(j, n)
    rep(k, n)
      rep(l, n) total += values[l % 3] ^ i ^ j ^ k;
  if (mode == "branching") total = ways(n);
  if (mode == "tail") total = reach(n);
  auto paths = [&](auto self, int left) -> int { return left < 2 ? n : self(self, left - 1) ^ self(self, left - 2); };
  if (mode == "lambda") total = paths(paths, n);
  if (mode == "jump") { again: total ^= n; if (n) goto again; }
  cout << total;
}`;

test("names the line and the values of undefined behaviour", async ({ sharedPage }) => {
  const findings = [
    ["product 5368710", "400 × 5368710 doesn't fit in an int."],
    ["sum 1000000000", "2000000000 + 1000000000 doesn't fit in an int."],
    ["long 1000000000", "1000000000 × 10000000000 doesn't fit in a long long."],
    ["accumulate 1000000000", "2000000000 + 1000000000 doesn't fit in an int."],
    ["narrow 1000000000", "4000000000 doesn't fit in an int."],
    ["array 8", "Index 8 in an array of 8."],
    ["grid 0", "Index -1 in an array of 4."],
    ["sized 5", "Index 5 is outside its array."],
    ["new 5", "An index or a pointer is outside its array."],
    ["malloc 8", "An index or a pointer is outside its array."],
    ["vector 3", "Index 3 in a container of 3."],
    ["string 9", "Index 9 in a container of 6."],
    ["stack 1", "deque::back called on an empty deque."],
    ["shift 40", "A shift by 40 in an int of 32 bits."],
    ["divide 0", "7 is divided by zero."],
    ["null 1", "A null pointer is followed."],
    ["return 0", "This function ended without returning a value.", "int sign"],
    ["round 10", "10000000000 doesn't fit in an int."],
  ];
  for (const [input, message, blamed = `"${input.split(" ")[0]}"`] of findings) {
    const { finding } = await explain(sharedPage, "cpp", mistakes, input);
    expect.soft(finding, input).toEqual({ message, line: lineOf(mistakes, blamed) });
  }
  expect(await explain(sharedPage, "cpp", mistakes, "right 0")).toEqual({ run: success("-1") });
});

test("names the loop of a time-out, and keeps what was printed", async ({ sharedPage }) => {
  expect(await explain(sharedPage, "cpp", mistakes, "endless 0", 2000)).toMatchObject({
    run: { ending: "timed-out", output: "so far" },
    finding: {
      message: expect.stringMatching(/still going/),
      line: lineOf(mistakes, "while (n != 1)"),
    },
  });
  const { finding } = await explain(sharedPage, "cpp", mistakes, "slow 3000", 2000);
  expect(finding).toEqual({
    message: "The program was spending its time in this loop.",
    line: lineOf(mistakes, "rep(l, n)"),
  });
});

test("names the recursion or the jump of a time-out that has no loop", async ({ sharedPage }) => {
  const places = [
    ["branching 90", /this recursion/, "long long ways"],
    ["tail 0", /this recursion/, "int reach"],
    ["lambda 90", /this recursion/, "auto paths"],
    ["jump 1", /still going/, "goto again"],
  ];
  for (const [input, words, blamed] of places) {
    const { finding } = await explain(sharedPage, "cpp", mistakes, input, 1000);
    const wanted = { message: expect.stringMatching(words), line: lineOf(mistakes, blamed) };
    expect.soft(finding, input).toEqual(wanted);
  }
});

test("explains C too, and starts each run afresh", async ({ sharedPage }) => {
  const source = `#include <stdio.h>
int runs;
int main() {
  int n;
  scanf("%d", &n);
  printf("%d %d", ++runs, n * n);
}`;
  for (let runs = 0; runs < 2; runs++) {
    const { run, finding } = await explain(sharedPage, "c", source, "65536");
    expect(run).toEqual(success("1 0"));
    expect(finding).toEqual({ message: "65536 × 65536 doesn't fit in an int.", line: 6 });
  }
  const forgetful = source.replace("runs, n * n", "runs, n + sum").replace("int n;", "int n, sum;");
  expect((await explain(sharedPage, "c", forgetful, "1")).finding).toEqual({
    message: "sum is used before it is given a value.",
    line: 6,
  });
});
