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

test("it can be built without the model solutions", { tag: "@release" }, async () => {
  const [words] = /The scarcest prey decides.*/.exec(
    await textOf(ROOT, "src/problems/ecosystem/solutions/solution.py"),
  );
  const holdsThem = async (site) => {
    const names = await readdir(join(site, "assets"));
    const texts = await Promise.all(names.map((name) => textOf(site, "assets", name)));
    return texts.some((text) => text.includes(words));
  };
  expect([await holdsThem(BUILT), await holdsThem(await nextRelease())]).toEqual([true, false]);
});

test("it can be built without C++", { tag: "@release" }, async ({ page }) => {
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
