// What the page can ask of Clang.

import { build, buildAsWritten, buildChecked, buildMutant } from "./build.js";
import { sourceLines } from "./diagnostics.js";
import { loadTools, prebuiltFiles, runTool, treeOf } from "./toolchain.js";

/** @import { Toolchain, LanguageId, Llvm } from "./toolchain.js" */
/** @import { Recipe } from "./translate.js" */

/** @typedef {typeof compiler & { start: (files: {}) => Promise<void> }} Compiler */

const BINARY = "solution.wasm";
const WASM_HEADER_BYTES = 8;
const CODE_SECTION_ID = 10;

/** @type {Toolchain} */
let toolchain;

export const compiler = {
  /**
   * @param {Llvm} llvm
   * @param {(name: string) => Promise<Response>} get Gives a file that the site's build has made.
   */
  async load(llvm, get) {
    const files = treeOf(await (await get("support.json")).json());
    const prebuilt = Object.keys(prebuiltFiles()).map(async (name) => {
      files[name] = new Uint8Array(await (await get(name)).arrayBuffer());
    });
    await Promise.all([loadTools(llvm), ...prebuilt]);
    toolchain = { llvm, files };
  },

  /** @type {(source: string, language: LanguageId) => ReturnType<typeof build>} */
  compile: (source, language) => build(toolchain, language, source),

  /** @type {(source: string, language: LanguageId) => ReturnType<typeof buildMutant>} */
  compileMutant: (source, language) => buildMutant(toolchain, language, source),

  /** @type {(source: string, recipe: Recipe) => ReturnType<typeof buildAsWritten>} */
  compileAsWritten: (source, recipe) => buildAsWritten(toolchain, source, recipe),

  /** @type {(recipe: Recipe, countsIterations: boolean) => ReturnType<typeof buildChecked>} */
  compileChecked: (recipe, countsIterations) => buildChecked(toolchain, recipe, countsIterations),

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
    const { product } = await runTool(toolchain.llvm, args, { [BINARY]: binary });
    return sourceLines(new TextDecoder().decode(product)).at(0);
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
