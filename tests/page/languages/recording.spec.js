// What the recorder keeps of a Python run, and where a press leads in it. stepper.spec.js plays
// recordings in the page.

import {
  contentsAt,
  openCalls,
  returnedAt,
  valueIn,
} from "../../../www/app/solution/stepper/history.js";
import { toLastChange, toNextVisit } from "../../../www/app/solution/stepper/jumps.js";
import { MOST_STEPS } from "../../../www/runners/recording.js";
import { expect, test, withSteadyClock } from "../harness/test.js";

/** Stands at a step of a recording, as the stepper does: at first, at its opening. */
class Reader {
  constructor(recording) {
    this.recording = recording;
    this.step = recording.opening.step;
  }

  get line() {
    return this.recording.lines[this.step];
  }

  /** The variables called `name` in the open calls, the innermost first. */
  #variables(name) {
    return openCalls(this.recording, this.step)
      .flatMap(({ call }) => this.recording.scopes[call.scope])
      .filter((variable) => variable.name === name);
  }

  shows(name) {
    const { values } = this.recording;
    const show = (value, levels) => {
      const contents = levels > 0 && contentsAt(value, this.step);
      if (!contents) return value?.type ? `<${value.type}>` : value;
      const { items, keys, length } = contents;
      const texts = items.map(
        (it, i) => (keys ? `${keys[i]}=` : "") + show(values[it], levels - 1),
      );
      return `[${texts.join(" ")}${length > items.length ? ` of ${length}` : ""}]`;
    };
    return this.#variables(name)
      .map((variable) => show(valueIn(values, { variable, path: [] }, this.step), 3))
      .join(", ");
  }

  /** Presses a variable or a part of it, and gives what the stepper says. */
  press(name, ...path) {
    const slot = { variable: this.#variables(name)[0], path, name: [name, ...path].join(".") };
    const [step, remark] = toLastChange(this.recording, slot, this.step);
    this.step = step;
    return remark;
  }
}

const read = async (record, source, input) => new Reader(await record(source, input));

test("has a step for each line that runs, and one for each side of a call", async ({ record }) => {
  const recording = await record(`def put(row):
    return (row[0] +
        1)
x = put([4])
seen = {k: 0 for k in "ab"}`);
  expect(recording.lines).toEqual([1, 4, 1, 2, 4, 5]);
  expect([4, 4, 3].map((line, i) => toNextVisit(recording, line, [1, 4, 0][i]))).toEqual([
    [4, "Line 4 has just run."],
    [1, "Line 4 doesn't run later. This is its first step."],
    [0, "No step of this recording starts on line 3."],
  ]);
});

test("finds a line that assigns an equal value, and none that only could have", async ({
  record,
}) => {
  const source = `class Box: pass
x, row, seen, box = 0, [0, 0], {"a": 0}, Box()
box.size = 0
x *= 1
row[-1] = 0
seen["a"] += 0
box.size -= 0
row[:1] = [0]
if row[0]: x = row[0] = 0
for x in (): pass
row and (y := 0)
row and (y := 0) or row[0] and (x := 0)
def one(n): return 1
ones = [one(x) for x in range(5, 7)]
print("!")`;
  const recording = await record(source);
  const slots = [["x"], ["row", 1], ["seen", "'a'"], ["box", "size"], ["row", 0], ["y"]];
  expect(slots.map((slot) => new Reader(recording).press(...slot))).toEqual(
    [4, 5, 6, 7, 8, 12].map(
      (line, i) => `Line ${line} set ${slots[i].join(".")}, to the value that it had.`,
    ),
  );
});

test("gives a list one value, and blames the call that changed it", async ({ record }) => {
  const reader = await read(
    record,
    `def feed(pop, meal):
    pop[0] -= meal
    pop += []
def main():
    pop, meal = [5, 1], 2
    feed(pop, meal + 1)
    print(pop, "!")
main()`,
  );
  expect(reader.press("pop", 0)).toBe("Line 2 changed pop.0.");
  expect(reader.shows("pop")).toBe("[2 1], [2 1]");
  expect(reader.press("meal")).toBe("Line 6 made the call that gave meal its value.");
  expect(reader.press("meal")).toBe("Line 5 set meal.");
  expect(reader.press("meal")).toBe("Nothing earlier changed meal.");
});

