// habits.spec.js explains the fields.

const SUM = String.raw`.trim().split(/\s+/).reduce((a, b) => a + Number(b), 0)`;
const LINES = `require("readline").createInterface({ input: process.stdin, output: process.stdout })`;
const SMALL = "1\n2\n39\n";
/** Several of Node's chunks, with a number across each border. */
const LARGE = "123456\n".repeat(30_000);

/** Rows whose programs read numbers, of a small input and of a large one. */
const readers = {
  "readFileSync of 0": `console.log(require("fs").readFileSync(0, "utf8")${SUM})`,
  "readFileSync of /dev/stdin": `console.log(require("node:fs").readFileSync("/dev/stdin").toString()${SUM})`,
  "readFileSync with options": `console.log(require("fs").readFileSync(process.stdin.fd, { encoding: "ascii" })${SUM})`,
  "a second read": `const read = (file) => require("fs").readFileSync(file).length;
    console.log(read("/dev/stdin"), read("/dev/stdin"), read(0), read(0), read("/dev/fd/0"))`,
  readFile: `require("fs").readFile(0, "utf8", (_, text) => console.log(text${SUM}))`,
  "fs/promises": `require("fs/promises").readFile("/dev/stdin", "utf8").then((text) => console.log(text${SUM}))`,
  promisify: `require("util").promisify(require("fs").readFile)(0).then((text) => console.log(String(text)${SUM}))`,
  "readSync with options, sized by statSync": `const fs = require("fs");
    const bytes = Buffer.alloc(fs.statSync("/dev/stdin").size);
    const length = fs.readSync(0, bytes, { offset: 0, length: bytes.length });
    fs.writeSync(1, bytes.toString("utf8", 0, length)${SUM} + "\\n")`,
  "readSync in blocks": `const fs = require("fs"), fd = fs.openSync("/dev/stdin", "rs"), block = new Uint8Array(1000);
    let sum = 0, length;
    while ((length = fs.readSync(fd, block, 0, 1000, null))) for (let i = 0; i < length; i++) sum += block[i];
    fs.closeSync(fd); fs.writeSync(1, Buffer.from("x" + sum + "y"), 1, String(sum).length)`,
  "line and close": `let s = 0; ${LINES}.on("line", (l) => s += +l).on("close", () => { console.log(s); process.exit() })`,
  "closing at the first line": `let lines = 0; const rl = ${LINES};
    rl.on("line", () => { lines++; rl.close() }); process.on("exit", () => console.log(lines))`,
  "for await over lines": `(async () => { let s = 0; for await (const l of ${LINES}) s += +l; console.log(s) })()`,
  "an iterator of lines": `const rl = ${LINES}, next = async () => +(await rl[Symbol.asyncIterator]().next()).value;
    (async () => console.log(await next() + await next() + await next()))()`,
  questions: `const rl = ${LINES}, ask = (then) => rl.question("? ", then);
    ask((a) => ask((b) => ask((c) => console.log(+a + +b + +c))))`,
  "awaited questions, which lose lines": `const rl = require("readline/promises").createInterface(process.stdin, process.stdout);
    (async () => console.log(await rl.question(""), await rl.question("")))()`,
  "once on close": `const rl = require("readline").createInterface({ input: require("fs").createReadStream("/dev/stdin"), crlfDelay: Infinity });
    let s = 0; rl.on("line", (l) => s += +l); require("events").once(rl, "close").then(() => console.log(s))`,
  "data and end": `let t = ""; process.stdin.resume(); process.stdin.setEncoding("utf8");
    process.stdin.on("data", (d) => t += d); process.stdin.on("end", () => console.log(t${SUM}))`,
  "a chunk taken for the whole input": `process.stdin.on("data", (d) => console.log(d.length, String(d)${SUM}))`,
  readable: `let t = ""; process.stdin.on("readable", () => { for (let d; (d = process.stdin.read()) !== null; ) t += d })
    .on("end", () => console.log(t${SUM}))`,
  "for await over chunks": `(async () => { const parts = []; for await (const part of process.stdin) parts.push(part);
    process.stdout.write(Buffer.concat(parts).toString()${SUM} + "\\n") })()`,
  "stream/consumers": `require("stream/consumers").text(process.stdin).then((t) => console.log(t${SUM}))`,
  "a pipe through a Transform": `const { Transform } = require("stream"); let n = 0;
    process.stdin.pipe(new Transform({ transform(d, _, done) { n += d.length; done() }, flush(done) { done(null, n + "\\n") } })).pipe(process.stdout)`,
  beforeExit: `let s = 0; ${LINES}.on("line", (l) => s += +l);
    process.once("beforeExit", () => setTimeout(() => console.log(s), 1))`,
  "a local file if there is one": `const fs = require("fs"), local = require("path").resolve(__dirname, "input.txt");
    let text; try { text = fs.readFileSync(local, "utf8") } catch (e) { if (e.code === "ENOENT") text = fs.readFileSync(0, "utf8") }
    console.log(fs.existsSync(local), fs.fstatSync(0).size, text${SUM})`,
  "a module": `import fs, { readFileSync as read } from "node:fs"
    import * as os from "os"; import { createRequire } from "module"; import { fileURLToPath } from "url";
    const require = createRequire(import.meta.url), { default: path, join } = await import("path");
    export const one = 1; export function main() { return read(0, "utf8")${SUM} }
    export { one as uno }; export default (main)
    if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(main() + os.EOL, require("fs") === fs, join === path.join)`,
  "what TypeScript emits": `"use strict"; Object.defineProperty(exports, "__esModule", { value: true });
    const star = (m) => Object.fromEntries(Object.getOwnPropertyNames(m).map((k) => [k, m[k]]));
    console.log(star(require("fs")).readFileSync(0, "utf8")${SUM})`,
};

