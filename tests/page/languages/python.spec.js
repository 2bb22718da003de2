// What only the page's Python has to get right. habits/python.js compares it with a native one.

import { expect, success, test } from "../harness/test.js";

test("names its version", async ({ run, sharedPage }) => {
  const { output } = await run(
    "python",
    "import sys\nprint('Python %d.%d' % sys.version_info[:2])",
  );
  expect(await sharedPage.evaluate(() => window.languages.python.version)).toBe(output.trim());
});

test("keeps standard error apart, and both in UTF-8", async ({ run }) => {
  expect(
    await run("python", "import sys\nprint(input())\nprint('é', file=sys.stderr)", "Zoë"),
  ).toEqual(success("Zoë\n", "é\n"));
});

test("keeps what a program printed before its time ran out", async ({ outOfTime }) => {
  const source = "print('so far')\ntry:\n  while True: pass\nfinally:\n  print('too late')";
  expect(await outOfTime("python", source)).toMatchObject({
    ending: "timed-out",
    output: "so far\n",
    line: 3,
  });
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
      success(`False False 2 1 ${word}\n1000 28 ['solution.py']\n`),
    );
  }
});

test("lets a finaliser use the program's variables, and reports no error of its own making", async ({
  run,
}) => {
  const source = `import io, os
class Out(io.IOBase):
    def __init__(self): self.write, self.held = lambda text: self.held.append(text), []
    def flush(self): os.write(FD, "".join(self.held).encode())
out = Out()
FD = 1
out.write("kept")`;
  expect(await run("python", source)).toEqual(success("kept"));
});

test("quotes each program's own line in its traceback", async ({ run }) => {
  for (const line of ["1 // 0", "2 // 0"])
    expect((await run("python", line)).stderr).toContain(line);
});
