// Puts the runtimes into the built site and tells the page's code about them
// (see ../runtimes.d.ts).

import { createHash } from "node:crypto";
import fs from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PREBUILT } from "../cpp/flags.js";
import { loadTools, prebuild } from "../cpp/toolchain.js";
import { nodeModules, ownGlobals } from "../javascript/node/names.js";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const PACKAGES = here("node_modules");
// Outside this project's own node_modules, which every `npm ci` empties.
const CACHE = here("../../../node_modules/.cache/workings");

/** Where the workers' imports are found. Some of Node's modules exist as packages. */
const ALIASES = [
  { find: /^runtimes:/, replacement: `${PACKAGES}/` },
  {
    find: /^node:(?=assert|buffer|events|process|string_decoder|util)/,
    replacement: `${PACKAGES}/`,
  },
  { find: "node:path", replacement: `${PACKAGES}/path-browserify` },
  { find: "node:stream", replacement: `${PACKAGES}/readable-stream` },
];

/**
 * @param {{ cpp: boolean }} options
 * @returns {import("vite").Plugin}
 */
export function runtimes({ cpp }) {
  /** @type {typeof RUNTIMES} */
  let listings;
  return {
    name: "runtimes",
    apply: "build",
    // Unlike a plugin's own hooks, `define` and `alias` also reach the workers' bundles.
    async config() {
      listings = { pyodide: await pyodide(), ...(cpp && { clang: await clang() }) };
      return {
        define: { RUNTIMES: JSON.stringify(listings), NODE_MODULES: JSON.stringify(nodeModules()) },
        resolve: { alias: ALIASES },
        worker: { plugins: () => [{ name: "own-globals", intro }] },
      };
    },
    writeBundle({ dir = "." }) {
      for (const { folder } of Object.values(listings)) {
        fs.cpSync(join(CACHE, folder), resolve(dir, folder), { recursive: true });
      }
    },
  };
}

/** @param {{ facadeModuleId: string | null }} chunk */
const intro = (chunk) =>
  chunk.facadeModuleId?.endsWith("/javascript/worker.js") ? ownGlobals() : "";

function pyodide() {
  return pack(`pyodide-${versionOf("pyodide")}`, async () =>
    filesIn("pyodide", /^pyodide.*\.(mjs|wasm|json)$|^python_stdlib\.zip$/),
  );
}

function clang() {
  const support = {
    include: treeOf(here("../cpp/include")),
    library: treeOf(here("../cpp/library")),
  };
  const hash = createHash("sha256").update(JSON.stringify([PREBUILT, support]));
  return pack(`clang-${versionOf("@yowasp/clang")}-${hash.digest("hex").slice(0, 8)}`, async () => {
    const files = filesIn("@yowasp/clang/gen", /^(bundle|llvm)\b/);
    const bundle = pathToFileURL(join(PACKAGES, "@yowasp/clang/gen/bundle.js"));
    await loadTools(await import(bundle.href), support);
    for (const [name, args] of Object.entries(PREBUILT)) files[name] = await prebuild(args);
    return { ...files, "support.json": JSON.stringify(support) };
  });
}

/** @type {(path: string) => import("../cpp/toolchain.js").Tree | string} */
function treeOf(path) {
  if (fs.statSync(path).isFile()) return fs.readFileSync(path, "utf8");
  const names = fs.readdirSync(path).sort();
  return Object.fromEntries(names.map((name) => [name, treeOf(join(path, name))]));
}

/** @param {string} name */
function versionOf(name) {
  const manifest = join(PACKAGES, name, "package.json");
  if (!fs.existsSync(manifest))
    throw new Error(`${name} is missing: run "npm ci" in www/runners/runtimes`);
  return JSON.parse(fs.readFileSync(manifest, "utf8")).version;
}

/** @type {(folder: string, wanted: RegExp) => Record<string, Uint8Array>} */
function filesIn(folder, wanted) {
  const names = fs.readdirSync(join(PACKAGES, folder)).filter((name) => wanted.test(name));
  return Object.fromEntries(names.map((it) => [it, fs.readFileSync(join(PACKAGES, folder, it))]));
}

/**
 * Gzips a runtime into the cache, since a plain host would send it at three times the size.
 * @param {string} id Changes whenever the files do, since browsers keep them for good.
 * @param {() => Promise<Record<string, Uint8Array | string>>} makeFiles
 * @returns {Promise<RuntimeListing>}
 */
async function pack(id, makeFiles) {
  const folder = `runtimes/${id}/`;
  const packed = resolve(CACHE, folder);
  if (!fs.existsSync(packed)) {
    const files = await makeFiles();
    // Renamed when complete, so that an interrupted or parallel build never sees half of it.
    const partial = `${packed}-partial-${process.pid}`;
    fs.mkdirSync(partial, { recursive: true });
    for (const [name, contents] of Object.entries(files)) {
      // Not ".gz", which some hosts serve with a Content-Encoding and others without.
      fs.writeFileSync(join(partial, `${name}.gzipped`), gzipSync(contents));
    }
    if (fs.existsSync(packed)) fs.rmSync(partial, { recursive: true });
    else fs.renameSync(partial, packed);
  }
  /** @type {RuntimeListing} */
  const listing = { folder, sizes: {}, totalBytes: 0 };
  for (const name of fs.readdirSync(packed).sort()) {
    const { size } = fs.statSync(join(packed, name));
    listing.sizes[name.replace(".gzipped", "")] = size;
    listing.totalBytes += size;
  }
  return listing;
}
