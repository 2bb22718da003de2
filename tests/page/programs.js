// Solutions to Ecosystem in each language, one for each way that a run can end.

/** The wrong solutions take one diet from the prey for the whole species, which shows here. */
export const sample = {
  input: "2\n3\n10\n4 3\n5 1 1\n1\n7\n",
  output: "Data Set 1:\n0\n2\n1\n\nData Set 2:\n7\n",
};

const cpp = String.raw`#include <bits/stdc++.h>
using namespace std;

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int n;
        cin >> n;
        vector<unsigned long long> alive(n), need(n);
        for (int i = 0; i < n; i++) {
            cin >> alive[i];
            for (int j = 0; j < i; j++) {
                cin >> need[j];
                if (need[j] > 0) alive[i] = min(alive[i], alive[j] / need[j]);
            }
            for (int j = 0; j < i; j++) alive[j] -= alive[i] * need[j];
        }
        if (number > 1) cout << "\n";
        cout << "Data Set " << number << ":" << endl;
        for (int i = 0; i < n; i++) cout << alive[i] << "\n";
    }
}
`;

const python = `for number in range(1, int(input()) + 1):
    alive = []
    for i in range(int(input())):
        fed, *need = map(int, input().split())
        for j in range(i):
            if need[j] > 0:
                fed = min(fed, alive[j] // need[j])
        for j in range(i):
            alive[j] -= fed * need[j]
        alive.append(fed)
    if number > 1:
        print()
    print(f"Data Set {number}:")
    for i in range(len(alive)):
        print(alive[i])
`;

const javascript = String.raw`const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => BigInt(words[position++]);
const cases = Number(next());
for (let number = 1; number <= cases; number++) {
  const n = Number(next());
  const alive = [];
  for (let i = 0; i < n; i++) {
    let fed = next();
    const need = Array.from({ length: i }, next);
    for (let j = 0; j < i; j++) {
      if (need[j] > 0n && alive[j] / need[j] < fed) fed = alive[j] / need[j];
    }
    for (let j = 0; j < i; j++) alive[j] -= fed * need[j];
    alive.push(fed);
  }
  if (number > 1) console.log();
  console.log("Data Set " + number + ":");
  for (let i = 0; i < n; i++) console.log(alive[i].toString());
}
`;

/**
 * A copy of `right` with one mistake, and the line that holds it.
 * @param {string} right
 * @param {string} text
 * @param {string} mistake
 */
function spoil(right, text, mistake) {
  const [before, after] = right.split(text);
  if (after === undefined) throw new Error(`No "${text}" in the program`);
  return { source: before + mistake + after, line: before.split("\n").length };
}

/**
 * Every entry has a `source`. `line` is where `crashing` and `uncompilable` are to be blamed.
 * `crashing` fails on every input, with an index one past the end, after its first heading.
 */
export const programs = {
  cpp: {
    right: { source: cpp },
    wrong: spoil(cpp, "alive[j] -= alive[i] * need[j]", "alive[j] -= alive[i] ? need[j] : 0"),
    dividing: spoil(cpp, "if (need[j] > 0) ", ""),
    crashing: spoil(cpp, "i < n; i++) cout << alive[i]", "i <= n; i++) cout << alive.at(i)"),
    endless: {
      source: `#include <cstdio>\nint main() {\n    int n = fputs("here\\n", stderr);\n    while (n >= 0) {}\n}\n`,
    },
    flooding: {
      source: `#include <bits/stdc++.h>\nint main() {\n    for (;;) std::cout << std::string(999, 'x');\n}\n`,
    },
    uncompilable: spoil(cpp, "cin >> n;", "cin >> m;"),
  },
  python: {
    right: { source: python },
    wrong: spoil(python, "alive[j] -= fed * need[j]", "alive[j] -= need[j] if fed else 0"),
    dividing: spoil(python, "need[j] > 0", "need[j] >= 0"),
    crashing: spoil(python, "print(alive[i])", "print(alive[i], alive[i + 1])"),
    endless: { source: 'import sys\nprint("here", file=sys.stderr)\nwhile True:\n    pass\n' },
    flooding: { source: 'while True:\n    print("x" * 999)\n' },
    uncompilable: spoil(python, "if need[j] > 0:", "if need[j] > 0"),
  },
  javascript: {
    right: { source: javascript },
    wrong: spoil(javascript, "-= fed * need[j]", "-= fed ? need[j] : 0n"),
    dividing: spoil(javascript, "need[j] > 0n && ", ""),
    crashing: spoil(javascript, "i < n; i++) console", "i <= n; i++) console"),
    endless: { source: 'console.error("here");\nwhile (true) {}\n' },
    flooding: { source: 'while (true) console.log("x".repeat(999));\n' },
    uncompilable: spoil(javascript, "let fed = next();", "let fed = next(;"),
  },
};
