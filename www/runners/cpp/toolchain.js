// How Clang is called. The site's build precompiles the standard headers and the browser compiles
// against the result, which Clang accepts only if both use the same flags and files.

/** @typedef {{ [name: string]: Tree | string | Uint8Array }} Tree */
/** @typedef {(args: string[] | null, files: Tree, options: object) => Promise<Tree>} Command */
/** @typedef {{ runClang: Command, runLLVM: Command, Exit: ErrorConstructor }} Llvm */

export const SOURCE = "solution.cpp";
export const PCH = "stdc++.pch";
export const HOT_LIBRARY = "hot-library.o";
/** The files under ./include. */
export const HEADERS = [
  "bits/stdc++.h",
  "ext/pb_ds/assoc_container.hpp",
  "ext/pb_ds/tree_policy.hpp",
  "__assertion_handler",
];

export const HEADER_FLAGS = [
  "-std=gnu++20",
  "-O2",
  "-fno-exceptions",
  "-gline-tables-only",
  "-fpch-instantiate-templates",
  "-Iinclude",
  "-DONLINE_JUDGE",
  // WebAssembly lets most stray indexes pass in silence, so have the containers check them.
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-D_WASI_EMULATED_MMAN",
];

export const COMPILE_FLAGS = [
  ...HEADER_FLAGS,
  "-w",
  // An endless loop should time out, and not be optimised away.
  "-fno-finite-loops",
  // Errors in Clang, but only warnings in GCC.
  "-Wno-c++11-narrowing",
  "-Wno-register",
  "-Wno-reserved-user-defined-literal",
  "-ferror-limit=5",
];

export const LINK_FLAGS = [
  // With the stack first, overflowing it traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${64 * 2 ** 20}`,
  // The hot library's definitions come before libc++'s.
  "-Wl,--allow-multiple-definition",
  "-lc-printscan-long-double",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  "-lwasi-emulated-mman",
];

/**
 * @param {Record<string, string>} headers Contents by their name in `HEADERS`.
 * @returns {Tree}
 */
export function headerTree(headers) {
  /** @type {Tree} */
  const include = {};
  for (const [path, text] of Object.entries(headers)) {
    const names = path.split("/");
    let folder = include;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = /** @type {Tree} */ (folder[name]);
    }
    folder[names[names.length - 1]] = text;
  }
  return { include };
}

/**
 * Runs a tool. Its product should go to standard output: the tools' file system copies a file
 * each time that it grows, which takes minutes for an object that holds a big global array.
 * @param {Llvm} llvm
 * @param {string[]} args
 * @param {Tree} files
 * @returns {Promise<{ product?: Uint8Array<ArrayBuffer>, log: string }>} No product on failure.
 */
export async function runTool(llvm, args, files) {
  const product = new Collector();
  const log = new Collector();
  const command = args[0] === "clang++" ? llvm.runClang : llvm.runLLVM;
  try {
    await command(args, files, { stdout: product.add, stderr: log.add, decodeASCII: false });
    return { product: product.bytes(), log: log.text() };
  } catch (error) {
    if (!(error instanceof llvm.Exit)) throw error;
    return { log: log.text() };
  }
}

class Collector {
  /** @type {Uint8Array[]} */
  #chunks = [];

  /** @param {Uint8Array | null} chunk */
  add = (chunk) => {
    if (chunk) this.#chunks.push(chunk.slice());
  };

  bytes() {
    const all = new Uint8Array(this.#chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    let position = 0;
    for (const chunk of this.#chunks) {
      all.set(chunk, position);
      position += chunk.length;
    }
    return all;
  }

  text() {
    return new TextDecoder().decode(this.bytes());
  }
}

/** @param {Llvm} llvm */
export async function loadTools(llvm) {
  await llvm.runLLVM(null, {}, { fetchProgress() {} });
}

/**
 * Parsing the standard headers is most of a compile's work, so it is done once, ahead of time.
 * @param {Llvm} llvm
 * @param {Record<string, string>} headers
 */
export function precompileHeader(llvm, headers) {
  const args = ["-Xclang", "-fno-pch-timestamp", "-xc++-header", "include/bits/stdc++.h"];
  return precompile(llvm, args, headerTree(headers));
}

/**
 * @param {Llvm} llvm
 * @param {Record<string, string>} headers
 * @param {string} source
 */
export function compileHotLibrary(llvm, headers, source) {
  const name = "hot-library.cpp";
  const args = ["-Wall", "-Wextra", "-Werror", "-c", name];
  return precompile(llvm, args, { ...headerTree(headers), [name]: source });
}

/**
 * @param {Llvm} llvm
 * @param {string[]} args
 * @param {Tree} files
 */
async function precompile(llvm, args, files) {
  await loadTools(llvm);
  const run = await runTool(llvm, ["clang++", ...HEADER_FLAGS, ...args, "-o-"], files);
  if (!run.product) throw new Error(run.log);
  return run.product;
}
