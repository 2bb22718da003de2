// The built page in Chromium, for the parts of the benchmark that use it as a visitor does.

import { chromium } from "@playwright/test";
import { launchOptions } from "../xtask/browser.js";
import { servePage } from "../xtask/page.js";

const server = await servePage({ port: 0 });
const browser = await chromium.launch(launchOptions);

/** @param {string} tab */
export async function visit(tab) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  page.setDefaultTimeout(300_000);
  await page.goto(`${server.resolvedUrls?.local[0]}`);
  await page.getByRole("tab", { name: tab }).click();
  await page.locator("workings-player [aria-busy=false]").waitFor();
  return page;
}

/**
 * @param {string} tab
 * @param {string} language
 */
export async function openEditor(tab, language) {
  const page = await visit(tab);
  await page.getByRole("tab", { name: "Test my solution" }).click();
  await page.getByLabel("Language").selectOption({ label: language });
  return page;
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} source
 */
export async function write(page, source) {
  await page.getByRole("textbox", { name: "My solution" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export const closeSite = () => Promise.all([browser.close(), server.close()]);