const finishing = {
  "values as console.log formats them": `console.log(1n, "a", [1, "b"], -0, new Map([[1, {}]]), Buffer.from("é"))`,
  "the rest of console": `console.group("a"); console.count(); console.groupEnd(); console.dir({ a: { b: 1 } }, { depth: 0 });
    new console.Console(process.stdout).log("%d%%", 5); console.assert(false); console.time()`,
  "console.timeEnd, which prints": `const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = (text) => write(text.replace(/[\\d.]+/, "")); console.time("t"); console.timeEnd("t")`,
  "all of assert": `const assert = require("assert"); assert.deepStrictEqual([new Set([1])], [new Set([1])]);
    assert.notEqual(1, 2); assert.throws(() => assert.fail()); assert.match("a", /a/); require("assert/strict").equal(1, 1);
    console.log(require("util").isDeepStrictEqual([1], [2]))`,
  "the order of callbacks": `const say = (n) => () => console.log(n); setTimeout(say(6), 500); setImmediate(say(5));
    Promise.resolve().then(() => process.nextTick(say(4))); queueMicrotask(say(3)); process.nextTick(say(2)); say(1)()`,
  "polling for a timer": `let done; require("timers/promises").setTimeout(2).then(() => done = true);
    (function poll() { done ? console.log("done") : setImmediate(poll) })()`,
  "the main module": `#!/usr/bin/env node\n"use strict"; const process = require("process");
    if (require.main === module && !module.parent) setTimeout(() => console.log(42), 5)`,
  "names that a worker or CommonJS has": `name = 40; self = 2; console.log(name + self)`,
  "a constant named module": "const module = 1e9 + 7; console.log(module)",
  "an exit inside try": `for (;;) try { console.log(42); process.exit(0) } catch { console.error("caught") }`,
  "a handler for uncaught errors": `process.on("uncaughtException", (e) => console.log(e.message)); throw Error("x")`,
  "writing in other ways": `const fs = require("fs"); process.stdout.cork(); process.stdout.write("61", "hex"); process.stdout.uncork();
    fs.writeFileSync(1, new Uint8Array([98])); fs.createWriteStream("", { fd: 1 }).end("c\\n")`,
  "Buffer's undocumented functions": `const b = Buffer.alloc(4); console.log(b.latin1Write("ab", 1), b.utf8Slice(1, 3))`,
  "modules imported and not used": `const { spawn } = require("child_process"), net = require("net"), { watch } = require("fs");
    require("v8").setFlagsFromString("--stack-size=900"); console.log(1)`,
  "a recursion 3,000 deep": "const f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f(3000))",
};

/** Each fails on its second line. */
const unjudgeable = {
  "a module that the page lacks": [
    `const vm = require("vm");\nvm.runInThisContext("1")`,
    /vm.runInThisContext/,
  ],
  "a function that the page lacks, inside try": [
    `try {\nrequire("os").cpus() } catch {}`,
    /os.cpus/,
  ],
  "a thread with a larger stack": [
    `const { Worker, isMainThread } = require("worker_threads");\nif (isMainThread) new Worker(__filename, { resourceLimits: { stackSizeMb: 64 } })`,
    /worker_threads.Worker/,
  ],
  "a file of its own": [`\nrequire("fs").writeFileSync("debug.txt", "1")`, /debug.txt/],
  "a recursion that only Node has room for": [
    "try {\nconst f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f(10000)) } catch { console.log(-1) }",
    /endless recursion looks the same/,
  ],
};

const crashing = {
  "a failed assertion": [`\nrequire("assert").deepEqual([1], [2])`, /AssertionError/],
  "an error in an async function": [
    "async function main() {\nawait 0; null.x }\nmain()",
    /TypeError/,
  ],
  "an error in a timer": ["setTimeout(() => {\nmissing })", /ReferenceError/],
  "an error in a line's handler": [`${LINES}.on("line", () => {\nBigInt(0.5) })`, /RangeError/],
  "writing a number": ["\nprocess.stdout.write(5)", /must be of type string/],
  "reading a local file": [`\nrequire("fs").readFileSync("input.txt")`, /ENOENT/],
  "a misspelt module": [`\nrequire("fss")`, /Cannot find module 'fss'/],
  "a misspelt function": [`\nrequire("fs").readFileSynk(0)`, /not a function/],
  "a browser's prompt": ["\nprompt()", /ReferenceError/],
};

const failing = (expect, rows) =>
  Object.entries(rows).map(([name, [source, message]]) => {
    return { name, source, input: SMALL, expect, message, line: 2 };
  });

export const habits = [
  ...Object.entries(readers).map(([name, source]) => ({ name, source, inputs: [SMALL, LARGE] })),
  ...Object.entries(finishing).map(([name, source]) => ({ name, source })),
  ...failing("unjudgeable", unjudgeable),
  ...failing("crashed", crashing),
  {
    name: "lines that end in CRLF, or not at all",
    source: `${LINES}.on("line", (l) => l.length > 1 && console.log(JSON.stringify(l)))`,
    inputs: [
      "ab\r\n\r\néé\r\ncd",
      `${"x\n".repeat(32_766)}abc\r\nde`,
      `${"x\n".repeat(32_767)}aé\n`,
    ],
  },
  {
    name: "a judge's package",
    source: `require("lodash").sum([])`,
    expect: "unjudgeable",
    native: false,
  },
  { name: "an exit code", source: "process.exitCode = 4", expect: "crashed", message: /code 4/ },
  {
    name: "a thrown string",
    source: "throw 'text'",
    expect: "crashed",
    message: /Uncaught 'text'/,
  },
  { name: "an await that never ends", source: "await new Promise(() => {})", expect: "crashed" },
];
