// Clang has a worker to itself, so that stopping an endless program does not unload it.

import { importFile, serveFiles } from "../runtime-files.js";
import { serve } from "../serve.js";
import { explainCompileError, firstSourceLine } from "./diagnostics.js";
import {
  COMPILE_FLAGS,
  HOT_LIBRARY,
  headerTree,
  LINK_FLAGS,
  loadTools,
  PCH,
  runTool,
  SOURCE,
} from "./toolchain.js";

/** @import { Compiled, RuntimeFiles } from "../language.js" */
/** @import { Llvm, Tree } from "./toolchain.js" */

const OBJECT = "solution.o";
const BINARY = "solution.wasm";
const MAIN = /\bmain\s*\([^()]*\)\s*\{/;
const TYPED_MAIN = /^(?!#).*\w\s+main\s*\(/m;
const WASM_HEADER_BYTES = 8;
const CODE_SECTION_ID = 10;

/** @type {Llvm} */
let llvm;
/** @type {Tree} */
let headers;
/** @type {Uint8Array} */
let hotLibrary;

const compiler = {
  /** @param {RuntimeFiles} files */
  async start(files) {
    serveFiles(files);
    llvm = await importFile("bundle.js");
    const [texts, precompiled, hot] = await Promise.all([
      fetch("headers.json").then((response) => response.json()),
      fetch(PCH).then((response) => response.arrayBuffer()),
      fetch(HOT_LIBRARY).then((response) => response.arrayBuffer()),
      loadTools(llvm),
    ]);
    headers = { ...headerTree(texts), [PCH]: new Uint8Array(precompiled) };
    hotLibrary = new Uint8Array(hot);
  },

  /**
   * @param {string} written
   * @returns {Promise<Compiled<Uint8Array<ArrayBuffer>>>}
   */
  async compile(written) {
    // GCC takes a main function with no return type, and `#define int` invites that.
    const source = TYPED_MAIN.test(written) ? written : written.replace(MAIN, "signed $&");
    // The precompiled headers are the fast way for any program. One that did not ask for them
    // all may use a name that they take, so it gets a second try without.
    let run = await translate(source, ["-include-pch", PCH]);
    if (!run.product && !source.includes("bits/stdc++.h")) run = await translate(source, []);
    if (run.product) run = await link(run.product);
    return run.product ? { executable: run.product } : { error: explainCompileError(run.log) };
  },

  /**
   * The source line of the innermost call that has one.
   * @param {Uint8Array} binary
   * @param {string[]} addresses Offsets in the binary, innermost call first.
   */
  async locate(binary, addresses) {
    // Line tables count from the start of the code section.
    const start = codeSectionStart(binary);
    const offsets = addresses.map((address) => String(Number(address) - start));
    const args = ["symbolizer", `--obj=${BINARY}`, "--functions=none", ...offsets];
    const { product } = await runTool(llvm, args, { [BINARY]: binary });
    return firstSourceLine(new TextDecoder().decode(product));
  },
};

/**
 * @param {string} source
 * @param {string[]} flags
 */
function translate(source, flags) {
  const args = ["clang++", ...COMPILE_FLAGS, ...flags, "-c", SOURCE, "-o-"];
  return runTool(llvm, args, { ...headers, [SOURCE]: source });
}

/** @param {Uint8Array} object */
function link(object) {
  const objects = { [OBJECT]: object, [HOT_LIBRARY]: hotLibrary };
  return runTool(llvm, ["clang++", ...Object.keys(objects), ...LINK_FLAGS, "-o-"], objects);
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

/** @typedef {typeof compiler} Compiler */
serve(compiler);
