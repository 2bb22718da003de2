// The two sites that the tests need beside the real one. Each is built again only when its sources
// have changed.

import { join } from "node:path";
import { build } from "vite";
import { runtimes } from "../../www/runners/runtimes/plugin.js";
import { buildSite, SITE_SOURCES } from "../../xtask/page.js";
import { ROOT } from "../../xtask/shell.js";
import { whenChanged } from "../../xtask/stamps.js";

/**
 * @param {string} name
 * @param {string[]} reads
 * @param {(output: import("vite").BuildOptions) => Promise<unknown>} buildInto
 */
async function built(name, reads, buildInto) {
  const outDir = join(ROOT, "target/sites", name);
  const step = { name, reads: [...reads, "tests/page/sites.js"], writes: [outDir] };
  await whenChanged(step, () => buildInto({ outDir, emptyOutDir: true }));
  return outDir;
}

/** A page that holds only the languages. */
export const languagesSite = () =>
  built("languages-site", ["www/runners", "tests/page/harness"], (output) =>
    build({
      configFile: false,
      root: join(ROOT, "tests/page/harness"),
      base: "./",
      logLevel: "warn",
      plugins: [runtimes({ cpp: true })],
      worker: { format: "es" },
      build: output,
    }),
  );

/**
 * A release in which every script differs, and whose page has `window.isNextRelease`. It leaves out
 * all that a build can, so that it serves the tests of those options too.
 */
export function nextRelease() {
  /** @type {() => import("vite").Plugin} */
  const mark = () => ({
    name: "next-release",
    transform: (code, id) =>
      /\/www\/(app|runners)\/.*\.js$/.test(id) ? `${code};globalThis.isNextRelease=true;` : null,
  });
  return built("next-release", SITE_SOURCES, (output) =>
    buildSite(
      { cpp: false, solutions: false },
      { plugins: [mark()], worker: { plugins: () => [mark()] }, build: output },
    ),
  );
}

// `npm test` names the sites that a suite needs, so that two workers don't both start on one.
if (process.argv[1] === import.meta.filename) {
  if (process.argv.includes("languages")) await languagesSite();
  if (process.argv.includes("next")) await nextRelease();
}
