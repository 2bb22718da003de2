// Builds the npm package: Rust to wasm, wasm to js/generated, and js to dist.

import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BundledPackages, licensesText, moduleNotices } from "./licenses.js";
import { buildModules, GENERATED } from "./modules.js";
import { ensurePackages, ensureRust } from "./setup.js";
import { ROOT, run } from "./shell.js";
import { whenChanged } from "./stamps.js";

export async function buildPackage() {
  ensurePackages(".");
  ensureRust();
  await buildModules();
  const reads = ["js", "xtask", "Cargo.lock", "LICENSE"];
  await whenChanged({ name: "package", reads, writes: ["dist"] }, async () => {
    await rm("dist", { recursive: true, force: true });
    const bundled = new BundledPackages();
    await bundle([bundled.recorder()]);
    await bundlePlayer([bundled.recorder()]);
    await writeTypes();
    await writeFile("dist/licenses.txt", licensesText([...moduleNotices(), ...bundled.notices()]));
  });
}

/** @param {import("vite").Plugin[]} plugins */
async function bundle(plugins) {
  const { build } = await import("vite");
  /** @type {(format: "es" | "cjs", folder: string) => import("vite").Rolldown.OutputOptions} */
  const output = (format, folder) => ({
    format,
    entryFileNames: `${folder}index.js`,
    chunkFileNames: `${folder}[name].js`,
    // Names are kept, so that errors and stack traces stay readable.
    minify: { compress: true, mangle: false },
  });
  await build({
    configFile: false,
    logLevel: "warn",
    plugins,
    build: {
      target: "es2022",
      minify: false,
      lib: { entry: "js/index.js" },
      rolldownOptions: { output: [output("es", ""), output("cjs", "cjs/")] },
    },
  });
  await writeFile("dist/cjs/package.json", '{ "type": "commonjs" }\n');
}

/**
 * `dist/player.js` stands alone, for a plain script. `dist/player/` is for bundlers, and takes the
 * wasm from `dist/index.js` so that an app which uses both holds it once.
 * @param {import("vite").Plugin[]} plugins
 */
async function bundlePlayer(plugins) {
  const { build } = await import("vite");
  const bundles = {
    "player.js": "js/player/index.js",
    "player/element.js": "js/player/element.js",
  };
  for (const [name, entry] of Object.entries(bundles)) {
    await build({
      configFile: false,
      logLevel: "warn",
      plugins,
      // Lit's build for Node runs in browsers too, and doesn't throw where there is no DOM.
      resolve: {
        conditions: ["node"],
        alias: { "@lit-labs/ssr-dom-shim": join(ROOT, "js/player/no-dom.js") },
      },
      build: {
        target: "es2022",
        emptyOutDir: false,
        lib: { entry, formats: ["es"], fileName: () => name },
        rolldownOptions: { output: { minify: true } },
      },
    });
  }
  await cp("js/player/index.js", "dist/player/index.js");
  await cp("js/player/types.d.ts", "dist/player/types.d.ts");
}

async function writeTypes() {
  const types = "target/types";
  await rm(types, { recursive: true, force: true });
  run(["tsc", "--project", "js", "--outDir", types]);
  // Both modules declare all the crate's types.
  await mkdir(join(types, "generated/solver"), { recursive: true });
  const declarations = await readFile(join(GENERATED, "solver/core.d.ts"), "utf8");
  await writeFile(join(types, "generated/solver/core.d.ts"), dataTypesIn(declarations));
  // Only types are left in that file, so a plain export does, which TypeScript 4 can read too.
  const exports = await readFile(join(types, "types.d.ts"), "utf8");
  await writeFile(join(types, "types.d.ts"), exports.replace("export type *", "export *"));
  for (const folder of ["dist", "dist/cjs"]) await cp(types, folder, { recursive: true });
}

/**
 * Leaves out the module's own functions and loader, whose types would make users enable the DOM's.
 * @param {string} declarations
 */
function dataTypesIn(declarations) {
  return declarations
    .split(/\n\n(?=\S)/)
    .filter((declaration) => /^export (type|interface) (?!(Sync)?Init)/m.test(declaration))
    .join("\n\n");
}
