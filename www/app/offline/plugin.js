// Writes the service worker, with the list of the release's files in front of it.

import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { build } from "vite";

/** @import { Plugin, Rolldown } from "vite" */
/** @import { Release } from "./release.js" */

/**
 * @param {Plugin[]} plugins For the worker's own build.
 * @returns {Plugin}
 */
export function offline(plugins) {
  let code = "";
  return {
    name: "workings:offline",
    async buildStart() {
      code = await bundleWorker(plugins);
    },
    writeBundle: {
      // The other plugins' files must be in the folder by now.
      sequential: true,
      order: "post",
      async handler({ dir = "." }, bundle) {
        const release = JSON.stringify(await listRelease(dir, bundle));
        await writeFile(join(dir, "sw.js"), `self.release = ${release};\n${code}`);
      },
    },
  };
}

/** @param {Plugin[]} plugins */
async function bundleWorker(plugins) {
  const entry = join(import.meta.dirname, "service-worker.js");
  const built = await build({
    configFile: false,
    logLevel: "warn",
    plugins,
    define: { "process.env.NODE_ENV": '"production"' },
    build: { write: false, lib: { entry, name: "offline", formats: ["iife"] } },
  });
  return /** @type {Rolldown.RolldownOutput[]} */ (built)[0].output[0].code;
}

/**
 * @param {string} folder
 * @param {Rolldown.OutputBundle} bundle
 */
async function listRelease(folder, bundle) {
  const urls = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, "/"));
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const scriptOf = (/** @type {string} */ page) =>
    chunks.find((chunk) => chunk.isEntry && chunk.facadeModuleId?.endsWith(`/${page}`))?.fileName;
  // Vite's page names every script, style and icon that it needs at once. A worker is named in code.
  const front = await readFile(join(folder, "index.html"), "utf8");
  const isFirst = (/** @type {string} */ url) =>
    front.includes(url) || url.includes("solver-worker") || url.endsWith(".html");

  /** @type {Release} */
  const release = { first: [], rest: [], runtimes: [] };
  // The player's script is for other people's pages, so no visitor needs a copy of it.
  for (const url of urls.filter((url) => url !== "player.js").sort()) {
    const part = url.startsWith("runtimes/") ? "runtimes" : isFirst(url) ? "first" : "rest";
    const hash = createHash("sha256")
      .update(await readFile(join(folder, url)))
      .digest();
    const revision = url.includes("/") ? null : hash.toString("hex", 0, 8);
    const script = scriptOf(url);
    const proof = script ? { script } : { integrity: `sha256-${hash.toString("base64")}` };
    release[part].push({ url, revision, ...proof });
  }
  return release;
}
