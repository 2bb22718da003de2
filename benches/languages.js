// How much slower each language runs in the page than natively, which sets `slowdown`.
// Both sides are measured in processor time, so that a busy machine changes little.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { check, problems, suite } from "workings";
import { startSite } from "../tests/page/harness/site.js";
import { programs, sample } from "../tests/page/programs.js";
import { launchOptions } from "../xtask/browser.js";
import { interleave, printTable, rounded, times } from "./figures.js";
import { saved } from "./processes.js";

const ROUNDS = 3;
const MUTANTS = 500;
const NUMBERS = `${"123456 ".repeat(9)}7\n`.repeat(100_000);

/** Each gives the command that runs a source natively. */
const COMMANDS = {
  python: (/** @type {string} */ source) => ["python3", "-c", source],
  javascript: (/** @type {string} */ source) => [process.execPath, "-e", source],
  cpp: (/** @type {string} */ source) => compiled(["g++", "-xc++", "-std=gnu++20"], source),
  c: (/** @type {string} */ source) => compiled(["gcc", "-xc"], source),
};

/** @param {string} body */
const cppMain = (body) => `#include <bits/stdc++.h>\nusing namespace std;\nint main() { ${body} }`;

/** What contest programs spend their time on. Each is given `NUMBERS`. */
const KERNELS = {
  python: {
    arithmetic: "s = 0\nfor i in range(2000000): s = (s * 31 + i) % 1000000007\nprint(s)",
    table: `def main(n):
  d = [[1] * n for _ in range(n)]
  for i in range(1, n):
    for j in range(1, n): d[i][j] = min(d[i - 1][j], d[i][j - 1]) + (i ^ j) % 7
  print(d[-1][-1])
main(1100)`,
    recursion: "def f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nprint(f(32))",
    "cached recursion": `from functools import cache
@cache
def f(a, b): return (f(a - 1, b) + f(a, b - 1)) % 997 if a and b else 1
for _ in range(8): f.cache_clear(), print(f(220, 220))`,
    "sets and sorting": "print(sorted({(i * 7919 % 10007, i) for i in range(300000)})[9])",
    "reading and printing": "for _ in range(100000): print(sum(map(int, input().split())))",
  },
  javascript: {
    arithmetic: "let s = 0; for (let i = 0; i < 3e7; i++) s = (s * 31 + i) % 1e9; console.log(s)",
    BigInt:
      "let s = 0n; for (let i = 0n; i < 5e6; i++) s = (s * s + i) % 10n ** 12n; console.log(s)",
    recursion: "const f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2)); console.log(f(38))",
    "sets and sorting": `const seen = new Set(); for (let i = 0; i < 4e5; i++) seen.add([i * 7919 % 10007, i].join());
      console.log([...seen].sort()[9])`,
    "reading and printing": `require("readline").createInterface({ input: process.stdin })
      .on("line", (line) => console.log(line.split(" ").reduce((sum, it) => sum + Number(it), 0)))`,
  },
  cpp: {
    table: cppMain(`int n = 600; vector d(n, vector<int>(n));
      for (int i = 0; i < n * n; i++) d[i / n][i % n] = i * 7919LL % 10007;
      for (int k = 0; k < n; k++) for (int i = 0; i < n; i++) for (int j = 0; j < n; j++)
        d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
      cout << d[5][9];`),
    "sets and sorting": cppMain(`map<string, int> seen; vector<long> all; mt19937 random;
      for (int i = 0; i < 400000; i++) seen[to_string(random() % 50000)]++;
      for (int i = 0; i < 3000000; i++) all.push_back(random());
      sort(all.begin(), all.end()); cout << seen.size() << all[9];`),
    "reading and printing": cppMain(`ios::sync_with_stdio(false); cin.tie(0); long sum = 0;
      for (int x; cin >> x; ) if (sum += x; x == 7) cout << sum << "\\n";`),
  },
  c: {
    arithmetic: `#include <stdio.h>
      int main() { long s = 0; for (int i = 0; i < 1e8; i++) s = (s * 31 + i) % 1000000007; printf("%ld", s); }`,
    recursion: `#include <stdio.h>
      int used[13], n = 11;
      long f(int k) { long s = k == n; for (int i = 0; i < n; i++) if (!used[i]) used[i] = 1, s += f(k + 1), used[i] = 0; return s; }
      int main() { printf("%ld", f(0)); }`,
    "reading and printing": `#include <stdio.h>
      int main() { long sum = 0; for (int x; scanf("%d", &x) == 1; ) if (sum += x, x == 7) printf("%ld\\n", sum); }`,
  },
};

/** @type {Map<string, string>} */
const binaries = new Map();

/**
 * @param {string[]} compiler
 * @param {string} source
 */
function compiled([compiler, ...flags], source) {
  const binary = binaries.get(source) ?? saved(`binary-${binaries.size}`, "");
  if (!binaries.has(source)) {
    execFileSync(compiler, [...flags, "-O2", "-w", "-", "-o", binary], { input: source });
  }
  binaries.set(source, binary);
  return [binary];
}

