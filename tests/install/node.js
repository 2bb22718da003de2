import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { files, folder, installed, tarball } from "./tarball.js";
import { run, WORKING } from "./workspace.js";

const node = (...words) => run(["node", ...words], folder);
const tsc = (...words) => run(["tsc", "--strict", "--target", "es2022", ...words], folder);

test("the tarball holds the build and its papers, and brings in no other package", () => {
  const besideBuild = files.filter(
    (path) => !/^(dist\/|docs\/|README|src\/problems\/.*(\.md$|solutions))/.test(path),
  );
  assert.deepEqual(besideBuild.sort(), ["CHANGELOG.md", "LICENSE", "package.json"]);
  assert.deepEqual(installed, ["workings"]);
});

test("every link in the tarball's papers leads to a file that it holds", () => {
  const links = files
    .filter((path) => path.endsWith(".md"))
    .flatMap((path) => {
      const text = readFileSync(join(folder, "node_modules/workings", path), "utf8");
      const found = text.replace(/^```[\s\S]*?^```/gm, "").matchAll(/\]\((?!https?:|#)([^)#]+)/g);
      return Array.from(found, ([, target]) => posix.join(path, "..", target));
    });
  assert.ok(links.includes("docs/api.md"));
  assert.deepEqual(
    links.filter((target) => !files.includes(target)),
    [],
  );
});

test("Node imports it", () => assert.deepEqual(JSON.parse(node("import.js")), WORKING));

test("Node requires it, even a Node that can't require ES modules", () => {
  const flags = process.features.require_module ? ["--no-experimental-require-module"] : [];
  assert.deepEqual(JSON.parse(node(...flags, "require.cjs")), WORKING);
});

test("strict TypeScript compiles to both module kinds, with neither the DOM's types nor Node's", () => {
  copyFileSync(join(folder, "typed.ts"), join(folder, "typed.cts"));
  tsc("--module", "node16", "--lib", "es2022", "--outDir", "typed", "typed.ts", "typed.cts");
  for (const file of ["./typed/typed.js", "./typed/typed.cjs"]) {
    const printed = node("--eval", `import("${file}").then((it) => console.log(it.summary))`);
    assert.equal(printed, "4 starve, 3 live, accepted\n");
  }
});

test("strict TypeScript resolves it as a bundler does, and takes the DOM's AbortSignal", () => {
  assert.equal(tsc("--module", "preserve", "--noEmit", "typed.ts", "signal.ts"), "");
});

test("publint has nothing to say", () => {
  assert.match(run(["publint", "run", "--strict", tarball], folder), /All good/);
});

/** attw's findings as data. Its printed layout changes with the width of the terminal. */
function attw(...options) {
  const words = [tarball, "--no-definitely-typed", "--format", "json", ...options];
  return JSON.parse(run(["attw", ...words], folder)).analysis;
}

test("attw finds the package's types right under every resolution", () => {
  assert.deepEqual(attw("--entrypoints", ".").problems, []);
});

test("attw finds the player's types right wherever it is imported as an ES module", () => {
  const { entrypoints, problems } = attw("--profile", "esm-only");
  assert.ok(entrypoints["./player"].hasTypes);
  const besideRequire = problems.filter(({ kind }) => kind !== "CJSResolvesToESM");
  assert.deepEqual(besideRequire, []);
});
