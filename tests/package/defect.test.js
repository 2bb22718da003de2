import assert from "node:assert/strict";
import { test } from "node:test";
import { describeDefect } from "workings";

const POND = "1\n2\n10\n7 3\n";
const STRAY = { kind: "array-index", values: ["8", "8"] };

test("a defect's sentence takes its values as text", () => {
  const said = (kind, ...values) => describeDefect("ecosystem", POND, "", { kind, values }).message;
  assert.equal(said("product", "7", "-9", "int"), "7 × (-9) doesn't fit in an int.");
  assert.equal(said("conversion", "1e+30", "long long"), "1e+30 doesn't fit in a long long.");
  assert.equal(said("unset", "{}"), "The variable {} is used before it has a value.");
  assert.throws(() => said("gremlin"), RangeError);
  assert.throws(() => describeDefect("ecosystem", POND, "", null), TypeError);
});

test("a defect is a second fault only once a wrong value has been printed", () => {
  const isSecond = (output, printed) =>
    describeDefect("ecosystem", POND, output, { ...STRAY, printed }).isSecond;
  assert.equal(isSecond("Data Set 1:\n2\n3\n", "Data Set 1:\n2\n"), true);
  assert.equal(isSecond("Data Set 1:\n2\n3\n", "Data Set 1:\n"), false);
  assert.equal(isSecond("Data Set 1:\n1\n4\n", "Data Set 1:\n1\n"), false);
  // The defect may be why the output ends early.
  assert.equal(isSecond("Data Set 1:\n1\n", "Data Set 1:\n1\n"), false);
});
