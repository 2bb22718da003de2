// Builds the page into www/dist, and serves it.

import { join } from "node:path";
import { buildPackage } from "./package.js";
import { ensurePackages } from "./setup.js";
import { ROOT } from "./shell.js";
import { whenChanged } from "./stamps.js";

export const SITE_SOURCES = ["www", "dist", "src/problems"];

/** @param {{ cpp: boolean }} options */
export async function buildPage({ cpp } = { cpp: true }) {
  await buildPackage();
  const compilers = cpp ? { needs: ["@yowasp/clang"] } : { flags: ["--omit=optional"] };
  ensurePackages("www/runners/runtimes", compilers);
  const step = { name: "page", reads: SITE_SOURCES, writes: ["www/dist"], options: { cpp } };
  await whenChanged(step, () => buildSite({ cpp }));
}

/**
 * @param {{ cpp: boolean }} options
 * @param {import("vite").InlineConfig} [overrides]
 */
export async function buildSite({ cpp }, overrides) {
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
