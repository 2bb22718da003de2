import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { trace } from "workings";
import { ROOT } from "../../xtask/shell.js";
import { buildWithVite, buildWithWebpack, serveFiles, serveWithVite, visit } from "./browsing.js";
import { folder } from "./tarball.js";
import { run } from "./workspace.js";

for (const name of ["react", "react-dom", "scheduler"]) {
  cpSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), { recursive: true });
}
const { steps } = trace("report", "1\nP1P2Totals\nAna11011\nTP11011\n");

async function assertPlays(page) {
  await page.locator(".sentence", { hasText: steps[3].text }).waitFor();
  await page.getByRole("button", { name: "Forward" }).click();
  await page.locator(".sentence", { hasText: steps[4].text }).waitFor();
}

async function assertPlaysInReact(page) {
  await assertPlays(page);
  await page.getByRole("heading", { name: "At step 5" }).waitFor();
}

test("the player loads from a plain script", async () => {
  await visit(await serveFiles(folder), "player.html", assertPlays);
});

test("the player works in React under Vite's development server", async () => {
  await visit(await serveWithVite(folder, "react.html"), "react.html", assertPlaysInReact);
});

test("the player works in React after a Vite build", async () => {
  await visit(await buildWithVite(folder, "react.html"), "react.html", assertPlaysInReact);
});

test("the player works in React after a webpack build", async () => {
  await visit(
    await buildWithWebpack(folder, "./react.js"),
    "react-webpack.html",
    assertPlaysInReact,
  );
});

test("Node imports the player, and React renders its tag on the server", () => {
  assert.match(
    run(["node", "server.js"], folder),
    /<workings-player problem="report" step="4">1\n/,
  );
});

test("strict TypeScript knows the element and its event", () => {
  const flags = ["--strict", "--target", "es2022", "--module", "preserve", "--noEmit"];
  assert.equal(run(["tsc", ...flags, "player.ts"], folder), "");
});
