// The build that is judged has to be about as quick as a judge's. The benchmark times it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "../../www/runners/cpp/build.js";
import "./harness.js";
import { BITS } from "./modes.js";

async function checksForNull(body) {
  const source = `${BITS}int n, *pointer; vector<vector<int>> d;\nint main() { cin >> n; ${body} }`;
  const { executable } = await compile(source, "cpp");
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(executable.binary));
  return imports.some(({ name }) => name.includes("type_mismatch"));
}

test("a pointer is checked for null, and a vector's element is not", async () => {
  assert.equal(await checksForNull("return *pointer;"), true);
  const loop = "for (int i = 0; i < n; i++) d[i][n] = min(d[i][n], d[n][i]);";
  assert.equal(await checksForNull(loop), false);
});
