// Puts the runtimes into the built site and tells the page's code about them
// (see ../runtimes.d.ts).

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import {
  chmod,
  cp,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { prebuild, prebuiltFiles } from "../cpp/toolchain.js";
import { nodeModules, ownGlobals } from "../javascript/node/names.js";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const PACKAGES = here("node_modules");
// Outside this project's own node_modules, which every `npm ci` empties.
const CACHE = here("../../../node_modules/.cache/workings-runtimes");
// Not ".gz", which some hosts serve with a Content-Encoding and others without.
const GZIPPED = ".gzipped";

/**
 * @typedef {object} Runtime
 * @property {string} id Changes whenever the files do, since browsers keep them for good.
 * @property {Record<string, () => Promise<Uint8Array>>} files
 */

/**
 * @param {{ cpp: boolean }} options
 * @returns {import("vite").Plugin}
 */
export function runtimes({ cpp }) {
  /** @type {Runtime[]} */
  let included = [];
  return {
    name: "runtimes",
    apply: "build",
    // Unlike a plugin's own hooks, `define` and `alias` also reach the workers' bundles.
    async config() {
      const chosen = { pyodide: await pyodide(), ...(cpp && { clang: await clang() }) };
      included = Object.values(chosen);
      const listings = Object.entries(chosen).map(async ([key, runtime]) => [
        key,
        await pack(runtime),
      ]);
      return {
        define: {
          RUNTIMES: JSON.stringify(Object.fromEntries(await Promise.all(listings))),
          NODE_MODULES: JSON.stringify(nodeModules()),
        },
        resolve: { alias: [{ find: /^runtimes:/, replacement: `${PACKAGES}/` }] },
        worker: { plugins: () => [{ name: "own-globals", intro }] },
      };
    },
    async writeBundle({ dir = "." }) {
      for (const { id } of included) {
        await cp(join(CACHE, id), resolve(dir, "runtimes", id), { recursive: true });
      }
    },
  };
}

/** @param {{ facadeModuleId: string | null }} chunk */
const intro = (chunk) =>
  chunk.facadeModuleId?.endsWith("/javascript/worker.js") ? ownGlobals() : "";

/** @returns {Promise<Runtime>} */
async function pyodide() {
  return {
    id: `pyodide-${await versionOf("pyodide")}`,
    files: filesIn("pyodide", [
      "pyodide.mjs",
      "pyodide.asm.mjs",
      "pyodide.asm.wasm",
      "pyodide-lock.json",
      "python_stdlib.zip",
    ]),
  };
}

/** @returns {Promise<Runtime>} */
async function clang() {
  const version = await versionOf("@yowasp/clang");
  const texts = await cppSupportFiles();
  const prebuilt = prebuiltFiles();
  const recipe = createHash("sha256").update(JSON.stringify([prebuilt, texts]));
  const bundle = pathToFileURL(join(PACKAGES, "@yowasp/clang/gen/bundle.js")).href;
  return {
    id: `clang-${version}-${recipe.digest("hex").slice(0, 8)}`,
    files: {
      ...filesIn("@yowasp/clang/gen", [
        "bundle.js",
        "llvm.core.wasm",
        "llvm.core2.wasm",
        "llvm.core3.wasm",
        "llvm.core4.wasm",
        "llvm-resources.tar",
      ]),
      "support.json": async () => Buffer.from(JSON.stringify(texts)),
      ...Object.fromEntries(
        Object.entries(prebuilt).map(([name, args]) => [
          name,
          async () => prebuild(await import(bundle), args, texts),
        ]),
      ),
    },
  };
}

/** The headers and the library that C and C++ programs are built with, by path. */
async function cppSupportFiles() {
  /** @type {Record<string, string>} */
  const texts = {};
  for (const folder of ["include", "library"]) {
    for (const name of (await readdir(here(`../cpp/${folder}`), { recursive: true })).sort()) {
      const path = `${folder}/${name.replaceAll(sep, "/")}`;
      const file = here(`../cpp/${path}`);
      if ((await stat(file)).isFile()) texts[path] = await readFile(file, "utf8");
    }
  }
  return texts;
}

/** @param {string} name */
async function versionOf(name) {
  const manifest = join(PACKAGES, name, "package.json");
  if (!existsSync(manifest))
    throw new Error(`${name} is missing: run "npm ci" in www/runners/runtimes`);
  return JSON.parse(await readFile(manifest, "utf8")).version;
}

/**
 * @param {string} folder
 * @param {string[]} names
 */
function filesIn(folder, names) {
  return Object.fromEntries(
    names.map((name) => [name, () => readFile(join(PACKAGES, folder, name))]),
  );
}

/**
 * Gzips a runtime into the cache, since a plain host would send it at three times the size.
 * @param {Runtime} runtime
 * @returns {Promise<RuntimeListing>}
 */
async function pack({ id, files }) {
  const packed = join(CACHE, id);
  if (!existsSync(packed)) {
    await mkdir(CACHE, { recursive: true });
    // Renamed when complete, so that an interrupted or parallel build never sees half of it.
    const partial = await mkdtemp(`${packed}-partial-`);
    try {
      for (const [name, read] of Object.entries(files)) {
        await writeFile(join(partial, name + GZIPPED), await promisify(gzip)(await read()));
      }
      await chmod(partial, 0o755);
      if (!existsSync(packed)) await rename(partial, packed);
    } finally {
      await rm(partial, { recursive: true, force: true });
    }
  }
  const listed = Object.keys(files).map(async (name) => {
    const servedAs = name + GZIPPED;
    return { name, servedAs, bytes: (await stat(join(packed, servedAs))).size };
  });
  return { folder: `runtimes/${id}/`, files: await Promise.all(listed) };
}
