// What the built site holds for those who host it.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "../../xtask/shell.js";
import { BUILT, Host } from "./offline/host.js";
import { nextRelease } from "./sites.js";
import { expect, test, Visitor } from "./visitor.js";

const textOf = (...path) => readFile(join(...path), "utf8");

test("it publishes the player's script, which the offline copy leaves out", async () => {
  expect(await textOf(BUILT, "player.js")).toBe(await textOf(ROOT, "dist/player.js"));
  expect(await textOf(BUILT, "sw.js")).not.toContain('"player.js"');
});

test("its notices name what is inside the compilers", async () => {
  const notices = await textOf(BUILT, "licenses.txt");
  for (const name of ["HACL*", "error-stack-parser", "nanotar"]) expect(notices).toContain(name);
});

test("it can be built without C++", async ({ page }) => {
  const host = Object.assign(new Host(), { folder: await nextRelease() });
  await host.start();
  try {
    expect(await readdir(join(host.folder, "runtimes"))).toEqual([
      expect.stringMatching(/^pyodide-/),
    ]);
    const visitor = new Visitor(page, host.url);
    await visitor.arrive();
    await visitor.chooseLanguage("JavaScript");
    await expect(page.getByRole("option", { name: "C++" })).toHaveJSProperty("disabled", true);
  } finally {
    host.close();
  }
});
