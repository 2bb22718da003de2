// Turns a program that was written for GCC on 64-bit Linux into WebAssembly that behaves the same.
// Beside the build that is judged there are three others, which explain a failure.

import { callThatReadsTwice } from "./argument-order.js";
import { blameCompile, blameLink } from "./blame.js";
import { checkEveryNarrowShift } from "./checks.js";
import { complaintsIn, sourceLines } from "./diagnostics.js";
import { countIterations } from "./loops.js";
import { Compilation } from "./retries.js";
import { print, tokenize } from "./tokens.js";
import { AS_WRITTEN, CHECKED, link, MUTANT, ORDINARY, translate } from "./translate.js";

/** @import { Compiled, Defect, Diagnostic } from "../language.js" */
/** @import { Toolchain, LanguageId } from "./toolchain.js" */
/** @import { Recipe } from "./translate.js" */

/** @typedef {Uint8Array<ArrayBuffer>} Binary */
/** @typedef {{ binary: Binary, source: string, recipe: Recipe, warning?: Diagnostic }} Built */

const READS_TWICE =
  "Two arguments of this call read input, and each compiler has its own order for them. " +
  "Read them into variables first";
const VOID_MAIN =
  "On Linux a void main exits with whatever number is at hand, and a judge takes any but 0 for " +
  "a crash. Write int main.";

/**
 * @param {Toolchain} toolchain
 * @param {LanguageId} language
 * @param {string} source
 * @returns {Promise<Compiled<Built>>}
 */
export async function build(toolchain, language, source) {
  const compilation = new Compilation(toolchain, language, source, ORDINARY);
  const attempt = await compilation.translateAnyhow();
  if (!attempt.object) return blameCompile(toolchain, compilation, attempt);

  // The linker does not insist on a main function.
  const mains = compilation.tokens.filter(({ text }) => text === "main");
  if (mains.length === 0) return { error: { message: "The program has no main function." } };
  const unordered = callThatReadsTwice(compilation.tokens);
  if (unordered) return { unjudgeable: { message: READS_TWICE, line: unordered.line } };

  const { binary, recipe, log } = await compilation.link(attempt);
  if (!binary) return blameLink(compilation, log);
  const voidMain = mains.find(({ previous }) => previous.text === "void");
  const warning = voidMain && { message: VOID_MAIN, line: voidMain.line };
  return { executable: { binary, source, recipe, warning } };
}

/**
 * An unoptimised build, or the lines that its errors and their notes name.
 * @param {Toolchain} toolchain
 * @param {LanguageId} language
 * @param {string} source
 * @returns {Promise<Binary | number[]>}
 */
export async function buildMutant(toolchain, language, source) {
  const compilation = new Compilation(toolchain, language, source, MUTANT);
  const attempt = await compilation.translateAnyhow();
  const lines = attempt.complaints.flatMap(({ line, notes }) => [
    line ?? [],
    ...sourceLines(notes),
  ]);
  return (await compilation.link(attempt)).binary ?? [...new Set(lines.flat())];
}

/**
 * The same program with its `long` and its sizes left at 32 bits, if that makes it another.
 * @param {Toolchain} toolchain
 * @param {string} source
 * @param {Recipe} recipe
 */
export async function buildAsWritten(toolchain, source, recipe) {
  const compilation = new Compilation(toolchain, recipe.language, source, AS_WRITTEN);
  if (print(compilation.tokens) === recipe.text) return undefined;
  return (await compilation.link(await compilation.translate(recipe.flags))).binary;
}

/**
 * The same program with Clang's checks on, and perhaps with its loops counted.
 * @param {Toolchain} toolchain
 * @param {Recipe} recipe
 * @param {boolean} countsIterations
 * @returns {Promise<{ binary?: Binary, suspect?: Defect }>} The suspect is from a warning.
 */
export async function buildChecked(toolchain, { language, text, flags }, countsIterations) {
  const tokens = tokenize(text);
  if (countsIterations) countIterations(tokens);
  // The build pauses at LLVM's own text, which has the types that the source leaves unsaid.
  const pausing = [...flags, "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"];
  const first = await translate(
    toolchain,
    { language, text: print(tokens), flags: pausing },
    CHECKED,
  );
  if (!first.product) return {};
  const code = checkEveryNarrowShift(new TextDecoder().decode(first.product));
  const resumed = { language, text: code, flags: [...flags, "-xir"] };
  const { product } = await translate(toolchain, resumed, CHECKED);

  /** @type {Defect[]} */
  const [suspect] = complaintsIn(first.log, tokens).flatMap(({ message, line }) => {
    const [, name] = /^variable '(.*)' is uninitialized when used/.exec(message) ?? [];
    if (name) return { kind: "unset", values: [name], line };
    const fallsOff = language === "c" && message.startsWith("non-void function does not");
    return fallsOff ? { kind: "missing-return", values: [], line } : [];
  });
  return { binary: product && (await link(toolchain, language, product)).product, suspect };
}