test("follows a search that undoes its changes, and what it shares", async ({ record }) => {
  const recording = await record(`def solve(n):
    sums, best = [0] * n, 0
    def search(depth, add):
        nonlocal best
        if depth == 9:
            best = 0
            return add(depth)
        sums[0] += 1
        search(depth + 1, add)
        sums[0] -= 1
    found = []
    search(0, found.append)
    print("!")
solve(2)`);
  const [sums, best, found] = [0, 0, 0].map(() => new Reader(recording));
  expect(sums.press("sums", 0)).toBe("Line 10 changed sums.0.");
  expect(best.press("best")).toBe("Line 6 set best, to the value that it had.");
  expect(best.shows("sums")).toBe("[9 0]");
  expect(found.press("found")).toBe("Line 7 changed found.");
});

test("follows a list out of the call that made it, and a generator across its yields", async ({
  record,
}) => {
  const reader = await read(
    record,
    `def rows(n):
    total = n
    for i in range(2):
        row = [0, 0]
        row[1] = total
        yield row
table = list(rows(7))
print("!")`,
  );
  expect(reader.press("table", 1, 1)).toBe("Line 5 changed table.1.1.");
  expect(reader.press("total")).toBe("Line 2 set total.");
});

test("follows a field into its constructor, and a list that a class holds", async ({ record }) => {
  const recording = await record(`class Species:
    eaten = []
    def __init__(self, count):
        self.count = count + 1
    def eat(self):
        self.eaten.append(1)
web = [Species(n) for n in (1, 2)]
web[0].eat()
print("!")`);
  const [field, shared] = [0, 0].map(() => new Reader(recording));
  expect(field.press("web", 0, "count")).toBe("Line 4 set web.0.count.");
  expect(field.press("count")).toBe("Line 7 made the call that gave count its value.");
  expect(shared.shows("Species")).toBe("[eaten=[1]]");
  expect(shared.press("Species", "eaten")).toBe("Line 6 changed Species.eaten.");
});

test("leads into the call that gave a value, unless that call raised", async ({ record }) => {
  const reader = await read(
    record,
    `def half(n):
    if n: return n // 2
    unused = 1 // (n == 0 and n is not False)
best = half(4)
best = half(0)
try: half(False)
except ZeroDivisionError: print("!")`,
  );
  expect(reader.press("best")).toBe("Line 5 changed best.");
  expect(reader.press("best")).toBe("Line 3 was the last that half() ran before it gave None.");
  const { recording } = reader;
  const given = recording.lines.flatMap((_, step) => returnedAt(recording, step)?.value ?? []);
  expect(given).toEqual(["2", "None"]);
});

test("records to the end a program that drops unfinished generators", async ({ record }) => {
  const reader = await read(
    record,
    `def rows(n):
    for rest in rows(n - 1) if n else [0, 1]:
        yield rest
for case in range(3):
    search = rows(2)
    first = next(search)
print("!")
last = 0`,
  );
  expect([reader.line, reader.recording.goesOn]).toEqual([7, false]);
});

test("follows the input and the output line by line", async ({ record }) => {
  const source = "import sys\nfor line in sys.stdin:\n  print(line.strip())";
  const { lines, read, printed, opening } = await record(source, "é\n!\nc\n");
  expect(read).toEqual({ steps: [1, 3, 5], values: [2, 4, 6] });
  expect([printed.steps.at(-1), printed.values.at(-1)]).toEqual([6, 6]);
  expect([opening, lines[opening.step]]).toEqual([{ reason: "printed", step: 4 }, 3]);
});

