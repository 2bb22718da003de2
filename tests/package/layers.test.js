// The imports of `js` and `www` point one way. An import of types counts as much as any other.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

/** Within each of these, a folder may use only those before it, and none of the loose files. */
const LAYERS = {
  ".": ["src", "js", "xtask", "www"],
  www: ["runners", "app"],
  "www/app": [
    ...["text", "engine", "state", "widgets", "boxes"],
    ...["offline", "statement", "solution", "panels", "styles"],
  ],
};
const NOT_SOURCE = ["node_modules", "dist", "generated"];
const RELATIVE_IMPORT = /(?:from|import)\s*\(?"(\.[^"?]*)/g;

const root = new URL("../../", import.meta.url);

/** Every `[file, what it imports]` under a folder. */
function importsIn(folder) {
  return readdirSync(new URL(folder, root), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return NOT_SOURCE.includes(entry.name) ? [] : importsIn(path);
    if (!/\.[jt]s$/.test(path)) return [];
    const found = readFileSync(new URL(path, root), "utf8").matchAll(RELATIVE_IMPORT);
    return [...found].map(([, target]) => [path, posix.join(folder, target)]);
  });
}

/** The innermost folder that holds both ends of an import, and its two entries that they are in. */
function crossing([file, target]) {
  const [from, to] = [file.split("/"), target.split("/")];
  const depth = from.findIndex((name, at) => name !== to[at]);
  return { folder: from.slice(0, depth).join("/") || ".", from: from[depth], to: to[depth] };
}

/** The imports that point up the layers, or that lead out of a folder and round into it again. */
function faults(imports) {
  const crossings = imports.map(crossing);
  const reachable = (folder, start) => {
    const reached = new Set([start]);
    for (const entry of reached) {
      for (const it of crossings) if (it.folder === folder && it.from === entry) reached.add(it.to);
    }
    return reached;
  };
  const isFault = ({ folder, from, to }) => {
    if (from.includes(".")) return false;
    const layers = LAYERS[folder];
    if (!layers) return reachable(folder, to).has(from);
    return !layers.slice(0, Math.max(0, layers.indexOf(from))).includes(to);
  };
  return imports.filter((_, at) => isFault(crossings[at])).map((ends) => ends.join(" → "));
}

test("no folder of js or www imports one that imports it", () => {
  const imports = [...importsIn("js"), ...importsIn("www")];
  assert(
    imports.some(([file, target]) => file === "www/app/main.js" && target === "www/app/app.js"),
  );
  assert.deepEqual(faults(imports), []);
});

test("an import that points up, or round in a circle, is noticed", () => {
  const count = (...imports) => faults(imports).length;
  assert.equal(count(["www/app/state/a.js", "www/app/engine/b.js"]), 0);
  assert.equal(count(["www/app/engine/b.js", "www/app/state/a.js"]), 1);
  assert.equal(count(["www/app/panels/a.js", "www/app/app.js"]), 1);
  assert.equal(count(["www/app/unlisted/a.js", "www/app/text/b.js"]), 1);
  assert.equal(count(["www/runners/a.js", "www/app/text/b.js"]), 1);
  assert.equal(count(["js/player/a.js", "www/app/text/b.js"]), 1);
  assert.equal(count(["js/player/a.js", "js/index.js"]), 0);
  assert.equal(count(["js/player/a.js", "js/index.js"], ["js/index.js", "js/player/b.js"]), 1);
});
