// What the tests of the offline copy share.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { stopExplaining } from "../explaining.js";
import { nextRelease as builtNextRelease } from "../sites.js";
import { Visitor } from "../visitor.js";
import { BUILT, Host } from "./host.js";

export const test = base.extend({
  serviceWorkers: "allow",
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

export const frontPage = () => readFile(join(BUILT, "index.html"));
export const isNextRelease = ({ page }) => page.evaluate(() => window.isNextRelease === true);

export async function firstVisit(visitor) {
  await visitor.arrive();
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The names of the files in the offline copy. */
export const kept = ({ page, url }) =>
  page.evaluate(async (home) => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(opened.map((cache) => cache.keys()))).flat();
    return requests.map((request) => request.url.slice(home.length).replace(/\?.*/, ""));
  }, url);

/** The names of a release's files, without the compilers. */
export async function filesOf(folder) {
  const worker = await readFile(join(folder, "sw.js"), "utf8");
  const { first, rest } = JSON.parse(worker.match(/= (.*);/)[1]);
  return [...first, ...rest].map(({ url }) => url);
}

export async function expectKept(visitor, folder) {
  await expect.poll(() => kept(visitor)).toEqual(expect.arrayContaining(await filesOf(folder)));
}

/** Waits until the worker of the published release is in charge, or has given up. */
export const update = ({ page }) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
  });

/** Also empties the browser's own cache, which would otherwise stand in for the offline copy. */
export async function loseHost({ page }, host, trouble = "drop") {
  host.interfere = () => trouble;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

export async function runStarter(visitor, language) {
  await visitor.chooseLanguage(language);
  await visitor.button("Run").click();
  await expect(visitor.verdict).toContainText("Wrong answer", { timeout: 120_000 });
  await stopExplaining(visitor.page);
}
