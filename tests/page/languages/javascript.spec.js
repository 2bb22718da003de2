import { crash, expect, expectEachToSum, success, test } from "../harness/test.js";

test("reads and prints in Node's usual ways", async ({ run }) => {
  const sum = String.raw`.trim().split("\n").reduce((a, b) => a + Number(b), 0)`;
  const reader = `require("readline").createInterface({ input: process.stdin, output: process.stdout })`;
  await expectEachToSum(run, "javascript", [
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

test("formats values as Node does, and keeps the ends of standard error", async ({ run }) => {
  expect(
    await run("javascript", `console.log(1n, "a", [1, "b"], -0); console.error("%d é", 5)`),
  ).toEqual(success("1n a [ 1, 'b' ] -0\n", "5 é\n"));
  const { stderr } = await run("javascript", "for (let i = 0; i <= 99999; i++) console.error(i)");
  expect(stderr).toMatch(/^0\n1\n.*….*\n99999\n$/s);
  expect(stderr.length).toBeLessThan(5000);
});

test("reports each kind of crash", async ({ run }) => {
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
    expect.soft(await run("javascript", source), source).toMatchObject(crash(message, line));
  }
});

test("leaves nothing to the next run", async ({ run }) => {
  const probe = "console.log(typeof seen, [].last, Math.max(1, 2), [...[1, 2]].join(), {}.x)";
  for (const mess of [
    "seen = 1; Array.prototype.last = 1; Math.max = Math.min; Object.prototype.x = 1",
    "delete Array.prototype[Symbol.iterator]; JSON = null; console.log = null",
    "setInterval(() => { seen = 1 }, 1); process.exit()",
    "Object.defineProperty(Array.prototype, 'last', { value: 1 })",
  ]) {
    expect((await run("javascript", mess)).ending, mess).toBe("finished");
    expect(await run("javascript", probe), mess).toEqual(
      success("undefined undefined 2 1,2 undefined\n"),
    );
  }
});
