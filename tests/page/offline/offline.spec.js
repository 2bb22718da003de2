// The offline copy, on a host that has trouble.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { BUILT } from "./host.js";
import { expectKept, firstVisit, frontPage, kept, loseHost, runStarter, test } from "./test.js";

test.describe.configure({ timeout: 300_000 });

test("the first visit is at most 235 KB gzipped, offline copy included", async ({
  visitor,
  host,
}) => {
  await firstVisit(visitor);
  expect(host.asked.join()).toContain("solver-worker");
  let bytes = 0;
  for (const name of new Set(host.asked)) {
    bytes += gzipSync(await readFile(join(BUILT, name))).length;
  }
  expect(bytes).toBeLessThanOrEqual(235_000);
});

for (const trouble of ["drop", 503, "hang"]) {
  test(`a host's ${trouble} goes unseen, also by parts that were never opened`, {
    tag: trouble === "drop" ? [] : ["@release"],
  }, async ({ visitor, host, page }) => {
    await firstVisit(visitor);
    await visitor.button("Forward").click();
    await expectKept(visitor, BUILT);
    await loseHost(visitor, host, trouble);
    await visitor.arrive("?from=mail");
    await visitor.type("1\n2\n5\n3 2\n");
    await expect(visitor.output).toHaveValue("Data Set 1:\n1\n2\n");
    await page.getByText("The problem, with hints").click();
    await expect(page.getByRole("article", { name: "Statement" })).toContainText("Data Set x:");
    await runStarter(visitor, "JavaScript");
  });
}

test("a bad reply for a compiler's file is not kept, and the right one is", {
  tag: "@languages",
}, async ({ visitor, host }) => {
  await firstVisit(visitor);
  host.interfere = (name) => (name.includes("pyodide.asm.wasm") ? frontPage() : undefined);
  await visitor.chooseLanguage("Python");
  await expect(visitor.notices).toContainText("Could not download Python");
  expect((await kept(visitor)).join()).not.toContain("pyodide.asm.wasm");
  host.interfere = () => {};
  await runStarter(visitor, "Python");
  await loseHost(visitor, host);
  await visitor.reload();
  await runStarter(visitor, "Python");
});

test("without a service worker, a bad reply is asked for again", { tag: "@languages" }, async ({
  visitor,
  host,
}) => {
  host.interfere = (name) => (/^sw\.js|pyodide\.mjs/.test(name) ? frontPage() : undefined);
  await visitor.arrive();
  await visitor.chooseLanguage("Python");
  await expect(visitor.notices).toContainText("Could not download Python");
  host.interfere = () => {};
  await runStarter(visitor, "Python");
});
