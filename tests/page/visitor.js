// What the tests of the built page share: a server, and a visitor who knows where things are.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { problems } from "workings";
import { servePage } from "../../xtask/page.js";

export { expect };

export const PROBLEMS = problems();

/** Serves the site under a sub-path, as a host may. */
export async function startServer() {
  const server = await servePage({ port: 0, base: "/some/folder/" });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  const overflow = () => document.documentElement.scrollWidth - innerWidth;
  expect(await page.evaluate(overflow)).toBeLessThanOrEqual(0);
}

/** Runs in the page, and keeps what its notices say, since some go away by themselves. */
export function recordNotices() {
  window.told = new Set();
  const note = () => window.told.add(document.querySelector(".notices")?.textContent);
  new MutationObserver(note).observe(document, {
    childList: true,
    characterData: true,
    subtree: true,
  });
}

/**
 * Gives the text that `press` copies, in a page of Playwright's or of Puppeteer's. It reads only
 * once the page has said "copied", because Firefox refuses a read that a write overtakes.
 */
export async function copiedBy(page, press) {
  const showing = () => page.evaluate(() => document.querySelector(".notices").textContent);
  await expect.poll(showing).not.toMatch(/copied/i);
  await page.evaluate(() => window.told.clear());
  await press();
  await expect.poll(() => page.evaluate(() => [...window.told].join())).toMatch(/copied/i);
  return page.evaluate(() => navigator.clipboard.readText());
}

export class Visitor {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.input = page.getByRole("textbox", { name: "Input", exact: true });
    this.output = page.getByRole("textbox", { name: "Output", exact: true });
    this.myOutput = page.getByRole("textbox", { name: "My output" });
    this.slider = page.getByRole("slider", { name: "Step" });
    this.casePicker = page.getByLabel("Case", { exact: true });
    this.sentence = page.locator(".sentence");
    this.picture = page.locator(".picture");
    this.overview = page.getByRole("region", { name: "Overview" });
    this.steps = page.getByRole("group", { name: "All steps" });
    this.alert = page.getByRole("alert");
    this.notices = page.getByRole("status");
    this.verdict = page.locator(".verdict");
  }

  async arrive(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async settle() {
    await expect(this.output).toBeVisible();
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tab(name) {
    await this.page.getByRole("tab", { name }).click();
    await this.settle();
  }

  async type(text) {
    await this.input.fill(text);
    await this.settle();
  }

  async openFile(contents, button = "Open") {
    const choosing = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    const file = { name: "test.in", mimeType: "text/plain", buffer: Buffer.from(contents) };
    await (await choosing).setFiles(file);
    await this.settle();
  }

  async menu(name) {
    await this.page.locator(".menu > summary", { hasText: name }).click();
  }

  /** Takes back the earlier draft that shows `text`, in the panel `input` or `solution`. */
  async restore(text, panel = "input") {
    await this.page.locator(`.${panel} summary`, { hasText: "Earlier" }).click();
    await this.page.locator(".earlier").getByRole("button", { name: text }).click();
  }

  async sample(name) {
    await this.menu("Samples");
    await this.button(name).click();
  }

  async paste(box, text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await box.press("ControlOrMeta+a");
    await box.press("ControlOrMeta+v");
  }

  async drop(target, text, name = "dropped.txt") {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { text, name },
    );
    await target.dispatchEvent("drop", { dataTransfer });
    await this.settle();
  }

  /** Presses a button that saves a file, and gives that file. */
  async saved(button) {
    const downloading = this.page.waitForEvent("download");
    await this.button(button).click();
    const download = await downloading;
    return {
      name: download.suggestedFilename(),
      text: await readFile(await download.path(), "utf8"),
    };
  }

  /** Waits until a notice has said `text`. One that goes away by itself counts even if it has gone. */
  async expectTold(text) {
    await expect.poll(() => this.page.evaluate(() => [...window.told].join())).toContain(text);
  }

  async secondWindow() {
    const other = new Visitor(await this.page.context().newPage(), this.url);
    await other.arrive();
    return other;
  }

  /** Presses a button that copies a text, and gives that text. */
  copied(button) {
    return copiedBy(this.page, () => this.button(button).click());
  }

  async chooseLanguage(name) {
    await this.tab("Test my solution");
    await this.page.getByRole("combobox", { name: "Language" }).selectOption({ label: name });
  }

  /** Sets Time limit or Seed. */
  async set(label, value) {
    await this.menu("Settings");
    await this.setting(label).fill(String(value));
    await this.setting(label).press("Escape");
  }

  setting(label) {
    return this.page.locator(".solution").getByLabel(label);
  }

  async checkOutput(text) {
    await this.tab("Check my output");
    await this.myOutput.fill(text);
  }

  async toggleStatement() {
    await this.page.getByText("The problem, with hints").click();
    await this.settle();
  }

  get statement() {
    return this.page.getByRole("article", { name: "Statement" });
  }

  get editor() {
    return this.page.getByRole("textbox", { name: "My solution" });
  }

  async starter() {
    await this.button("Starter").click();
  }

  async write(code) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }
}

/** Every test fails on an uncaught error, and on a request that leaves the site. */
export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const server = await startServer();
      await use(server.url);
      await server.close();
    },
    { scope: "worker" },
  ],
  permissions: ["clipboard-read", "clipboard-write"],
  async visitor({ page, context, site }, use) {
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.stack));
    context.on("request", (request) => {
      const url = request.url();
      if (/^http/.test(url) && !url.startsWith(site)) troubles.push(url);
    });
    await page.addInitScript(recordNotices);
    const visitor = new Visitor(page, site);
    await visitor.arrive();
    await use(visitor);
    expect(troubles).toEqual([]);
  },
});
