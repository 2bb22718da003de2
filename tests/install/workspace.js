// A user's project in a temporary folder, from which nothing of the checkout can be imported.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { spawnable } from "../../xtask/shell.js";

/** What `project/use.js` returns when the package works. */
export const WORKING = {
  output: "P1 P2 Totals\nZoë 12 3 15\nTP 12 3 15\n",
  lastStep: "match",
  refusal: "InputError at 3:1",
  hunted: "wrong-answer",
  diagnosed: "same-heading",
  mendedLine: 1,
};

// npm scripts put the checkout's tools on the PATH, where they could hide a missing dependency.
const folders = process.env.PATH.split(delimiter);
const PATH = folders.filter((folder) => !folder.includes("node_modules")).join(delimiter);

/** Returns what a program prints, and throws all that it said if it fails. */
export function run(command, cwd, env = {}) {
  const { status, stdout, stderr, error } = spawnSync(...spawnable(command), {
    cwd,
    env: { ...process.env, PATH, ...env },
    encoding: "utf8",
  });
  if (status === 0) return stdout;
  throw new Error(`${command.join(" ")} failed:\n${error ?? stdout + stderr}`);
}

/** Copies `project/` to a folder that is removed when the tests end. */
export function newProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "workings-install-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  cpSync(new URL("project", import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }\n');
  return folder;
}

export const install = (source, folder, env) =>
  run(["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source], folder, env);
