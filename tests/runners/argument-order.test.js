import assert from "node:assert/strict";
import { test } from "node:test";
import { callThatReadsTwice } from "../../www/runners/cpp/argument-order.js";
import { tokenize } from "../../www/runners/cpp/tokens.js";

const lineOfCall = (reader) =>
  callThatReadsTwice(tokenize(`${reader}\nint n = f(rd(), rd());`))?.line;

test("a function with a trailing return type can be one that reads", () => {
  assert.equal(lineOfCall("auto rd() -> int { return getchar(); }"), 2);
  assert.equal(lineOfCall("auto rd = []() -> int { return getchar(); };"), 2);
  assert.equal(lineOfCall("auto rd() -> int { return 1; }"), undefined);
});
