// Formatters, linters and type checkers. Types are checked in the source, and not in the tests.

import { dirname, join, resolve } from "node:path";
import { MODULES } from "./modules.js";
import { buildPackage } from "./package.js";
import { ensureProgram, ensureRuntimes } from "./setup.js";
import { putFirstOnPath, read, run, show } from "./shell.js";
import { whenChanged } from "./stamps.js";

const PYTHON_TOOLS = "target/python-tools";

export async function lint() {
  // The page's types come from the built package and from the runtimes' packages.
  await buildPackage();
  ensureRuntimes({ cpp: true });
  const strictly = ["--", "-D", "warnings"];
  show(["cargo", "fmt", "--all", "--check"]);
  show(["cargo", "clippy", "--locked", "--workspace", "--all-targets", ...strictly]);
  for (const module of Object.values(MODULES)) {
    show(["cargo", "clippy", "--locked", ...module, ...strictly]);
  }
  show(["biome", "ci", "--error-on-warnings"]);
  show(["tsc"]);
  // A service worker's types clash with a page's.
  show(["tsc", "--project", "www/app/offline"]);

  await ensurePythonTools();
  show(["ruff", "format", "--check"]);
  show(["ruff", "check"]);
  // One folder at a time, since every problem has a module named `solution`.
  for (const folder of pythonFolders()) {
    // The page's runner is written for Pyodide's Python.
    const version = folder.startsWith("www") ? ["--python-version", "3.14"] : [];
    show(["mypy", "--strict", ...version, "--cache-dir", "target/mypy", folder]);
  }
}

/** The folders that hold Python source. A starter is left for the learner to finish and type. */
function pythonFolders() {
  const patterns = ["src/*.py", "www/*.py", ":!*/starters/*"];
  const files = read([
    "git",
    "ls-files",
    "--cached",
    "--others",
    "--exclude-standard",
    ...patterns,
  ]);
  return new Set(files.trim().split("\n").map(dirname));
}

async function ensurePythonTools() {
  ensureProgram("python3", "the Python runner's linters need it");
  putFirstOnPath(resolve(join(PYTHON_TOOLS, process.platform === "win32" ? "Scripts" : "bin")));
  const linters = ["ruff==0.17.8", "mypy==2.5.0"];
  const step = { name: "linters", reads: [], writes: [PYTHON_TOOLS], options: linters };
  await whenChanged(step, async () => {
    run(["python3", "-m", "venv", PYTHON_TOOLS]);
    run(["pip", "install", "--quiet", ...linters]);
  });
}
