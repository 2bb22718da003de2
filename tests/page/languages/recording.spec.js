// What the recorder keeps of a Python run. stepper.spec.js plays recordings in the page.

import { MOST_STEPS } from "../../../www/runners/recording.js";
import { test as base, expect } from "../harness/test.js";

const test = base.extend({
  /** Records a program, whose output is wrong from the first "!" on. */
  async record({ sharedPage }, use) {
    test.setTimeout(300_000);
    const inPage = async ([source, input]) => {
      const { signal } = new AbortController();
      const program = await window.languages.python.compile(source, signal);
      const findWrong = async (output) => (output.includes("!") ? output.indexOf("!") : undefined);
      return JSON.stringify(await program.record(input, { findWrong, signal }));
    };
    await use(async (source, input = "") =>
      JSON.parse(await sharedPage.evaluate(inPage, [source, input])),
    );
  },
});

/** Each change of a variable, as its line and its new value. */
function changesOf({ calls, values, lines }, name) {
  const show = (place) => {
    const value = values[place] ?? "gone";
    if (typeof value === "string") return value;
    const items = value.items.map((it, i) => (value.keys ? `${value.keys[i]}=` : "") + show(it));
    return `[${items.join(" ")}${value.length > items.length ? ` of ${value.length}` : ""}]`;
  };
  return calls
    .flatMap((call) => call.variables.filter((it) => it.name === name))
    .flatMap(({ steps, values }) => steps.map((step, i) => `${lines[step]}: ${show(values[i])}`));
}

test("blames each change on the line that made it", async ({ record }) => {
  const recording = await record(`grid = [[0] * 2] * 2
def put(row):
    row[0] = 4
    return (row[0] +
        1)
x = put(grid[1])
grid[0][0] /= 1
seen = {k: 0 for k in "ab"}
seen["c"] = seen.pop("b")
del x`);
  expect(recording.lines).toEqual([1, 2, 6, 2, 3, 4, 6, 7, 8, 9, 10]);
  expect(changesOf(recording, "grid")).toEqual([
    "1: [[0 0] [0 0]]",
    "3: [[4 0] [4 0]]",
    "7: [[4.0 0] [4.0 0]]",
  ]);
  expect(changesOf(recording, "return value")).toEqual(["4: 5"]);
  expect(changesOf(recording, "x")).toEqual(["6: 5", "10: gone"]);
  expect(changesOf(recording, "seen")).toEqual(["8: ['a'=0 'b'=0]", "9: ['a'=0 'c'=0]"]);
  expect(changesOf(recording, "put")).toEqual([]);
});

test("follows the input and the output line by line", async ({ record }) => {
  const source = "import sys\nfor line in sys.stdin:\n  print(line.strip())";
  const { lines, read, printed, opening } = await record(source, "é\n!\nc\n");
  expect(read).toEqual({ steps: [1, 3, 5], values: [2, 4, 6] });
  expect(printed).toEqual({ steps: [2, 4, 6], values: [2, 4, 6] });
  expect([opening, lines[opening.step]]).toEqual([{ reason: "printed", step: 4 }, 3]);
});

test("cuts large values short, and runs none of the program's code for them", async ({
  record,
}) => {
  const recording = await record(`class Node:
    def __repr__(self): print("!")
node = Node()
node.next = node
big, text, many = 10 ** 5000, "x" * 99, [0] * 10 ** 6`);
  expect(recording.output).toBe("");
  expect(changesOf(recording, "node")).toEqual(["3: []", "4: [next=[next=[next=<Node>]]]"]);
  expect(changesOf(recording, "big")).toEqual(["5: (a number of about 5001 digits)"]);
  expect(changesOf(recording, "text")).toEqual([`5: '${"x".repeat(60)}'…`]);
  expect(changesOf(recording, "many")).toEqual([`5: [${"0 ".repeat(100)}of 1000000]`]);
});

test("keeps the steps that lead up to a late mistake", async ({ record }) => {
  const recording = await record("s = 0\nfor i in range(52000):\n  s += 1\nprint(s, '!')");
  const { lines, opening, skipped, goesOn } = recording;
  expect([lines[opening.step], skipped + lines.length, goesOn]).toEqual([4, 104_003, false]);
  expect(lines.length).toBeLessThanOrEqual(MOST_STEPS);
  expect(changesOf(recording, "s").at(-1)).toBe("3: 52000");
});

test("opens an endless recursion on its call", async ({ record }) => {
  const { lines, opening } = await record("def f(n):\n  n += 1\n  return f(n)\nf(0)");
  expect([lines[opening.step], opening.message]).toEqual([3, expect.stringMatching(/^Recursion/)]);
});

test("leaves a later run unrecorded, and its files flushed", async ({ record, run }) => {
  const source = "import sys\nout = open(1, 'w')\nprint(sys.gettrace() is None, file=out)";
  expect((await record(source)).output).toBe("False\n");
  expect((await run("python", source)).output).toBe("True\n");
});
