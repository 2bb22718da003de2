import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { nextRelease as builtNextRelease } from "../sites.js";
import { Visitor } from "../visitor.js";
import { BUILT, firstWorkerFor, Host } from "./host.js";

const test = base.extend({
  nextRelease: [
    async ({ browserName: _ }, use) => use(await builtNextRelease()),
    { scope: "worker", timeout: 300_000 },
  ],
  async host({ browserName: _ }, use) {
    const host = new Host();
    await host.start();
    await use(host);
    host.close();
  },
  visitor: ({ page, host }, use) => use(new Visitor(page, host.url)),
});

test.describe.configure({ timeout: 300_000 });

const frontPage = () => readFile(join(BUILT, "index.html"));
const isNextRelease = ({ page }) => page.evaluate(() => window.isNextRelease === true);

async function firstVisit(visitor) {
  await visitor.arrive();
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The names of the files in the offline copy. */
const kept = ({ page, url }) =>
  page.evaluate(async (home) => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
    return requests.map((request) => request.url.slice(home.length).replace(/\?.*/, ""));
  }, url);

/** The names of a release's files, without the compilers. */
async function filesOf(folder) {
  const worker = await readFile(join(folder, "sw.js"), "utf8");
  const { first, rest } = JSON.parse(worker.match(/= (.*);/)[1]);
  return [...first, ...rest].map(({ url }) => url);
}

async function expectKept(visitor, folder) {
  await expect.poll(() => kept(visitor)).toEqual(expect.arrayContaining(await filesOf(folder)));
}

/** Waits until the worker of the published release is in charge, or has given up. */
const update = ({ page }) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
  });

/** Also empties the browser's own cache, which would otherwise stand in for the offline copy. */
async function loseHost({ page }, host, trouble = "drop") {
  host.interfere = () => trouble;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function runStarter(visitor, language) {
  await visitor.chooseLanguage(language);
  await visitor.button("Run").click();
  await expect(visitor.verdict).toContainText("Wrong answer", { timeout: 120_000 });
}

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
  test(`a host's ${trouble} goes unseen, also by parts that were never opened`, async ({
    visitor,
    host,
    page,
  }) => {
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

test("a bad reply for a compiler's file is not kept, and the right one is", async ({
  visitor,
  host,
}) => {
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

test("without a service worker, a bad reply is asked for again", async ({ visitor, host }) => {
  host.interfere = (name) => (/^sw\.js|pyodide\.mjs/.test(name) ? frontPage() : undefined);
  await visitor.arrive();
  await visitor.chooseLanguage("Python");
  await expect(visitor.notices).toContainText("Could not download Python");
  host.interfere = () => {};
  await runStarter(visitor, "Python");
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
  const ofSite = async () => (await kept(visitor)).filter((name) => !name.startsWith("runtimes/"));
  await expect
    .poll(async () => (await ofSite()).sort())
    .toEqual((await filesOf(nextRelease)).sort());
});
