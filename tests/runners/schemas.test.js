// A schema must run the same mutants as compiling each alone does, or the search could lose one.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { mend } from "workings";

const SOURCE = `int putchar(int);
int main() {
  int sum = 1 + 2;
  for (unsigned char i = 0; i < 3; i++) {
    double half = 0.5 * i;
    if (half > 0) sum += i;
    putchar('A' + sum);
  }
}`;

const folder = mkdtempSync(join(tmpdir(), "workings-schemas-"));
after(() => rmSync(folder, { recursive: true }));

/** The outputs of all the mutants that end. */
async function outputs(hasSchemas) {
  const seen = new Set();
  const gcc = (name) => (source) => {
    const flags = ["-xc", "-", "-w", "-ftrivial-auto-var-init=zero", "-o", join(folder, name)];
    const { status, stderr } = spawnSync("gcc", flags, { input: source, encoding: "utf8" });
    if (status !== 0) return [...stderr.matchAll(/:(\d+):\d+: error/g)].map((it) => Number(it[1]));
    return (_, { environment = [] }) => {
      const options = { encoding: "utf8", maxBuffer: 200 };
      const ran = spawnSync("env", [...environment, "timeout", "2", join(folder, name)], options);
      if (ran.status === 0 && ran.stdout.length < 200) seen.add(ran.stdout);
      return { ending: "finished", output: "", seconds: 0 };
    };
  };
  const options = { input: "1\n1\n5\n", language: "c", draft: hasSchemas ? gcc("all") : undefined };
  const { tried, untried } = await mend("ecosystem", SOURCE, gcc("one"), options);
  return { tried, untried, seen: [...seen].sort() };
}

test("a schema gives the outputs that its mutants give alone", async () => {
  const [together, alone] = [await outputs(true), await outputs(false)];
  assert.ok(alone.seen.length > 10);
  assert.deepEqual(together, alone);
});
