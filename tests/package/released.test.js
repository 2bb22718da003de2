// Holds the package to what release 6a51219 gave. The lists were written by that release.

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

test("every released option is taken, and every released field is given with its type", async () => {
  const given = new Set(fieldsOf(await callEverything(workings), ""));
  assert.deepEqual(
    released.fields.filter((field) => !given.has(field)),
    [],
  );
});
