// Clang has a worker to itself, so that stopping an endless program does not unload it.

import { importFile, serveFiles } from "../runtime-files.js";
import { serve } from "../serve.js";
import { build, buildChecked } from "./build.js";
import { firstSourceLine } from "./diagnostics.js";
import { loadTools, prebuiltFiles, runTool, treeOf } from "./toolchain.js";

/** @import { RuntimeFiles } from "../language.js" */
/** @import { Kit, Recipe } from "./build.js" */
/** @import { LanguageId } from "./toolchain.js" */

const BINARY = "solution.wasm";
const WASM_HEADER_BYTES = 8;
const CODE_SECTION_ID = 10;

/** @type {Kit} */
let kit;

const compiler = {
  /** @param {RuntimeFiles} served */
  async start(served) {
    serveFiles(served);
    const llvm = await importFile("bundle.js");
    const files = treeOf(await (await fetch("support.json")).json());
    const prebuilt = Object.keys(prebuiltFiles()).map(async (name) => {
      files[name] = new Uint8Array(await (await fetch(name)).arrayBuffer());
    });
    await Promise.all([loadTools(llvm), ...prebuilt]);
    kit = { llvm, files };
  },

  /**
   * @param {string} source
   * @param {LanguageId} language
   */
  compile: (source, language) => build(kit, language, source),

  /**
   * @param {Recipe} recipe
   * @param {boolean} countsLaps
   */
  compileChecked: (recipe, countsLaps) => buildChecked(kit, recipe, countsLaps),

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
    const { product } = await runTool(kit.llvm, args, { [BINARY]: binary });
    return firstSourceLine(new TextDecoder().decode(product));
  },
};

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
