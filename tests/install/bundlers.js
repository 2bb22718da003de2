// Each way of reaching a browser runs the package twice: in the page, and in a worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildWithVite, buildWithWebpack, serveFiles, serveWithVite, visit } from "./browsing.js";
import { folder } from "./tarball.js";
import { WORKING } from "./workspace.js";

async function assertWorks(page) {
  assert.deepEqual(await page.evaluate(() => globalThis.results), [WORKING, WORKING]);
}

test("a plain module script", async () => {
  await visit(await serveFiles(folder), "plain.html", assertWorks);
});

test("Vite's development server", async () => {
  await visit(await serveWithVite(folder, "index.html"), "index.html", assertWorks);
});

test("a Vite build", async () => {
  await visit(await buildWithVite(folder, "index.html"), "index.html", assertWorks);
});

test("a webpack 5 build", async () => {
  await visit(await buildWithWebpack(folder, "./page.js"), "webpack.html", assertWorks);
});
