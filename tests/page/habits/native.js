// Runs a program the way a judge on 64-bit Linux does.

import { spawnSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const JUDGE_FLAGS = ["-O2", "-w", "-DONLINE_JUDGE", "-o", "main"];

/** `check` compiles the source, or only parses it. A later `-std` among the flags wins. */
const TOOLS = {
  c: { file: "main.c", check: ["gcc", "main.c", ...JUDGE_FLAGS, "-lm"], run: ["./main"] },
  cpp: {
    file: "main.cpp",
    check: ["g++", "main.cpp", ...JUDGE_FLAGS, "-std=gnu++20"],
    run: ["./main"],
  },
  python: {
    file: "main.py",
    check: ["python3", "-m", "py_compile", "main.py"],
    run: ["python3", "main.py"],
  },
  javascript: {
    file: "main.js",
    check: [process.execPath, "--check", "main.js"],
    run: [process.execPath, "main.js"],
  },
};

/**
 * Prepares `source` in the empty `folder`. Gives a function from an input and a time limit to an
 * ending and an output.
 */
export function compileNatively(id, source, folder, flags = []) {
  const { file, check, run } = TOOLS[id];
  const execute = ([command, ...args], options) => {
    // A judge has none of the settings that change how Node and Python print.
    const unset = { FORCE_COLOR: undefined, PYTHONUNBUFFERED: undefined };
    const env = { ...process.env, ...unset, ONLINE_JUDGE: "true" };
    const result = spawnSync(command, args, { cwd: folder, env, encoding: "utf8", ...options });
    if (result.error?.code === "ENOENT") throw result.error;
    return result;
  };
  writeFileSync(join(folder, file), source);
  const checked = execute([...check, ...flags]);
  return (input, timeout) => {
    if (checked.status !== 0) return { ending: "uncompilable", output: "", log: checked.stderr };
    // Standard input is a file, as on most judges.
    writeFileSync(join(folder, "stdin"), input);
    const stdin = openSync(join(folder, "stdin"));
    const result = execute(run, { stdio: [stdin, "pipe", "pipe"], timeout, maxBuffer: 2 ** 26 });
    closeSync(stdin);
    const failure = result.error?.code === "ETIMEDOUT" ? "timed-out" : "crashed";
    const ending = result.status === 0 ? "finished" : failure;
    return { ending, output: result.stdout, log: result.stderr };
  };
}
