// How Clang is called. The site's build precompiles the standard headers and the browser compiles
// against the result, which Clang accepts only if both use the same flags and files.

/** @typedef {{ [name: string]: Tree | string | Uint8Array }} Tree */
/** @typedef {(args: string[] | null, files: Tree, options: object) => Promise<Tree>} Command */
/** @typedef {{ runClang: Command, runLLVM: Command, Exit: ErrorConstructor }} Llvm */

/** @typedef {{ llvm: Llvm, files: Tree }} Toolchain The files are the headers and the prebuilt ones. */

/** @typedef {"c" | "cpp"} LanguageId */

/** The name under which a program is compiled, in either language. */
export const SOURCE = "solution";
export const PCH = "common.pch";

/** The sources under ./library that programs are linked with. An earlier definition wins. */
const C_LIBRARY = ["formats.c", "linux.c", "iterations.c"];
export const LIBRARY = {
  c: C_LIBRARY,
  cpp: [...C_LIBRARY, "numbers.cpp", "hot.cpp", "streams.cpp", "exceptions.cpp"],
};

const SHARED_FLAGS = [
  "-O2",
  "-fwasm-exceptions",
  "-Iinclude",
  "-DONLINE_JUDGE",
  "-D_GNU_SOURCE",
  "-D_WASI_EMULATED_GETPID",
  "-D_WASI_EMULATED_MMAN",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
];

/** Judges offer C++17 as well, so what later standards removed stays. */
const KEPT_FEATURES = [
  "17_REMOVED_AUTO_PTR",
  "17_REMOVED_BINDERS",
  "17_REMOVED_RANDOM_SHUFFLE",
  "17_REMOVED_UNARY_BINARY_FUNCTION",
  "20_REMOVED_BINDER_TYPEDEFS",
  "20_REMOVED_NEGATORS",
  "20_REMOVED_TYPE_TRAITS",
];

/** @type {Record<LanguageId, string[]>} */
export const LANGUAGE_FLAGS = {
  c: ["-xc", "-std=gnu17", ...SHARED_FLAGS],
  cpp: [
    "-xc++",
    "-std=gnu++20",
    ...SHARED_FLAGS,
    "-fpch-instantiate-templates",
    ...KEPT_FEATURES.map((feature) => `-D_LIBCPP_ENABLE_CXX${feature}`),
  ],
};

export const LINK_FLAGS = [
  // With the stack first, overflowing it traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${256 * 2 ** 20},--max-memory=${2 ** 31}`,
  // The definitions under ./library come before the toolchain's.
  "-Wl,--allow-multiple-definition",
  "-Wl,--wrap=vfprintf,--wrap=vsprintf,--wrap=vfscanf,--wrap=freopen",
  "-Wl,--wrap=writev,--wrap=mmap,--wrap=pthread_create",
  "-lc-printscan-long-double",
  "-lsetjmp",
  "-lwasi-emulated-getpid",
  "-lwasi-emulated-mman",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
];

/**
 * @param {Record<string, string>} texts Contents by path.
 * @returns {Tree}
 */
export function treeOf(texts) {
  /** @type {Tree} */
  const root = {};
  for (const [path, text] of Object.entries(texts)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = /** @type {Tree} */ (folder[name]);
    }
    folder[names[names.length - 1]] = text;
  }
  return root;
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
  /** @type {Uint8Array[][]} */
  const [product, log] = [[], []];
  /** @type {(chunks: Uint8Array[]) => (chunk: Uint8Array | null) => unknown} */
  const into = (chunks) => (chunk) => chunk && chunks.push(chunk.slice());
  const logText = () => new TextDecoder().decode(joined(log));
  const command = args[0].startsWith("clang") ? llvm.runClang : llvm.runLLVM;
  try {
    await command(args, files, { stdout: into(product), stderr: into(log), decodeASCII: false });
    return { product: joined(product), log: logText() };
  } catch (error) {
    if (error instanceof llvm.Exit) return { log: logText() };
    // The tool itself has crashed, or has run out of stack or memory.
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError)
      return { log: "" };
    throw error;
  }
}

/** @param {Uint8Array[]} chunks */
function joined(chunks) {
  const all = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let position = 0;
  for (const chunk of chunks) {
    all.set(chunk, position);
    position += chunk.length;
  }
  return all;
}

/** @param {Llvm} llvm */
export async function loadTools(llvm) {
  await llvm.runLLVM(null, {}, { fetchProgress() {} });
}

/**
 * What the site's build compiles ahead of time: the standard headers, whose parsing would be most
 * of a compile's work, and the library. Gives each product's arguments to Clang, by its name.
 * @returns {Record<string, string[]>}
 */
export function prebuiltFiles() {
  const header = ["-Xclang", "-fno-pch-timestamp", "-xc++-header", "include/judge/common.h"];
  const objects = LIBRARY.cpp.map((name) => {
    const flags = LANGUAGE_FLAGS[name.endsWith(".c") ? "c" : "cpp"];
    return [`${name}.o`, [...flags, "-Wall", "-Werror", "-c", `library/${name}`]];
  });
  return { [PCH]: [...LANGUAGE_FLAGS.cpp, ...header], ...Object.fromEntries(objects) };
}

/**
 * @param {Llvm} llvm
 * @param {string[]} args
 * @param {Record<string, string>} texts The files under ./include and ./library, by path.
 */
export async function prebuild(llvm, args, texts) {
  await loadTools(llvm);
  const run = await runTool(llvm, ["clang", ...args, "-o-"], treeOf(texts));
  if (!run.product) throw new Error(run.log);
  return run.product;
}
