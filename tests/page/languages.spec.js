import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { startSite } from "./harness/site.js";
import { programs, sample } from "./programs.js";

// Starting a runtime takes seconds, so the tests share one page.
test.describe.configure({ mode: "default", timeout: 180_000 });

let site;
let page;
let requests;

test.beforeAll(async ({ browser }) => {
  test.setTimeout(300_000);
  site = await startSite({ cpp: true });
  page = await browser.newPage();
  requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(site.url);
});

test.afterAll(async () => {
  await page.close();
  await site.close();
});

test.afterEach(() => {
  const elsewhere = requests.filter((url) => !url.startsWith(site.url) && !url.startsWith("blob:"));
  expect(elsewhere).toEqual([]);
});

/** Compiles and runs a program. Gives its result, or `{ error }` for a rejection. */
function run(id, source, input = "", timeLimitMs = 60_000) {
  return page.evaluate(
    async ([id, source, input, timeLimitMs]) => {
      const { signal } = new AbortController();
      try {
        const program = await window.languages[id].compile(source, signal);
        return await program.run(input, { timeLimitMs, signal });
      } catch ({ name, message, line }) {
        return { error: { name, message, line } };
      }
    },
    [id, source, input, timeLimitMs],
  );
}

const success = (output, stderr = "") => ({ output, stderr });

function crash(message, line) {
  return {
    failure: { kind: "crash", message: expect.stringMatching(message), ...(line && { line }) },
  };
}

/** Each program must print the sum of the numbers in an input with no last newline. */
async function expectEachToSum(id, sources) {
  for (const source of sources) {
    expect.soft(await run(id, source, "1\n2\n39"), source).toEqual(success("42\n"));
  }
}

test.describe("loading", () => {
  test("fetches only the page's own script until a language is used", async ({ page }) => {
    await page.goto(site.url);
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").length);
    expect(fetched).toBe(1);
  });

  test("explains a failed download, then retries with progress", async ({ page }) => {
    await page.goto(site.url);
    await page.route("**/*.wasm.gzipped", (route) => route.fulfill({ status: 503 }), { times: 1 });
    const { message, progress, total } = await page.evaluate(async () => {
      const { python } = window.languages;
      const { message } = await python.load(() => {}).catch((error) => error);
      const progress = [];
      await python.load((...bytes) => progress.push(bytes));
      return { message, progress, total: python.downloadBytes };
    });
    expect(message).toContain("Could not download Python (pyodide.asm.wasm: status 503)");
    expect([progress[0], progress.at(-1)]).toEqual([
      [0, total],
      [total, total],
    ]);
  });

  test("a site can be built without C++", async ({ page }) => {
    const small = await startSite({ cpp: false });
    try {
      expect(await readdir(join(small.folder, "runtimes"))).toEqual([
        expect.stringMatching(/^pyodide-/),
      ]);
      await page.goto(small.url);
      expect(await page.evaluate(() => window.languages.cpp.available)).toBe(false);
      await expect(page.evaluate(() => window.languages.cpp.load())).rejects.toThrow(
        /built without/,
      );
    } finally {
      await small.close();
    }
  });
});

for (const [id, solutions] of Object.entries(programs)) {
  const { right, wrong, crashing, endless, flooding, uncompilable } = solutions;

  test.describe(`${id}, like every language,`, () => {
    test("runs a right and a wrong solution", async () => {
      expect(await run(id, right.source, sample.input)).toEqual(success(sample.output));
      expect(await run(id, wrong.source, sample.input)).toEqual(
        success("Data Set 1:\n6\n2\n3\n\nData Set 2:\n7\n"),
      );
    });

    test("names the line of a compile error", async () => {
      expect(await run(id, uncompilable.source)).toMatchObject({
        error: { name: "CompileError", line: uncompilable.line },
      });
    });

    test("names the line of a crash, and keeps the output before it", async () => {
      expect(await run(id, crashing.source, sample.input)).toMatchObject({
        output: expect.stringMatching(/^Data Set 1:\n/),
        failure: { kind: "crash", line: crashing.line },
      });
    });

    test("recovers from a flood, a time-out and an abort", async () => {
      expect(await run(id, flooding.source)).toMatchObject({ failure: { kind: "flood" } });
      expect(await run(id, endless.source, "", 2000)).toMatchObject({
        failure: { kind: "timeout", message: "Still running after 2 s" },
        stderr: "here\n",
      });
      const reason = await page.evaluate(
        async ([id, source]) => {
          const stop = new AbortController();
          await window.languages[id].load();
          const program = await window.languages[id].compile(source, stop.signal);
          setTimeout(() => stop.abort("stopped"), 300);
          return program.run("", { timeLimitMs: 1e9, signal: stop.signal }).catch((why) => why);
        },
        [id, endless.source],
      );
      expect(reason).toBe("stopped");
      expect(await run(id, right.source, sample.input)).toEqual(success(sample.output));
    });

    test("has a grammar, and starters that read every case", async () => {
      expect(
        await page.evaluate(async (id) => (await window.languages[id].syntax()).language.name, id),
      ).toBe(id);
      const starters = await page.evaluate((id) => window.languages[id].starters, id);
      expect(await run(id, starters.ecosystem, sample.input)).toEqual(
        success("Data Set 1:\n10\n4\n5\n\nData Set 2:\n7\n"),
      );
      expect(await run(id, starters.permutation, "2\n3\n1 2\n1 2\n1 2\n2\n1\n1\n")).toEqual(
        success("1 2 3\n1 2\n"),
      );
      expect(
        await run(id, starters.report, "2\nP1P2Totals\nAl123\nTP123\nP1Totals\nTP00\n"),
      ).toEqual(success("P1 P2 Totals\nAl 123\nTP 123\nP1 Totals\nTP 00\n"));
    });
  });
}

