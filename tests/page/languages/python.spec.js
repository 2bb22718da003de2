import { crash, expect, expectEachToSum, success, test } from "../harness/test.js";

test("reads and prints in the usual ways", async ({ run }) => {
  await expectEachToSum(run, "python", [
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
  expect(
    await run("python", "import sys\nprint(input())\nprint('é', file=sys.stderr)", "Zoë"),
  ).toEqual(success("Zoë\n", "é\n"));
});

test("reports each kind of crash, and outlives a fatal one", async ({ run }) => {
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
    [deep, /browser's stack/, undefined, "unjudgeable"],
    ["import os\nos.abort()", /Python stopped/],
  ];
  for (const [source, message, line, ending] of crashes) {
    expect.soft(await run("python", source), source).toMatchObject(crash(message, line, ending));
  }
  expect(await run("python", "print(1)")).toEqual(success("1\n"));
});

test("leaves nothing to the next run", async ({ run }) => {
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
    expect(await run("python", source, `${word}\nunread\n`)).toEqual(
      success(`False False 2 1 ${word}\n1000 28 []\n`),
    );
  }
});
