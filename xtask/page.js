// Builds the page into www/dist, and serves it.

import { join } from "node:path";
import { buildPackage } from "./package.js";
import { ensureRuntimes } from "./setup.js";
import { ROOT } from "./shell.js";
import { whenChanged } from "./stamps.js";

export const SITE_SOURCES = ["www", "dist", "src/problems", "xtask"];

/** @typedef {{ cpp: boolean, solutions: boolean }} Parts What a site may be built without. */

/** @param {Parts} parts */
export async function buildPage({ cpp, solutions } = { cpp: true, solutions: true }) {
  await buildPackage();
  ensureRuntimes({ cpp });
  const options = { cpp, solutions };
  const step = { name: "page", reads: SITE_SOURCES, writes: ["www/dist"], options };
  await whenChanged(step, () => buildSite(options));
}

/**
 * @param {Parts} parts
 * @param {import("vite").InlineConfig} [overrides]
 */
export async function buildSite({ cpp, solutions }, overrides) {
  process.env.WORKINGS_WITHOUT_SOLUTIONS = solutions ? "" : "1";
  process.env.WORKINGS_WITHOUT_CPP = cpp ? "" : "1";
  const { build } = await import("vite");
  await build({ configFile: join(ROOT, "www/vite.config.js"), logLevel: "warn", ...overrides });
}

/**
 * Serves the built page on localhost, at the first free port from `port` on.
 * @param {{ port?: number, base?: string }} [options]
 */
export async function servePage({ port, base = "/" } = {}) {
  const { preview } = await import("vite");
  const root = join(ROOT, "www");
  return preview({ configFile: false, root, base, appType: "mpa", preview: { port } });
}
