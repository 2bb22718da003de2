import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { alternatives, check, decidingStep, solve, trace, validate } from "workings";

const LIMIT = 128 * 2 ** 20;
const PACKED_WASM = /[A-Za-z0-9+/]{1000}/;
const TOO_LONG = {
  line: 1,
  column: 1,
  message: "Expected an input of at most 128 MiB, found a longer one.",
};

/** The text of a module and of all that it imports at once, by URL. */
function filesLoadedBy(url, files = new Map()) {
  if (files.has(url.href)) return files;
  const source = readFileSync(url, "utf8");
  files.set(url.href, source);
  for (const [, path] of source.matchAll(
    /(?:from|import|(?<!=>)require\()\s*["'](\.[^"']+)["']/g,
  )) {
    filesLoadedBy(new URL(path, url), files);
  }
  return files;
}

const ENTRIES = {
  import: new URL(import.meta.resolve("workings")),
  require: pathToFileURL(createRequire(import.meta.url).resolve("workings")),
};

for (const [way, entry] of Object.entries(ENTRIES)) {
  test(`one ${way} loads at most 170,000 bytes gzipped`, (context) => {
    const sources = [...filesLoadedBy(entry).values()];
    assert.ok(
      sources.some((source) => PACKED_WASM.test(source)),
      "the wasm is counted",
    );
    const bytes = sources.reduce((sum, source) => sum + gzipSync(source).length, 0);
    context.diagnostic(`${bytes} bytes in ${sources.length} files`);
    assert.ok(bytes <= 170_000, `${bytes} bytes`);
  });
}

test("every function refuses an input past 128 MiB", () => {
  const input = "0".padEnd(LIMIT + 1);
  const calls = [
    () => solve("report", input),
    () => trace("report", input),
    () => decidingStep("report", input, 1),
    () => alternatives("report", input),
    () => check("report", input, ""),
  ];
  for (const call of calls) assert.throws(call, { name: "InputError", ...TOO_LONG });
  assert.deepEqual(validate("report", input), [TOO_LONG]);
});

test("the limit is exact, and counts bytes of UTF-8", () => {
  const start = "1 1\u00a05";
  assert.equal(solve("ecosystem", start.padEnd(LIMIT - 1)), "Data Set 1:\n5\n");
  assert.throws(() => solve("ecosystem", start.padEnd(LIMIT)), TOO_LONG);
});

test("an output is not accepted on its first 128 MiB alone", () => {
  const output = `${"Data Set 1:\n5".padEnd(LIMIT + 1000)}7`;
  assert.equal(check("ecosystem", "1 1 5", output).verdict, "wrong-answer");
});