test.describe("JavaScript", () => {
  const js = (source, input) => run("javascript", source, input);

  test("reads and prints in Node's usual ways", async () => {
    const sum = String.raw`.trim().split("\n").reduce((a, b) => a + Number(b), 0)`;
    const reader = `require("readline").createInterface({ input: process.stdin, output: process.stdout })`;
    await expectEachToSum("javascript", [
      `console.log(require("fs").readFileSync(0, "utf8")${sum})`,
      `console.log(require("node:fs").readFileSync("/dev/stdin").toString()${sum})`,
      `console.log(require("fs").readFileSync(process.stdin.fd, { encoding: "ascii" })${sum})`,
      `require("fs").readFile(0, "utf8", (_, text) => console.log(text${sum}))`,
      `const bytes = Buffer.alloc(99), fs = require("fs"), length = fs.readSync(0, bytes, 0, 99);
       fs.writeSync(1, bytes.toString("utf8", 0, length)${sum} + "\\n")`,
      `let s = 0; ${reader}.on("line", (l) => s += +l).on("close", () => { console.log(s); process.exit() })`,
      `let s = 0; const rl = ${reader};
       rl.on("line", (l) => { s += +l; if (l === "39") rl.close() }).on("close", () => console.log(s))`,
      `(async () => { let s = 0; for await (const l of ${reader}) s += +l; console.log(s) })()`,
      `const lines = ${reader}[Symbol.asyncIterator](), next = async () => +(await lines.next()).value;
       (async () => console.log(await next() + await next() + await next()))()`,
      `const rl = ${reader}, ask = (then) => rl.question("", then);
       ask((a) => ask((b) => ask((c) => console.log(+a + +b + +c))))`,
      `let t = ""; process.stdin.resume(); process.stdin.setEncoding("utf8");
       process.stdin.on("data", (d) => t += d); process.stdin.on("end", () => console.log(t${sum}))`,
      `(async () => { const parts = []; for await (const part of process.stdin) parts.push(part);
       process.stdout.write(Buffer.concat(parts).toString()${sum} + "\\n") })()`,
      `#!/usr/bin/env node\n"use strict"; const process = require("process");
       if (require.main === module) setTimeout(() => console.log(42), 5)`,
      `import fs, { readFileSync as read } from "node:fs"\nawait 0; console.log(read(0, "utf8")${sum})`,
      `const fs = require("fs"), local = require("path").join(__dirname, "input.txt");
       require("assert").strictEqual(fs.fstatSync(0).size, 6); process.memoryUsage();
       console.log(fs.readFileSync(fs.existsSync(local) ? local : 0, "utf8")${sum})`,
      `let s = 0; const rl = ${reader}; rl.setPrompt(""); rl.prompt();
       rl.on("line", (l) => s += +l).on("close", () => console.log(s))`,
      `name = 40; self = 2; process.on("exit", () => console.log(name + self))`,
      `try { console.log(42); process.exit(0) } catch { console.log("caught") }`,
    ]);
  });

  test("formats values as Node does, and keeps the ends of standard error", async () => {
    expect(await js(`console.log(1n, "a", [1, "b"], -0); console.error("%d é", 5)`)).toEqual(
      success("1n a [ 1, 'b' ] -0\n", "5 é\n"),
    );
    const { stderr } = await js("for (let i = 0; i <= 99999; i++) console.error(i)");
    expect(stderr).toMatch(/^0\n1\n.*….*\n99999\n$/s);
    expect(stderr.length).toBeLessThan(5000);
  });

  test("reports each kind of crash", async () => {
    const crashes = [
      ["process.exit(3)", /code 3/],
      ["process.exitCode = 4", /code 4/],
      ["async function main() {\n  await 0;\n  null.x;\n}\nmain()", /TypeError/, 3],
      ["setTimeout(() => {\n  missing;\n})", /ReferenceError/, 2],
      ["\nconst f = () => f() + 1; f()", /call stack|recursion/, 2],
      ["\nprocess.stdout.write(5)", /not 5/, 2],
      ["\nrequire('fs').readFileSync('input.txt')", /ENOENT/, 2],
      ["\nrequire('net')", /Cannot find module 'net'/, 2],
      ["throw 'text'", /Uncaught 'text'/],
    ];
    for (const [source, message, line] of crashes) {
      expect.soft(await js(source), source).toMatchObject(crash(message, line));
    }
  });

  test("leaves nothing to the next run", async () => {
    const probe = "console.log(typeof seen, [].last, Math.max(1, 2), [...[1, 2]].join(), {}.x)";
    for (const mess of [
      "seen = 1; Array.prototype.last = 1; Math.max = Math.min; Object.prototype.x = 1",
      "delete Array.prototype[Symbol.iterator]; JSON = null; console.log = null",
      "setInterval(() => { seen = 1 }, 1); process.exit()",
      "Object.defineProperty(Array.prototype, 'last', { value: 1 })",
    ]) {
      expect((await js(mess)).failure, mess).toBeUndefined();
      expect(await js(probe), mess).toEqual(success("undefined undefined 2 1,2 undefined\n"));
    }
  });
});

