// Holds the package to what release 9e6cf60 gave: names and types, but no wording or points.
// That release wrote the lists.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as workings from "workings";
import { callEverything, fieldsOf } from "./released-calls.js";

const released = JSON.parse(readFileSync(new URL("released-fields.json", import.meta.url)));

test("every released export is still there", () => {
  assert.deepEqual(
    released.exports.filter((name) => !(name in workings)),
    [],
  );
});

test("every released type is still declared", () => {
  const declarations = readFileSync(new URL("../../dist/index.d.ts", import.meta.url), "utf8");
  assert.deepEqual(
    released.types.filter((name) => !new RegExp(`^export type ${name}\\b`, "m").test(declarations)),
    [],
  );
});

test("every released option is taken, and every released field is given with its type", async () => {
  const given = new Set(fieldsOf(await callEverything(workings), ""));
  assert.deepEqual(
    released.fields.filter((field) => !given.has(field)),
    [],
  );
});
