// Compiles and links again for as long as Clang refuses something that GCC would take.

import { complaintsIn } from "./diagnostics.js";
import { adaptDialect, renameOwn, repair } from "./dialect.js";
import { COMMON_HEADER, PCH } from "./flags.js";
import { hasToken, print, tokenize } from "./tokens.js";
import { link, translate } from "./toolchain.js";
import { widen } from "./widths.js";

/** @import { Complaint } from "./diagnostics.js" */
/** @import { LanguageId, Mode } from "./flags.js" */
/** @import { Binary, Recipe } from "./toolchain.js" */

/** @typedef {{ recipe: Recipe, object?: Binary, complaints: Complaint[] }} Attempt */

/** Complaints that may come from a name which only the common headers, or only C++20, have taken. */
const NAME_CLASH = /ambiguous|redefinition|conflicting types|redeclar|follows non-static|different/;
const CPP20_WORDS = /\b(concept|requires|char8_t|co_await|co_yield|consteval|constinit|u8)\b/;

/** One source on its way to one kind of build. */
export class Compilation {
  /**
   * @param {string} written
   * @param {LanguageId} language
   * @param {Mode} mode
   */
  constructor(written, language, mode) {
    this.language = language;
    this.mode = mode;
    this.source = written.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    this.tokens = tokenize(this.source);
    if (mode !== "as written") widen(this.tokens, language);
    this.ways = this.#ways(adaptDialect(this.tokens, language));
  }

  /**
   * The flags of each way to compile, starting with the fastest.
   * @param {string[]} headers
   */
  #ways(headers) {
    const { tokens, language, source } = this;
    const mixesOutput =
      hasToken(tokens, /^sync_with_stdio$/) &&
      hasToken(tokens, /^cout$/) &&
      hasToken(tokens, /^(printf|puts|putchar)$/);
    const own = [
      ...headers.flatMap((header) => ["-include", header]),
      `-D__JUDGE_MIXES_OUTPUT=${Number(mixesOutput)}`,
      // Cleaning up after exceptions takes long to compile, and matters only if one is caught.
      ...(hasToken(tokens, /^catch$/) ? [] : ["-fignore-exceptions"]),
      ...(hasToken(tokens, /^(set|long)jmp$/) ? ["-mllvm", "-wasm-enable-sjlj"] : []),
    ];
    const bare = ["-include", "judge/prelude.h", ...own];
    if (language === "c") return [["-include", COMMON_HEADER, ...own], bare];
    return [
      ["-include-pch", PCH, ...own],
      ...(/bits\/\w+\+\+\.h/.test(source) ? [] : [bare]),
      ["-std=gnu++17", ...bare],
    ];
  }

  /** Compiles in each of the ways that a judge might, for as long as another could help. */
  async translateAnyhow() {
    const [common, ...others] = this.ways;
    let best = await this.translate(common);
    if (best.object) return best;
    const [{ message = "", notes = "" } = {}] = best.complaints;
    const libraryMacro = /^\/usr.*expanded from macro/m.test(notes) && /^expected/.test(message);
    if (!NAME_CLASH.test(message) && !libraryMacro && !CPP20_WORDS.test(this.source)) return best;
    for (const flags of others) {
      const other = await this.translate(flags);
      if (other.object) return other;
      // The way that gets furthest is the one that the program was written for.
      if ((other.complaints[0]?.line ?? 0) > (best.complaints[0]?.line ?? 0)) best = other;
    }
    return best;
  }

  /**
   * Compiles in one way, and repairs what it can.
   * @param {string[]} flags
   * @returns {Promise<Attempt>}
   */
  async translate(flags) {
    const { language, mode, tokens } = this;
    const recipe = { language, mode, flags, text: print(tokens) };
    const { product, log } = await translate(recipe);
    const complaints = complaintsIn(log, tokens);
    for (const complaint of complaints) repair(complaint, tokens, language);
    if (print(tokens) !== recipe.text) return this.translate(flags);
    return { recipe, object: product, complaints };
  }

  /**
   * @param {Attempt} attempt
   * @returns {Promise<{ recipe: Recipe, binary?: Binary, log: string }>}
   */
  async link({ recipe, object }) {
    if (!object) return { recipe, log: "" };
    const { product, log } = await link(this.language, object);
    // WebAssembly's linker refuses a variable with the name of a library function, such as `link`.
    const clashes = Array.from(log.matchAll(/symbol type mismatch: (\w+)/g), ([, name]) => name);
    renameOwn(this.tokens, clashes);
    if (print(this.tokens) === recipe.text) return { recipe, binary: product, log };
    return this.link(await this.translate(recipe.flags));
  }
}