test.describe("Python", () => {
  const python = (source, input) => run("python", source, input);

  test("reads and prints in the usual ways", async () => {
    await expectEachToSum("python", [
      "s = 0\ntry:\n  while True: s += int(input())\nexcept EOFError: print(s)",
      "import sys\nprint(sum(map(int, sys.stdin)))",
      "import sys\nsys.stdout.buffer.write(b'%d\\n' % sum(map(int, sys.stdin.buffer.read().split())))",
      "print(sum(map(int, open(0))))",
      "out = open(1, 'w')\ndef f(): pass\nprint(sum(map(int, open('/dev/stdin'))), file=out)",
      "import io, os\nlines = io.BytesIO(os.read(0, os.fstat(0).st_size))\nos.write(1, b'%d\\n' % sum(map(int, lines)))",
      "import fileinput\nprint(sum(map(int, fileinput.input())))",
      "import atexit, io, sys\nsys.stdout = held = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(held.getvalue()))\nprint(42)",
      "import sys, threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(42)).start()",
      "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return f(n - 1) if n else 42\nprint(f(10**5))",
      "from dataclasses import dataclass\n@dataclass\nclass A: x: int\nif __name__ == '__main__': print(A(42).x)",
      "from decimal import Decimal\nfrom fractions import Fraction\nimport heapq, bisect, re\nprint(Fraction(Decimal(42)))",
      "import sys\nprint(42)\nsys.exit()\nprint(0)",
      "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\nprint(42)",
      "print(42)\nexit(0)",
      "import os\nprint(42, flush=True)\nos._exit(0)",
    ]);
    expect(await python("import sys\nprint(input())\nprint('é', file=sys.stderr)", "Zoë")).toEqual(
      success("Zoë\n", "é\n"),
    );
  });

  test("reports each kind of crash, and outlives a fatal one", async () => {
    const deep = `import functools, sys
sys.setrecursionlimit(10**8)
@functools.cache
def f(n): return f(n + 1)
f(0)`;
    const crashes = [
      ["import sys\nsys.exit(3)", /code 3/, 2],
      ["def f():\n  return input()\nf()", /^EOFError/, 2],
      ["\nimport numpy", /^ModuleNotFoundError/, 2],
      ["def f():\n  f()\nf()", /^RecursionError/, 2],
      [deep, /Stack overflow|RecursionError/],
      ["import os\nos.abort()", /Python stopped/],
    ];
    for (const [source, message, line] of crashes) {
      expect.soft(await python(source), source).toMatchObject(crash(message, line));
    }
    expect(await python("print(1)")).toEqual(success("1\n"));
  });

  test("leaves nothing to the next run", async () => {
    const source = `import builtins, decimal, math, os, sys
print("seen" in globals(), hasattr(builtins, "seen"), max(1, 2), math.floor(1.5), input())
print(sys.getrecursionlimit(), decimal.getcontext().prec, os.listdir())
seen = builtins.seen = 1
builtins.max, builtins.len, math.floor = min, None, math.ceil
sys.setrecursionlimit(5000)
decimal.getcontext().prec = 3
open("left.txt", "w").close()
sys.stdout.close()
sys.stdin = sys.stdout = None`;
    for (const word of ["first", "second"]) {
      expect(await python(source, `${word}\nunread\n`)).toEqual(
        success(`False False 2 1 ${word}\n1000 28 []\n`),
      );
    }
  });
});

