// Calls Clang and its tools. They are loaded once, by the compiler's worker or by the site's build.

import { HANDLER_NAMES } from "./checks.js";
import { compileFlags, LIBRARY, LINK_FLAGS, SOURCE, unchecked } from "./flags.js";

/** @import { LanguageId, Mode } from "./flags.js" */

/** @typedef {{ [name: string]: Tree | string | Uint8Array }} Tree */
/** @typedef {(args: string[] | null, files: Tree, options: object) => Promise<Tree>} Command */
/** @typedef {Uint8Array<ArrayBuffer>} Binary */

/**
 * What Clang is given.
 * @typedef {object} Recipe
 * @property {LanguageId} language
 * @property {Mode} mode
 * @property {string} text The rewritten source.
 * @property {string[]} flags
 */

const WASM_HEADER_BYTES = 8;
const CODE_SECTION_ID = 10;

/** @type {{ runClang: Command, runLLVM: Command, Exit: ErrorConstructor }} */
let llvm;
/** The headers, the library, and what has been prebuilt of them. @type {Tree} */
let support;

/** @type {(tools: typeof llvm, files: Tree) => Promise<void>} */
export async function loadTools(tools, files) {
  [llvm, support] = [tools, files];
  await llvm.runLLVM(null, {}, { fetchProgress() {} });
}

/** @param {string[]} args One of `PREBUILT`'s. */
export async function prebuild(args) {
  const { product, log } = await runTool(["clang", ...args, "-o-"], support);
  if (!product) throw new Error(log);
  return product;
}

/** @param {Recipe} recipe */
export function translate({ language, mode, text, flags }) {
  const linkage = language === "cpp" ? 'extern "C"' : "";
  const settings = `${linkage} const int __judge_checked = ${Number(mode === "checked")};
    ${linkage} const int __judge_widened = ${Number(mode !== "as written")};
    ${linkage} const int __judge_mixes_output = __JUDGE_MIXES_OUTPUT;`;
  const options = [...compileFlags(language, mode), ...flags, "-include", "settings.h"];
  const files = { "settings.h": settings, "unchecked.txt": unchecked(mode), [SOURCE]: text };
  return runTool(["clang", ...options, "-c", SOURCE, "-o-"], { ...support, ...files });
}

/**
 * @param {LanguageId} language
 * @param {Binary} object
 */
export function link(language, object) {
  const objects = ["solution.o", ...LIBRARY[language].map((name) => `${name}.o`)];
  const driver = language === "c" ? "clang" : "clang++";
  const files = { ...support, "solution.o": object, "imports.txt": HANDLER_NAMES.join("\n") };
  return runTool([driver, ...objects, ...LINK_FLAGS, "-o-"], files);
}

/**
 * Gives a text with the place in the source of each address.
 * @param {Binary} binary
 * @param {string[]} addresses Offsets in the binary.
 */
export async function symbolize(binary, addresses) {
  // Line tables count from the start of the code section.
  const start = codeSectionStart(binary);
  const offsets = addresses.map((address) => String(Number(address) - start));
  const args = ["symbolizer", "--obj=binary", "--functions=none", ...offsets];
  return new TextDecoder().decode((await runTool(args, { binary })).product);
}

/** @param {Uint8Array} binary A header, then sections: an id, a LEB128 size, the contents. */
function codeSectionStart(binary) {
  let position = WASM_HEADER_BYTES;
  while (position < binary.length) {
    const id = binary[position++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = binary[position] >= 0x80;
      size |= (binary[position++] & 0x7f) << shift;
    }
    if (id === CODE_SECTION_ID) break;
    position += size;
  }
  return position;
}

/**
 * A tool's product should go to standard output: the tools' file system copies a file each time
 * that it grows, which takes minutes for an object that holds a big global array.
 * @param {string[]} args
 * @param {Tree} files
 * @returns {Promise<{ product?: Binary, log: string }>} No product on failure.
 */
async function runTool(args, files) {
  /** @type {Binary[][]} */
  const [output, errors] = [[], []];
  /** @type {(chunks: Binary[]) => (chunk: Binary | null) => unknown} */
  const into = (chunks) => (chunk) => chunk && chunks.push(chunk.slice());
  const command = args[0].startsWith("clang") ? llvm.runClang : llvm.runLLVM;
  try {
    await command(args, files, { stdout: into(output), stderr: into(errors), decodeASCII: false });
  } catch (error) {
    if (error instanceof llvm.Exit) return { log: await new Blob(errors).text() };
    // The tool itself has crashed, or has run out of stack or memory.
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError)
      return { log: "" };
    throw error;
  }
  const product = new Uint8Array(await new Blob(output).arrayBuffer());
  return { product, log: await new Blob(errors).text() };
}