const site = await startSite();
const browser = await chromium.launch(launchOptions);
const session = await browser.newBrowserCDPSession();
const page = await browser.newPage();
await page.goto(site.url);

async function rendererSeconds() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, it) => sum + (it.type === "renderer" ? it.cpuTime : 0), 0);
}

/**
 * @param {keyof typeof COMMANDS} id
 * @param {string} source
 * @param {string} input
 */
function natively(id, source, input) {
  const script = 'unset PYTHONUNBUFFERED; TIMEFORMAT="%U %S"; time "$@" < "$0"';
  const args = ["-c", script, saved("script", input), ...COMMANDS[id](source)];
  const options = { encoding: /** @type {const} */ ("utf8"), maxBuffer: Infinity };
  const { stdout, stderr } = spawnSync("bash", args, options);
  const [user, system] = stderr.split(" ").map(Number);
  return { output: stdout, seconds: user + system };
}

/**
 * @param {string} name
 * @param {keyof typeof COMMANDS} id
 * @param {string} source
 * @param {string} input
 * @param {(output: string) => boolean} isRight
 */
async function rowFor(name, id, source, input, isRight) {
  const run = await page.evaluateHandle(
    async ([id, source, input]) => {
      const { signal } = new AbortController();
      const options = { timeLimitMs: 600_000, outputLimit: 2 ** 26, signal };
      const program = await Object(window).languages[id].compile(source, signal);
      return () => program.run(input, options);
    },
    [id, source, input],
  );
  // The browser goes on optimising the compiler for a while, which is not the program's time.
  let start = -1;
  while ((await rendererSeconds()) - start > 0.05) {
    start = await rendererSeconds();
    await sleep(500);
  }
  // WebAssembly starts unoptimised, so a first run may be the slowest.
  const { output } = await run.evaluate((it) => it());
  const first = (await rendererSeconds()) - start;
  if (!isRight(output)) throw new Error(`${name} in ${id} printed something else in the page`);
  const { native, inPage } = await interleave(ROUNDS, {
    native: () => natively(id, source, input).seconds,
    async inPage() {
      const before = await rendererSeconds();
      await run.evaluate(async (it) => void (await it()));
      return (await rendererSeconds()) - before;
    },
  });
  const seconds = [native, inPage].map((it) => `${rounded(it)} s`);
  return [id, name, ...seconds, times(inPage / native), times(first / native)];
}

/**
 * What the search for a line pays for one mutant. In C++ one build holds many, so only runs count.
 * @param {"cpp" | "python" | "javascript"} id
 */
async function mutantRow(id) {
  /** @param {number} first */
  const tryMutants = (first) =>
    page.evaluate(
      async ({ id, source, input, first, count }) => {
        const { signal } = new AbortController();
        const { compileMutant } = Object(window).languages[id];
        if (id === "cpp") Object(window).schema ??= await compileMutant(source, signal);
        for (let i = first; i < first + count; i++) {
          const mutant =
            id === "cpp"
              ? Object(window).schema
              : await compileMutant(source + "\n".repeat(i), signal);
          const { ending } = await mutant.run(input, {
            timeLimitMs: 1000,
            outputLimit: 2 ** 20,
            signal,
          });
          if (ending !== "finished") throw new Error(`A mutant in ${id} ended as ${ending}`);
        }
      },
      { id, source: programs[id].right.source, input: sample.input, first, count: MUTANTS },
    );
  await tryMutants(0);
  const before = await rendererSeconds();
  await tryMutants(MUTANTS);
  return [id, `${rounded((1000 * ((await rendererSeconds()) - before)) / MUTANTS)} ms`];
}

const mutantRows = [
  await mutantRow("python"),
  await mutantRow("javascript"),
  await mutantRow("cpp"),
];
printTable(["Language", "One mutant on a small input"], mutantRows);

const rows = [];
for (const id of /** @type {const} */ (["cpp", "c", "python", "javascript"])) {
  for (const [name, source] of Object.entries(KERNELS[id])) {
    const { output } = natively(id, source, NUMBERS);
    rows.push(await rowFor(name, id, source, NUMBERS, (it) => it === output));
  }
}
for (const [language, extension] of /** @type {const} */ ([
  ["cpp", "cpp"],
  ["python", "py"],
])) {
  for (const { id, title, timeLimit } of problems()) {
    const source = readFileSync(`src/problems/${id}/solutions/solution.${extension}`, "utf8");
    const { input } = suite(id)
      .map((test) => ({ ...test, seconds: natively(language, source, test.input).seconds }))
      .reduce((a, b) => (a.seconds > b.seconds ? a : b));
    const isRight = (/** @type {string} */ it) => check(id, input, it).verdict === "accepted";
    const name = `${title}'s slowest test (limit ${timeLimit} s)`;
    rows.push(await rowFor(name, language, source, input, isRight));
  }
}
printTable(["Language", "Program", "Native", "Page", "Slowdown", "First run"], rows);
await browser.close();
await site.close();
