// Builds the npm package: Rust to wasm, wasm to js/generated, and js to dist.

import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { targetFolder } from "./cargo.js";
import { BundledPackages, licensesText, moduleNotices } from "./licenses.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./setup.js";
import { ROOT, run } from "./shell.js";
import { whenChanged } from "./stamps.js";

const GENERATED = "js/generated";

export async function buildPackage() {
  ensurePackages(".");
  ensureRust();
  const compiled = compile();
  await whenChanged({ name: "module", reads: [compiled], writes: [GENERATED] }, () =>
    bind(compiled),
  );
  const reads = ["js", "Cargo.lock", "LICENSE"];
  await whenChanged({ name: "package", reads, writes: ["dist"] }, async () => {
    await rm("dist", { recursive: true, force: true });
    const bundled = new BundledPackages();
    await bundle([bundled.recorder()]);
    await bundlePlayer([bundled.recorder()]);
    await writeTypes();
    await writeFile("dist/licenses.txt", licensesText([...moduleNotices(), ...bundled.notices()]));
  });
}

function compile() {
  const library = ["--lib", "--crate-type", "cdylib", "--no-default-features"];
  run(["cargo", "rustc", "--locked", ...library, "--profile", "wasm", "--target", WASM_TARGET]);
  return join(targetFolder(), WASM_TARGET, "wasm", "workings.wasm");
}

/** @param {string} compiled */
async function bind(compiled) {
  const bindgen = ["--package", "xtask", "--example", "bindgen"];
  run(["cargo", "run", "--locked", ...bindgen, "--", compiled, GENERATED]);
  const module = join(GENERATED, "core_bg.wasm");
  run(["wasm-opt", "-O2", "--strip-debug", "--strip-producers", module, "-o", module]);
  // The module is inlined, so that no host or bundler has a file to find. It is deflated first,
  // because a server's gzip does badly on bytes that are written as text.
  const { deflateAsync } = await import("@gfx/zopfli");
  const deflated = await deflateAsync(await readFile(module), { numiterations: 5 });
  const packed = Buffer.from(deflated).toString("base64");
  await writeFile(join(GENERATED, "wasm.js"), `export default "${packed}";\n`);
  await writeFile(
    join(GENERATED, "wasm.d.ts"),
    "export default packed;\ndeclare const packed: string;\n",
  );
}

/** @param {import("vite").Plugin[]} plugins */
async function bundle(plugins) {
  const { build } = await import("vite");
  await build({
    configFile: false,
    logLevel: "warn",
    plugins,
    build: {
      target: "es2022",
      minify: false,
      // Names are kept, so that errors and stack traces stay readable.
      rolldownOptions: { output: { minify: { compress: true, mangle: false } } },
      lib: {
        entry: "js/index.js",
        formats: ["es", "cjs"],
        fileName: (format) => (format === "es" ? "index.js" : "cjs/index.js"),
      },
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
  await mkdir(join(types, "generated"), { recursive: true });
  const declarations = await readFile(join(GENERATED, "core.d.ts"), "utf8");
  await writeFile(join(types, "generated/core.d.ts"), dataTypesIn(declarations));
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
