// What GCC makes of a program. Compiling is slow, so each run is kept under target/, by a hash of
// the compiler's version and of all that goes into the run.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileNatively } from "../page/habits/native.js";

const KEPT = fileURLToPath(new URL("../../target/gcc-runs", import.meta.url));
const TOOLING = [
  execFileSync("g++", ["--version"], { encoding: "utf8" }),
  compileNatively.toString(),
];

const scratch = mkdtempSync(join(tmpdir(), "workings-gcc-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** GCC takes a precompiled header in place of the plain one wherever the flags allow it. */
function precompileHeader() {
  const folder = join(scratch, "bits");
  if (existsSync(folder)) return;
  mkdirSync(folder);
  writeFileSync(join(folder, "stdc++.h"), "#include_next <bits/stdc++.h>\n");
  const flags = ["-O2", "-w", "-DONLINE_JUDGE", "-std=gnu++20", "-xc++-header", "stdc++.h"];
  execFileSync("g++", flags, { cwd: folder });
}

/** By source and flags, for the rows that share them. */
const builds = new Map();

/** Gives a function from an input and a time limit to an ending and an output. */
export function withGcc(id, source, flags = []) {
  const build = JSON.stringify([id, source, flags]);
  return (input, timeLimitMs = 120_000) => {
    const key = JSON.stringify([TOOLING, build, input, timeLimitMs]);
    const file = join(KEPT, createHash("sha256").update(key).digest("hex"));
    if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
    if (source.includes("bits/stdc++.h")) precompileHeader();
    if (!builds.has(build)) {
      const folder = mkdtempSync(join(scratch, id));
      builds.set(build, compileNatively(id, source, folder, [`-I${scratch}`, ...flags]));
    }
    const result = builds.get(build)(input, timeLimitMs);
    mkdirSync(KEPT, { recursive: true });
    writeFileSync(file, JSON.stringify(result));
    return result;
  };
}
