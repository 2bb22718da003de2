// Each way of reaching a browser runs the package twice: in the page, and in a worker.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import * as vite from "vite";
import webpack from "webpack";
import { launchOptions } from "../../xtask/browser.js";
import { projectWithTarball, WORKING } from "./workspace.js";

const { folder } = projectWithTarball();
const browser = await chromium.launch(launchOptions);
after(() => browser.close());

const unconfigured = { configFile: false, root: folder, logLevel: "error" };
const LOCAL = { host: "127.0.0.1", port: 0 };

/** Serves a folder's files as they are. */
const serveFiles = (outDir) => vite.preview({ ...unconfigured, build: { outDir }, preview: LOCAL });

async function assertWorks(server, path) {
  const page = await browser.newPage();
  try {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(new URL(path, server.resolvedUrls.local[0]).href);
    const results = await page.evaluate(() => globalThis.results);
    assert.deepEqual({ errors, results }, { errors: [], results: [WORKING, WORKING] });
  } finally {
    await page.close();
    await server.close();
  }
}

test("a plain module script", async () => {
  await assertWorks(await serveFiles("."), "plain.html");
});

test("Vite's development server", async () => {
  const server = await vite.createServer({ ...unconfigured, server: LOCAL });
  await assertWorks(await server.listen(), "index.html");
});

test("a Vite build", async () => {
  await vite.build(unconfigured);
  await assertWorks(await serveFiles("dist"), "index.html");
});

test("a webpack 5 build", async () => {
  const stats = await promisify(webpack)({
    mode: "production",
    context: folder,
    entry: "./page.js",
    output: { path: join(folder, "webpack") },
  });
  const { errors, warnings } = stats.toJson("errors-warnings");
  // webpack's advice on size goes by bytes before compression.
  const complaints = [...errors, ...warnings].map(({ message }) => message);
  assert.deepEqual(
    complaints.filter((message) => !/size limit|performance recommendations/.test(message)),
    [],
  );
  await assertWorks(await serveFiles("."), "webpack.html");
});