test.describe("C++", () => {
  const cpp = (source, input) => run("cpp", source, input);

  // One program for many behaviours, because each compile takes seconds.
  const assorted = String.raw`#pragma GCC optimize("O3")
#include <bits/stdc++.h>
#define int long long
using namespace std;
int table[20'000'000], runs;
int depth(int n) { volatile int here = n; return n ? depth(n - 1) + here - n + 1 : 0; }
int endless(int n) { volatile int here = n; return endless(n + 1) + here; }
signed main() {
    char mode[9];
    int n;
    scanf("%s %lld", mode, &n);
    string name = mode;
    if (name == "assert") assert(n > 5);
    if (name == "divide") cout << 100 / n;
    if (name == "wild") cout << *(int*)(size_t)n;
    if (name == "at") cout << vector<int>(2).at(n);
    if (name == "abort") abort();
    if (name == "recurse") return endless(n);
    if (name == "exit") { puts("bye"); exit(n); }
    volatile char local[30'000'000];
    local[n] = 1;
    vector<int> values{3, 1, 2};
    ranges::sort(values);
    auto [low, high] = pair(values[0], values[2]);
    cout << ++runs << table[n * 1'000'000]++ << low << high << (signed)local[n] << " ";
    cout << __gcd(n, 18LL) << __lg(n) << (int)((__int128)n << 70 >> 70) << " " << depth(3000) << endl;
    printf("%.1Lf %d\n", 2.5L, clock() >= 0);
    cerr << "note";
}`;

  test("has the usual library, room for big arrays, and a fresh start for each run", async () => {
    for (let runs = 0; runs < 2; runs++) {
      expect(await cpp(assorted, "plain 12")).toEqual(success("10131 6312 3000\n2.5 1\n", "note"));
    }
    expect(await cpp(assorted, "exit 0")).toEqual(success("bye\n"));
  });

  test("explains each kind of crash", async () => {
    const crashes = [
      ["assert 1", /^Assertion failed: n > 5$/, 13],
      ["divide 0", /^Division by zero/, 14],
      ["wild 4000000000", /^Segmentation fault/, 15],
      ["at 7", /std::out_of_range/, 16],
      ["abort 0", /^Aborted/, 17],
      ["recurse 0", /^Stack overflow/, 7],
      ["exit 3", /code 3/],
    ];
    for (const [input, message, line] of crashes) {
      expect.soft(await cpp(assorted, input), input).toMatchObject(crash(message, line));
    }
  });

  test("lets a program use names from headers that it does not include", async () => {
    const source = `#include <cstdio>\nint y1 = 42;\nint main() { printf("%d", y1); }`;
    expect(await cpp(source)).toEqual(success("42"));
  });

  test("mixes streams with stdio, and converts numbers as the standard says", async () => {
    const source = `#include <bits/stdc++.h>
using namespace std;
int main() {
  int a, b; string word, line; size_t used;
  cin >> a; scanf("%d", &b); cin >> word; cin.get(); cin.unget(); cin.ignore(); getline(cin, line);
  cout << a << ' '; printf("%d ", b); cout << line << endl;
  cout << stoi(word, &used) << ' ' << used << ' ' << to_string(LLONG_MIN) << ' ';
  cout << stoll(" ff", nullptr, 16) << ' ' << stod("1.5") << to_string(7u) << bool(cin >> a);
}`;
    expect(await cpp(source, "1 2 -30x\nZoë a\n")).toEqual(
      success("1 2 Zoë a\n-30 3 -9223372036854775808 255 1.570"),
    );
    expect(await cpp(source, "1 2 x")).toMatchObject(crash(/std::invalid_argument/, 7));
    expect(await cpp(source, "1 2 2147483648")).toMatchObject(crash(/std::out_of_range/, 7));
  });

  test("takes a GCC template, and names what it can't take", async () => {
    const template = `#include <bits/stdc++.h>
#include <csignal>
#include <sys/mman.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
template <class T>
using ordered = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
#define int long long
main() {
  char line[9];
  gets(line);
  cout << line << (int)abs((__int128)-2) << abs(-1.5);
}`;
    expect(await cpp(template, "4\n")).toEqual(success("421.5"));
    for (const [code, message] of [
      ["ordered<int> set;", /pb_ds/],
      ["int n = getchar(), a[n] = {0};", /Use a vector/],
    ]) {
      const { error } = await cpp(template.replace("gets(line);", code));
      expect(error).toMatchObject({ message: expect.stringMatching(message), line: 13 });
    }
  });

  test("says plainly that exceptions, or a main function, are missing", async () => {
    expect(await cpp("int main() {\n  try { throw 1; } catch (int) {}\n}")).toMatchObject({
      error: { message: "Exceptions (try, catch and throw) are not available here.", line: 2 },
    });
    expect(await cpp("int mian() {}")).toMatchObject(crash(/no main function/));
  });
});
