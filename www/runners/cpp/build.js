// What the page can ask of Clang. It turns a program that was written for GCC on 64-bit Linux into
// WebAssembly that behaves the same. Beside the build that is judged, others explain a failure.

import { callThatReadsTwice } from "./argument-order.js";
import { blameCompile, blameLink } from "./blame.js";
import { checkEveryNarrowShift } from "./checks.js";
import { complaintsIn, sourceLines } from "./diagnostics.js";
import { PREBUILT } from "./flags.js";
import { countIterations } from "./loops.js";
import { Compilation } from "./retries.js";
import { print, tokenize } from "./tokens.js";
import { link, loadTools, symbolize, translate } from "./toolchain.js";

/** @import { Compiled, Defect, Diagnostic } from "../language.js" */
/** @import { LanguageId } from "./flags.js" */
/** @import { Binary, Recipe } from "./toolchain.js" */

/** @typedef {{ binary: Binary, source: string, recipe: Recipe, warning?: Diagnostic }} Built */

const READS_TWICE =
  "Two arguments of this call read input, and each compiler has its own order for them. " +
  "Read them into variables first";
const VOID_MAIN =
  "On Linux a void main exits with whatever number is at hand, and a judge takes any but 0 for " +
  "a crash. Write int main.";

/**
 * @param {Parameters<typeof loadTools>[0]} llvm
 * @param {(name: string) => Promise<Response>} get Gives a file that the site's build has made.
 */
export async function load(llvm, get) {
  const support = await (await get("support.json")).json();
  const prebuilt = Object.keys(PREBUILT).map(async (name) => {
    support[name] = new Uint8Array(await (await get(name)).arrayBuffer());
  });
  await Promise.all([loadTools(llvm, support), ...prebuilt]);
}

/**
 * @param {string} source
 * @param {LanguageId} language
 * @returns {Promise<Compiled<Built>>}
 */
export async function compile(source, language) {
  const compilation = new Compilation(source, language, "judged");
  const attempt = await compilation.translateAnyhow();
  if (!attempt.object) return blameCompile(compilation, attempt);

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
 * @param {string} source
 * @param {LanguageId} language
 */
export async function compileMutant(source, language) {
  const compilation = new Compilation(source, language, "mutant");
  const attempt = await compilation.translateAnyhow();
  const lines = attempt.complaints.flatMap(({ line, notes }) =>
    line ? [line, ...sourceLines(notes)] : [],
  );
  return (await compilation.link(attempt)).binary ?? [...new Set(lines)];
}

/**
 * The same program with its `long` and its sizes left at 32 bits, if that makes it another.
 * @param {string} source
 * @param {Recipe} recipe
 */
export async function compileAsWritten(source, { language, text, flags }) {
  const compilation = new Compilation(source, language, "as written");
  if (print(compilation.tokens) === text) return undefined;
  return (await compilation.link(await compilation.translate(flags))).binary;
}

/**
 * The same program with Clang's checks on, and perhaps with its loops counted.
 * @param {Recipe} recipe
 * @param {boolean} countsIterations
 * @returns {Promise<{ binary?: Binary, suspect?: Defect }>} The suspect is from a warning.
 */
export async function compileChecked({ language, text, flags }, countsIterations) {
  /** @type {(text: string, ...more: string[]) => ReturnType<typeof translate>} */
  const checked = (text, ...more) =>
    translate({ language, mode: "checked", text, flags: [...flags, ...more] });
  const tokens = tokenize(text);
  if (countsIterations) countIterations(tokens);
  // The build pauses at LLVM's own text, which has the types that the source leaves unsaid.
  const first = await checked(print(tokens), "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes");
  if (!first.product) return {};
  const code = checkEveryNarrowShift(new TextDecoder().decode(first.product));
  const { product } = await checked(code, "-xir");

  /** @type {Defect[]} */
  const [suspect] = complaintsIn(first.log, tokens).flatMap(({ message, line }) => {
    const [, name] = /^variable '(.*)' is uninitialized when used/.exec(message) ?? [];
    if (name) return { kind: "unset", values: [name], line };
    const fallsOff = language === "c" && message.startsWith("non-void function does not");
    return fallsOff ? { kind: "missing-return", values: [], line } : [];
  });
  return { binary: product && (await link(language, product)).product, suspect };
}

/**
 * The source line of the innermost call that has one.
 * @type {(binary: Binary, addresses: string[]) => Promise<number | undefined>}
 */
export const locate = async (binary, addresses) =>
  sourceLines(await symbolize(binary, addresses))[0];
