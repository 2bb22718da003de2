// Compiles the crate to its two wasm modules, and wraps each for JavaScript in js/generated.

import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { targetFolder } from "./cargo.js";
import { WASM_TARGET } from "./setup.js";
import { read, start } from "./shell.js";
import { whenChanged } from "./stamps.js";

export const GENERATED = "js/generated";

const LIBRARY = ["--lib", "--no-default-features", "--target", WASM_TARGET];
/** What to tell Cargo for each module. `src/wasm.rs` says why there are two. */
export const MODULES = { solver: LIBRARY, coach: [...LIBRARY, "--features", "coach"] };

const SCRIPTS = ["xtask/modules.js", "xtask/bindgen.rs"];

export async function buildModules() {
  // Cargo keeps one build of the library, so it can't tell when both modules are up to date.
  const sources = (await readdir("src", { recursive: true }))
    .filter((name) => name.endsWith(".rs") && !name.startsWith("bin"))
    .map((name) => join("src", name))
    .sort();
  const reads = [...sources, ...SCRIPTS, "Cargo.toml", "Cargo.lock", ".cargo"];
  const writes = Object.keys(MODULES).map((name) => join(GENERATED, name));
  const step = { name: "modules", reads, writes, options: read(["rustc", "-V"]) };
  await whenChanged(step, async () => {
    // Only once: after a second `init`, the library writes zeros.
    await (await import("@bokuweb/zstd-wasm")).init();
    const solver = await compile("solver");
    // Compiling and wrapping take one core each, so they go side by side.
    const [coach] = await Promise.all([compile("coach"), wrap("solver", solver)]);
    await wrap("coach", coach);
  });
}

/**
 * Returns a copy of the compiled file, which the next module's build would overwrite.
 * @param {keyof typeof MODULES} name
 */
async function compile(name) {
  const options = ["--locked", "--crate-type", "cdylib", "--profile", "wasm"];
  await start(["cargo", "rustc", ...options, ...MODULES[name]]);
  const copy = join("target", `${name}.wasm`);
  await mkdir("target", { recursive: true });
  await copyFile(join(targetFolder(), WASM_TARGET, "wasm", "workings.wasm"), copy);
  return copy;
}

/**
 * Most edits change only one of the modules, and the other is then left as it is.
 * @param {string} name
 * @param {string} compiled
 */
async function wrap(name, compiled) {
  const folder = join(GENERATED, name);
  const reads = [compiled, ...SCRIPTS, "Cargo.lock"];
  await whenChanged({ name: `${name}-wrapper`, reads, writes: [folder] }, async () => {
    await rm(folder, { recursive: true, force: true });
    const bindgen = ["--package", "xtask", "--example", "bindgen"];
    await start(["cargo", "run", "--locked", ...bindgen, "--", compiled, folder]);
    const module = join(folder, "core_bg.wasm");
    await start(["wasm-opt", "-O2", "--strip-debug", "--strip-producers", module, "-o", module]);
    // The module is inlined, so that no host or bundler has a file to find. It is compressed
    // first, because a server's gzip does badly on bytes that are written as text.
    const { compress } = await import("@bokuweb/zstd-wasm");
    const packed = Buffer.from(compress(await readFile(module), 19)).toString("base64");
    await writeFile(join(folder, "wasm.js"), `export default "${packed}";\n`);
    await writeFile(
      join(folder, "wasm.d.ts"),
      "export default packed;\ndeclare const packed: string;\n",
    );
  });
}
