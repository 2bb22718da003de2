// A visitor's move from one release to the next.

import { expect } from "@playwright/test";
import { BUILT, firstWorkerFor } from "./host.js";
import {
  expectKept,
  filesOf,
  firstVisit,
  frontPage,
  isNextRelease,
  kept,
  loseHost,
  runStarter,
  test,
  update,
} from "./test.js";

test.describe.configure({ timeout: 300_000 });

test.describe("across releases", { tag: "@release" }, () => {
  for (const cacheControl of ["max-age=3600", "no-cache"]) {
    test(`a release from a ${cacheControl} host works offline, and the one before is dropped`, async ({
      visitor,
      host,
      nextRelease,
    }) => {
      host.cacheControl = cacheControl;
      await firstVisit(visitor);
      await runStarter(visitor, "JavaScript");
      host.folder = nextRelease;
      await visitor.reload();
      await update(visitor);
      await expect(visitor.notices).toContainText("A newer version of this page is ready.");
      await loseHost(visitor, host);
      await visitor.reload();
      expect(await isNextRelease(visitor)).toBe(true);
      await runStarter(visitor, "JavaScript");
      const files = await filesOf(nextRelease);
      await expect.poll(async () => (await kept(visitor)).sort()).toEqual(files.sort());
    });
  }

  for (const [trouble, interfere] of Object.entries({
    "its editor is missing": (name) => (name.includes("panel") ? frontPage() : undefined),
    "its front page is the old one": (name) => (name === "index.html" ? frontPage() : undefined),
  })) {
    test(`a release is not taken while ${trouble}`, async ({ visitor, host, nextRelease }) => {
      await firstVisit(visitor);
      Object.assign(host, { folder: nextRelease, interfere });
      await update(visitor);
      await visitor.reload();
      expect(await isNextRelease(visitor)).toBe(false);
      host.interfere = () => {};
      await expect(async () => {
        await update(visitor);
        await visitor.reload();
        expect(await isNextRelease(visitor)).toBe(true);
      }).toPass();
    });
  }

  test("a tab in use keeps its own release's files when another tab takes the next", async ({
    visitor,
    host,
    nextRelease,
  }) => {
    await firstVisit(visitor);
    await visitor.button("Forward").click();
    await expectKept(visitor, BUILT);
    host.folder = nextRelease;
    const other = await visitor.secondWindow();
    await update(other);
    await other.reload();
    expect(await isNextRelease(other)).toBe(true);
    await loseHost(visitor, host, 404);
    await runStarter(visitor, "JavaScript");
    expect(await isNextRelease(visitor)).toBe(false);
  });

  test("a tab left untouched across a release moves to it when asked for the editor", async ({
    visitor,
    host,
    page,
    nextRelease,
  }) => {
    await firstVisit(visitor);
    host.folder = nextRelease;
    await page.getByRole("tab", { name: "Test my solution" }).click();
    await expect(visitor.editor).toBeVisible();
    expect(await isNextRelease(visitor)).toBe(true);
  });

  test("a visitor with the first release's worker moves over, and keeps what is sound", async ({
    visitor,
    host,
    nextRelease,
  }) => {
    const replies = { "sw.js": await firstWorkerFor(BUILT), python_stdlib: await frontPage() };
    host.interfere = (name) => replies[Object.keys(replies).find((it) => name.includes(it))];
    await firstVisit(visitor);
    await visitor.chooseLanguage("Python");
    await expect.poll(async () => (await kept(visitor)).join()).toContain("python_stdlib");
    await expect(visitor.notices).toContainText("Could not download Python");

    Object.assign(host, { folder: nextRelease, interfere: () => {}, asked: [] });
    await visitor.reload();
    await update(visitor);
    expect(host.asked.join()).not.toContain("pyodide.asm.wasm");
    await loseHost(visitor, host);
    await visitor.reload();
    expect(await isNextRelease(visitor)).toBe(true);
    await runStarter(visitor, "Python");
    const ofSite = async () =>
      (await kept(visitor)).filter((name) => !name.startsWith("runtimes/"));
    await expect
      .poll(async () => (await ofSite()).sort())
      .toEqual((await filesOf(nextRelease)).sort());
  });
});
