// What the diagnosis makes of students' programs in six languages. The package's tests have one
// program for each listed misreading, and these were written without that list.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { runInNewContext } from "node:vm";
import { diagnose } from "workings";
import { mistakes, wholePrograms } from "../students/index.js";

const cwd = mkdtempSync(join(tmpdir(), "workings-students-"));
after(() => rmSync(cwd, { recursive: true }));

// A version manager's launcher would take longer than the programs do.
const python = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"]);

/** For each extension, the command that runs `Main`, and the one that compiles it first. */
const COMMANDS = {
  c: [["./main"], "gcc -w -O1 -o main"],
  cpp: [["./main"], "g++ -w -o main"],
  rs: [["./main"], "rustc -Cdebug-assertions=off -o main"],
  java: [["java", "-XX:TieredStopAtLevel=1", "Main"], "javac"],
  py: [[String(python), "-S", "Main.py"]],
};

// No run reports its time, so a busy machine gets as many runs as an idle one.
function asProcess(extension, source) {
  const [[command, ...args], compiler] = COMMANDS[extension];
  writeFileSync(join(cwd, `Main.${extension}`), source);
  if (compiler) execFileSync("sh", ["-c", `${compiler} Main.${extension}`], { cwd });
  return (input) => {
    const { status, stdout } = spawnSync(command, args, { cwd, input, encoding: "utf8" });
    return { ending: status === 0 ? "finished" : "crashed", output: stdout };
  };
}

const inThisProcess = (source) => (input) => {
  let output = "";
  const log = (text) => {
    output += `${text}\n`;
  };
  runInNewContext(source, { require: () => ({ readFileSync: () => input }), console: { log } });
  return output;
};

const labelled = [...mistakes, ...wholePrograms].filter(({ diagnosis }) => diagnosis);
for (const { program, problem, extension, source, mistake, input, diagnosis } of labelled) {
  test(`${program}: ${mistake}`, async () => {
    const solution = extension === "js" ? inThisProcess(source) : asProcess(extension, source);
    assert.equal((await diagnose(problem, solution, { input }))?.id, diagnosis);
  });
}
