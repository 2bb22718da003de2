// Building on a machine that is set up differently from this one.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import semver from "semver";
import { nodeComplaint } from "../../xtask/node-version.js";
import { ROOT } from "../../xtask/shell.js";
import { newProject, run } from "./workspace.js";

const locked = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages;

/** Calls one of xtask's functions in a process of its own, and returns what that prints. */
function call(module, code, folder, env) {
  const url = new URL(`../../xtask/${module}`, import.meta.url);
  const program = `import * as xtask from ${JSON.stringify(url)}; ${code}`;
  writeFileSync(join(folder, "call.js"), program);
  return run(["node", "call.js"], folder, env);
}

test("the versions of Node that may build are those that Vite runs on", () => {
  for (let major = 18; major <= 30; major++) {
    for (let minor = 0; minor <= 30; minor++) {
      const version = `${major}.${minor}.0`;
      const runsVite = semver.satisfies(version, locked["node_modules/vite"].engines.node);
      assert.equal(!nodeComplaint(version), runsVite, version);
    }
  }
});

test("an older Node is told so before anything is installed", () => {
  const pretend = join(newProject(), "pretend.cjs");
  writeFileSync(pretend, 'Object.defineProperty(process.versions, "node", { value: "20.18.0" });');
  assert.throws(
    () => run(["node", "--require", pretend, "xtask/run.js", "start"], ROOT),
    /failed:\nBuilding Workings needs Node 20\.19 .* This is 20\.18\.0\./,
  );
});

test("native code that an older Node left out is installed", () => {
  const folder = newProject();
  const { version } = locked["node_modules/rolldown"];
  const manifest = { type: "module", devDependencies: { rolldown: version } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  run(["npm", "install", "--omit=optional", "--no-audit", "--prefer-offline"], folder);
  const start = () =>
    run(["node", "--eval", 'import("rolldown").then((it) => console.log(it.VERSION))'], folder);
  assert.throws(start, /native binding/);
  call("setup.js", 'xtask.ensurePackages(".")', folder);
  assert.ok(start().includes(version));
});

test("the build is looked for where Cargo's configuration puts it", () => {
  const folder = newProject();
  const target = join(folder, "elsewhere");
  const env = { CARGO_TARGET_DIR: undefined, CARGO_BUILD_TARGET_DIR: target };
  assert.equal(call("cargo.js", "process.stdout.write(xtask.targetFolder())", folder, env), target);
});

test("arguments arrive as they are written on Windows too, where a shell would change them", () => {
  const words = ['say="it"', "two words", "a&b", "%PATH%"];
  const code = `
    Object.defineProperty(process, "platform", { value: "win32" });
    const echo = [process.execPath, "--print", "JSON.stringify(process.argv.slice(1))"];
    process.stdout.write(xtask.read([...echo, ...${JSON.stringify(words)}]));`;
  assert.deepEqual(JSON.parse(call("shell.js", code, newProject())), words);
});
