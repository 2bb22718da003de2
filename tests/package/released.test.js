// Holds the package to what release 9e6cf60 gave: names and types, but no wording or points.
// That release wrote the lists.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as workings from "workings";
import { callEverything, fieldsOf } from "./released-calls.js";

const released = JSON.parse(readFileSync(new URL("released-fields.json", import.meta.url)));

test("every released export is still there", () => {
  assert.deepEqual(
    released.exports.filter((name) => !(name in workings)),
    [],
  );
});

test("every released type can still be imported", (context) => {
  const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
  const cwd = mkdtempSync(join(tmpdir(), "workings-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const entry = JSON.stringify(pathOf("dist/index.js"));
  writeFileSync(join(cwd, "types.ts"), `import type { ${released.types} } from ${entry};`);
  const tsc = [pathOf("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "types.ts"];
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd, encoding: "utf8" });
  assert.deepEqual([status, stdout], [0, ""]);
});

test("every released option is taken, and every released field is given with its type", async () => {
  const given = new Set(fieldsOf(await callEverything(workings), ""));
  assert.deepEqual(
    released.fields.filter((field) => !given.has(field)),
    [],
  );
});
