// A browser, and ways to serve a user's project to it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import * as vite from "vite";
import webpack from "webpack";
import { launchOptions } from "../../xtask/browser.js";

const LOCAL = { host: "127.0.0.1", port: 0 };
let browser;
after(() => browser?.close());

const unconfigured = (root) => ({ configFile: false, root, logLevel: "error" });

/** Serves the files as they are. */
export const serveFiles = (folder, outDir = ".") =>
  vite.preview({ ...unconfigured(folder), build: { outDir }, preview: LOCAL });

export async function serveWithVite(folder, page) {
  const options = { ...unconfigured(folder), server: LOCAL, optimizeDeps: { entries: page } };
  return (await vite.createServer(options)).listen();
}

export async function buildWithVite(folder, page) {
  await vite.build({
    ...unconfigured(folder),
    build: { rolldownOptions: { input: join(folder, page) } },
  });
  return serveFiles(folder, "dist");
}

export async function buildWithWebpack(folder, entry) {
  const output = { path: join(folder, "webpack") };
  const stats = await promisify(webpack)({ mode: "production", context: folder, entry, output });
  const { errors, warnings } = stats.toJson("errors-warnings");
  // webpack's advice on size goes by bytes before compression.
  const complaints = [...errors, ...warnings].map(({ message }) => message);
  assert.deepEqual(
    complaints.filter((message) => !/size limit|performance recommendations/.test(message)),
    [],
  );
  return serveFiles(folder);
}

/** Opens a page for `look`, fails on an uncaught error, and closes the server. */
export async function visit(server, path, look) {
  browser ??= await chromium.launch(launchOptions);
  const page = await browser.newPage();
  try {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(new URL(path, server.resolvedUrls.local[0]).href);
    await look(page);
    assert.deepEqual(errors, []);
  } finally {
    await page.close();
    await server.close();
  }
}
