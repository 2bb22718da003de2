// A short visit in Firefox. Playwright drives only its own build of that, so Puppeteer drives here.

import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { overview, solve, trace } from "workings";
import { installedFirefox } from "../../xtask/browser.js";
import { programs, sample } from "./programs.js";
import { copiedBy, recordNotices, startServer } from "./visitor.js";

const PATIENT = { timeout: 400_000 };

const test = base.extend({
  firefox: [
    async ({ browserName: _ }, use) => {
      const server = await startServer();
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: installedFirefox(),
        timeout: 120_000,
        extraPrefsFirefox: { "dom.events.testing.asyncClipboard": true },
      });
      await use({ browser, url: server.url });
      await Promise.all([browser.close(), server.close()]);
    },
    { scope: "worker", timeout: 180_000 },
  ],

  async tab({ firefox }, use) {
    test.setTimeout(600_000);
    const tab = await firefox.browser.newPage();
    const errors = [];
    tab.on("pageerror", (error) => errors.push(error.message));
    await tab.setViewport({ width: 1280, height: 800 });
    await tab.evaluateOnNewDocument(recordNotices);
    await tab.goto(firefox.url);
    await use(tab);
    await tab.close();
    // Pyodide tries this import on purpose, and Firefox reports it although it is caught.
    expect(errors.filter((it) => !it.includes("at data:text/javascript,"))).toEqual([]);
  },
});

const press = (tab, name) => tab.locator(`button::-p-text(${name})`).click();

/** Polls the value or the text of the first element that matches. */
const shown = (tab, selector, options) =>
  expect.poll(
    () => tab.$eval(selector, (it) => it.value ?? it.textContent).catch(() => ""),
    options,
  );

async function paste(tab, selector, text) {
  await tab.locator(selector).click();
  await tab.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await tab.keyboard.down(modifier);
  await tab.keyboard.press("a");
  await tab.keyboard.press("v");
  await tab.keyboard.up(modifier);
}

test("Firefox solves, steps and shares", { tag: "@release" }, async ({ tab, firefox }) => {
  const { steps } = trace("ecosystem", sample.input);
  const sentence = "workings-player >>> .sentence";
  await paste(tab, "#input", sample.input);
  await shown(tab, "#output").toBe(solve("ecosystem", sample.input));
  const { summary } = overview("ecosystem", sample.input);
  await shown(tab, "workings-player >>> .summary").toContain(summary);
  await tab.locator("workings-player >>> [aria-label='Forward']").click();
  await shown(tab, sentence).toContain(steps[1].text);

  const link = await copiedBy(tab, () => press(tab, "Share"));
  expect(link).toContain("#v2.");
  const stranger = await firefox.browser.createBrowserContext();
  const other = await stranger.newPage();
  await other.goto(link);
  await shown(other, "#input").toBe(sample.input);
  await shown(other, sentence).toContain(steps[1].text);
  await stranger.close();
});

for (const [id, { wrong }] of Object.entries(programs)) {
  test(`Firefox hunts a wrong solution in ${id}`, { tag: "@release" }, async ({ tab }) => {
    await press(tab, "Test my solution");
    await tab.locator("#language").fill(id);
    await paste(tab, ".cm-content", wrong.source);
    await press(tab, "Find a failing input");
    await shown(tab, ".result .verdict", PATIENT).not.toBe("");
    await shown(tab, ".result .verdict").toContain("Wrong answer");
    await shown(tab, ".listings pre").toMatch(/^1\n2\n\d\n\d \d\n$/);
  });
}