test("opens on the line that wrote the wrong value, whatever holds it back", async ({ record }) => {
  const held = (write, flush) => `class Out(BASE):
    held = []
    def write(self, text): ${write}
    def flush(self): os.write(1, ${flush}.join(self.held).encode()); self.held.clear()
sys.stdout = Out()
say = sys.stdout.write`;
  const plain = held("self.held.append(text)", '""');
  for (const [setUp, reason = "printed"] of [
    ["say = sys.stdout.write"],
    ["file = open(1, 'w')\nsay = lambda text: print(text, file=file)"],
    ["say = lambda text: sys.stdout.buffer.write(text.encode())"],
    ["say = csv.writer(sys.stdout).writerow"],
    [
      "sys.stdout = s = io.StringIO()\natexit.register(lambda: os.write(1, s.getvalue().encode()))\nsay = print",
    ],
    [plain.replace("BASE", "io.IOBase")],
    [plain.replace("BASE", "object")],
    [held("self.held.append(text)", '"\\n"').replace("BASE", "object")],
    [held("self.held.append(text)", '","').replace("BASE", "io.IOBase"), "wrote"],
  ]) {
    const head = `import atexit, csv, io, os, sys\n${setUp}\n`;
    const body =
      "n = 1\nsay('0')\nprint('!', file=sys.stderr); say('0')\nsay('!')\nsay('0')\nn = 2";
    const reader = await read(record, head + body);
    expect
      .soft([reader.recording.opening.reason, reader.line, reader.shows("n")], setUp)
      .toEqual([reason, head.split("\n").length + (reason === "wrote" ? 4 : 3), "1"]);
  }
});

test("opens on what a thread raised", async ({ record }) => {
  const source = `import threading
def main():
    row = [1]
    row[1]
threading.Thread(target=main).start()
print("!")`;
  const reader = await read(record, source);
  expect(reader.recording.opening).toMatchObject({
    reason: "thread",
    message: "IndexError: list index out of range",
  });
  expect([reader.line, reader.shows("row")]).toEqual([4, "[1]"]);
});

test("loses input as a plain run does, when a program reads in two ways", async ({ record }) => {
  const { output } = await record("input()\nprint(open(0).read().split())", "1\n2\n");
  expect(output).toBe("[]\n");
});

test("shows fields, cuts large values short, and runs none of the program's code for them", async ({
  record,
}) => {
  const reader = await read(
    record,
    `from collections import namedtuple
class Node:
    __slots__ = "size", "next"
    def __repr__(self): print("repr")
    def __getattr__(self, name): print("getattr")
class Row(list):
    def __iter__(self): print("iter")
node, row = Node(), Row([1])
node.next = node
point = namedtuple("Point", "x y")(1, 2)
big, text, many = 10 ** 5000, "x" * 99, [0] * 10 ** 6
wide = [[0] * 100 for _ in range(100)]
print("!")`,
  );
  expect(reader.recording.output).toBe("!\n");
  expect(["node", "row", "point", "big", "text", "many"].map((it) => reader.shows(it))).toEqual([
    "[next=[next=[next=<Node>]]]",
    "[1]",
    "[x=1 y=2]",
    "(a number of about 5001 digits)",
    `'${"x".repeat(60)}'…`,
    `[${"0 ".repeat(100)}of 1000000]`,
  ]);
  expect(reader.shows("wide")).toMatch(/^\[\[0 0 .* <list>\]$/);
});

test("keeps the steps that lead up to a late mistake", async ({ record, sharedPage }) => {
  const source = "n = s = 0\nfor i in range(51000):\n  s += 1\nprint(s, '!')";
  // With a clock that all but stands still, a busy machine doesn't cut the recording short.
  const reader = await withSteadyClock(sharedPage, "python", () => read(record, source), 0.001);
  const { lines, skipped, goesOn } = reader.recording;
  expect([reader.line, skipped + lines.length, goesOn]).toEqual([4, 102_003, false]);
  expect(lines).toHaveLength(MOST_STEPS);
  expect(reader.shows("s")).toBe("51000");
  expect(reader.press("n")).toBe("n last changed before the steps that were kept.");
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
