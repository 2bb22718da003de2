// Installs from a git URL, which builds the product from nothing but its committed files.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { targetFolder } from "../../xtask/cargo.js";
import { ROOT } from "../../xtask/shell.js";
import { install, newProject, run, WORKING } from "./workspace.js";

const TARGET = targetFolder();

/** Commits the files as they are now to a repository of their own, and returns its URL. */
function snapshot() {
  // Always the same place, since Cargo keeps a copy of every repository that it has seen.
  const repository = join(TARGET, "snapshot.git");
  run(["git", "init", "--bare", repository], ROOT);
  const settings = ["user.name=Tests", "user.email=tests@example.com", "commit.gpgSign=false"];
  const git = ["git", ...settings.flatMap((setting) => ["-c", setting])];
  const places = { GIT_DIR: repository, GIT_WORK_TREE: ROOT };
  run([...git, "add", "--all"], ROOT, places);
  run([...git, "commit", "--allow-empty", "--message=Snapshot"], ROOT, places);
  return pathToFileURL(repository).href;
}

/**
 * Copies what the checkout has compiled of other people's crates, which saves minutes. In a shared
 * folder Cargo would take the checkout's build of this crate for the clone's.
 */
function targetWithDependencies() {
  const folder = join(newProject(), "target");
  const filter = (path) =>
    !/workings|incremental|release|snapshot|sites|python|mypy|bench|-runs|-logs/.test(
      relative(TARGET, path),
    );
  cpSync(TARGET, folder, { recursive: true, preserveTimestamps: true, filter });
  return folder;
}

const url = snapshot();
const CARGO_TARGET_DIR = targetWithDependencies();

test("npm install from git builds the package, without the page's compilers", () => {
  const folder = newProject();
  const logs = join(folder, "logs");
  install(`git+${url}`, folder, { CARGO_TARGET_DIR, npm_config_logs_dir: logs });
  for (const program of ["import.js", "require.cjs"]) {
    assert.deepEqual(JSON.parse(run(["node", program], folder)), WORKING);
  }

  // The npm that builds the clone logs here too, naming each package that it installs.
  const logged = readdirSync(logs).map((name) => readFileSync(join(logs, name), "utf8"));
  const installed = (name) => logged.some((log) => log.includes(name));
  assert.deepEqual(["binaryen", "pyodide", "@yowasp/clang"].filter(installed), ["binaryen"]);
});

test("cargo install --git gives the command", () => {
  const folder = newProject();
  const flags = ["--git", url, "--locked", "--profile=test", "--root", folder];
  run(["cargo", "install", ...flags], folder, { CARGO_TARGET_DIR });
  writeFileSync(join(folder, "table.in"), "1\nP1P2Totals\nZoë12315\nTP12315\n");
  const command = [join(folder, "bin", "workings"), "solve", "report", "table.in"];
  assert.equal(run(command, folder), WORKING.output);
});
