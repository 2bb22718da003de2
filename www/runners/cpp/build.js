// Turns a program that was written for GCC on 64-bit Linux into WebAssembly that behaves the same.

import { callThatReadsTwice } from "./argument-order.js";
import { HANDLER_NAMES } from "./checks.js";
import { renameOwn, settleClash } from "./clashes.js";
import {
  complaintsIn,
  describeErrors,
  describeUndefined,
  gapBehind,
  lacking,
} from "./diagnostics.js";
import { adaptDialect, repair } from "./dialect.js";
import { countLaps } from "./loops.js";
import { hasToken, print, tokenize } from "./tokens.js";
import { LANGUAGE_FLAGS, LIBRARY, LINK_FLAGS, PCH, runTool, SOURCE } from "./toolchain.js";
import { widen } from "./widths.js";

/** @import { Compiled, Diagnostic } from "../language.js" */
/** @import { Complaint } from "./diagnostics.js" */
/** @import { Token } from "./tokens.js" */
/** @import { LanguageId, Llvm, Tree } from "./toolchain.js" */

/** @typedef {{ llvm: Llvm, files: Tree }} Kit The files are the headers and the prebuilt ones. */

/**
 * How a program was compiled, from which its checked build is made.
 * @typedef {object} Recipe
 * @property {LanguageId} language
 * @property {string} text The rewritten source.
 * @property {string[]} flags
 */

/** @typedef {{ binary: Uint8Array<ArrayBuffer>, recipe: Recipe }} Built */

const COMPILE_FLAGS = [
  "-gline-tables-only",
  "-fno-caret-diagnostics",
  // Some errors are repaired one by one, and each batch of them costs a compile.
  "-ferror-limit=200",
  // An endless loop should time out, and not be optimised away.
  "-fno-finite-loops",
  // `int best = 1e18` gives the largest int in GCC, and would give rubbish here.
  "-fno-strict-float-cast-overflow",
  // The precompiled header is only parsed text, and fits any choice of checks and optimisation.
  ...["-Xclang", "-fno-validate-pch"],
  "-fsanitize-ignorelist=unchecked.txt",
];

/** Errors in Clang, but at most warnings in GCC. */
const TOLERATED = [
  "c++11-narrowing",
  "register",
  "parentheses",
  "reserved-user-defined-literal",
  "non-pod-varargs",
  "dynamic-exception-spec",
  "missing-template-arg-list-after-template-kw",
  "invalid-constexpr",
  "invalid-specialization",
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "incompatible-function-pointer-types",
].map((warning) => `-Wno-${warning}`);

/**
 * Three checks are always on. WebAssembly lets a null pointer pass, where Linux crashes. The only
 * longs left after widening are pointer differences, whose overflow a judge would not see. And
 * infinity becomes the largest integer here, but the smallest on x86.
 */
const ORDINARY = {
  flags: ["-w", "-fsanitize=null,signed-integer-overflow,float-cast-overflow"],
  unchecked: [
    ...["src:/usr/*", "src:*include/*", "[signed-integer-overflow]", "type:*"],
    ...["long", "*diff_t*", "*difference_t*"].map((type) => `type:${type}=sanitize`),
  ].join("\n"),
};

const CHECKED = {
  flags: [
    "-O1",
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,array-bounds,vla-bound,null",
    "-fsanitize=return,builtin,float-cast-overflow,implicit-signed-integer-truncation",
    // This one checks memory from malloc or new, where the optimiser can see the size.
    ...[
      "-fsanitize=local-bounds",
      "-fno-sanitize-trap=local-bounds",
      "-fsanitize-recover=local-bounds",
    ],
    ...["-Wno-everything", "-Wuninitialized", "-Wno-sometimes-uninitialized", "-Wreturn-type"],
  ],
  // Of the library, only sums such as std::accumulate are checked.
  unchecked: "src:/usr/*\nsrc:*include/*\nsrc:*/__numeric/*=sanitize\n",
};

/** Complaints that may come from a name which only the common headers, or only C++20, have taken. */
const NAME_CLASH = /ambiguous|redefinition|conflicting types|redeclar|follows non-static|different/;
const CPP20_WORDS = /\b(concept|requires|char8_t|co_await|co_yield|consteval|constinit|u8)\b/;

const READS_TWICE =
  "Two arguments of this call read input, and each compiler has its own order for them. " +
  "Read them into variables first";

/**
 * @param {Kit} kit
 * @param {LanguageId} language
 * @param {string} written
 * @returns {Promise<Compiled<Built>>}
 */
export async function build(kit, language, written) {
  const source = written.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const tokens = tokenize(source);
  widen(tokens, language);
  const first = await translateAnyhow(kit, language, tokens, source);
  if (!first.object) return judgeFailure(kit, first.recipe, first.complaints, source);

  // The linker does not insist on a main function.
  if (!tokens.some(({ text }) => text === "main")) {
    return { error: { message: "The program has no main function." } };
  }
  const unordered = callThatReadsTwice(tokens);
  if (unordered) return { unjudgeable: { message: READS_TWICE, line: unordered.line } };

  let { recipe } = first;
  let { product, log } = await link(kit, language, first.object);
  // WebAssembly's linker refuses a variable with the name of a library function, such as `link`.
  const clashes = Array.from(log.matchAll(/symbol type mismatch: (\w+)/g), ([, name]) => name);
  if (clashes.length > 0) {
    renameOwn(tokens, clashes);
    recipe = { ...recipe, text: print(tokens) };
    const { product: object } = await translate(kit, recipe, ORDINARY);
    if (object) ({ product, log } = await link(kit, language, object));
  }
  if (product) return { executable: { binary: product, recipe } };
  const [complaint = { message: log, notes: "" }] = complaintsIn(log, tokens);
  const error = describeUndefined(complaint, tokens);
  const gap = gapBehind(complaint, source);
  if (error?.line && !gap) return { error };
  const message = gap?.message ?? `The browser's linker failed: ${complaint.message}`;
  return { unjudgeable: { message, line: error?.line } };
}

/**
 * The same program with Clang's checks on, and perhaps with its loops counted.
 * @param {Kit} kit
 * @param {Recipe} recipe
 * @param {boolean} countsLaps
 * @returns {Promise<{ binary?: Uint8Array<ArrayBuffer>, warning?: Diagnostic }>}
 */
export async function buildChecked(kit, recipe, countsLaps) {
  const tokens = tokenize(recipe.text);
  if (countsLaps) countLaps(tokens);
  const { product, log } = await translate(kit, { ...recipe, text: print(tokens) }, CHECKED);
  if (!product) return {};
  const [warning] = complaintsIn(log, tokens).flatMap(({ message, line }) => {
    const [, name] = /^variable '(.*)' is uninitialized when used/.exec(message) ?? [];
    if (name) return { line, message: `${name} is used before it is given a value.` };
    const fallsOff = recipe.language === "c" && message.startsWith("non-void function does not");
    return fallsOff ? { line, message: "This function can end without returning a value." } : [];
  });
  return { binary: (await link(kit, recipe.language, product)).product, warning };
}

/**
 * Compiles in each of the ways that a judge might, for as long as another could help.
 * @param {Kit} kit
 * @param {LanguageId} language
 * @param {Token[]} tokens
 * @param {string} source
 */
async function translateAnyhow(kit, language, tokens, source) {
  const [common, ...others] = waysToCompile(language, tokens, source);
  const attempt = await translateRepairing(kit, language, tokens, common);
  if (attempt.object) return attempt;
  const [{ message = "", notes = "" } = {}] = attempt.complaints;
  const libraryMacro = /^\/usr.*expanded from macro/m.test(notes) && /^expected/.test(message);
  if (!NAME_CLASH.test(message) && !libraryMacro && !CPP20_WORDS.test(source)) return attempt;
  let best = attempt;
  for (const flags of others) {
    const other = await translateRepairing(kit, language, tokens, flags);
    if (other.object) return other;
    // The way that gets furthest is the one that the program was written for.
    if ((other.complaints[0]?.line ?? 0) > (best.complaints[0]?.line ?? 0)) best = other;
  }
  return best;
}

/**
 * Adapts the tokens, and gives the flags of each way, starting with the fastest.
 * @param {LanguageId} language
 * @param {Token[]} tokens
 * @param {string} source
 */
function waysToCompile(language, tokens, source) {
  const headers = adaptDialect(tokens, language);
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
  const bare = ["-include", "judge/prelude.h"];
  if (language === "c")
    return [
      ["-include", "judge/common.h", ...own],
      [...bare, ...own],
    ];
  const bareCpp = [...bare, ...own];
  return [
    ["-include-pch", PCH, ...own],
    ...(/bits\/\w+\+\+\.h/.test(source) ? [] : [bareCpp]),
    ["-std=gnu++17", ...bareCpp],
  ];
}

/**
 * @param {Kit} kit
 * @param {LanguageId} language
 * @param {Token[]} tokens
 * @param {string[]} flags
 * @returns {Promise<{ recipe: Recipe, object?: Uint8Array, complaints: Complaint[] }>}
 */
async function translateRepairing(kit, language, tokens, flags) {
  const recipe = { language, flags, text: print(tokens) };
  const { product, log } = await translate(kit, recipe, ORDINARY);
  const complaints = complaintsIn(log, tokens);
  for (const complaint of complaints) {
    repair(complaint, language);
    settleClash(complaint, tokens);
  }
  if (print(tokens) !== recipe.text) return translateRepairing(kit, language, tokens, flags);
  return { recipe, object: product, complaints };
}

/**
 * Decides whose fault a failed compile is.
 * @param {Kit} kit
 * @param {Recipe} recipe
 * @param {Complaint[]} complaints
 * @param {string} source
 * @returns {Promise<Compiled<never>>}
 */
async function judgeFailure(kit, recipe, complaints, source) {
  const [first] = complaints;
  if (!first) return { unjudgeable: { message: "The browser's compiler gave up on this program" } };
  const gap = gapBehind(first, source);
  if (gap) return { unjudgeable: gap };
  const { line } = first;
  const tokens = tokenize(source);
  const isBalanced = tokens.every(({ text, partner }) => partner || !/^[{}]$/.test(text));
  if (recipe.language === "c" && isBalanced && first.message.startsWith("function definition is")) {
    return { unjudgeable: { message: lacking("GCC's nested functions"), line } };
  }

  if (recipe.language === "cpp" && first.message.startsWith("variable-sized object")) {
    return { unjudgeable: { message: lacking("GCC's way of initializing this array"), line } };
  }

  /** @param {LanguageId} language @param {Token[]} tokens */
  const parses = async (language, tokens) => {
    const [flags] = waysToCompile(language, tokens, source);
    const checking = [...flags, "-fsyntax-only"];
    return Boolean((await translateRepairing(kit, language, tokens, checking)).object);
  };
  const error = describeErrors(complaints, source);
  const looksLikeC = recipe.language === "cpp" && !/#\s*include\s*<(\w+|bits\/.*)>/.test(source);
  if (looksLikeC && (await parses("c", tokenize(source)))) {
    const advice = "This is valid C, but not valid C++. Choose the language C.";
    return { error: { line, message: `${advice}\n\n${error.message}` } };
  }
  const rewritten = recipe.text.split("\n")[(line ?? 0) - 1] ?? "";
  if (/long|__judge_/.test(first.message + rewritten) && (await parses(recipe.language, tokens))) {
    return { unjudgeable: { message: lacking("a long or a size_t of 64 bits here"), line } };
  }
  return { error };
}

/**
 * @param {Kit} kit
 * @param {Recipe} recipe
 * @param {typeof ORDINARY} checks
 */
function translate({ llvm, files }, { language, text, flags }, checks) {
  const linkage = language === "cpp" ? 'extern "C"' : "";
  const settings = `${linkage} const int __judge_checked = ${Number(checks === CHECKED)};
    ${linkage} const int __judge_mixes_output = __JUDGE_MIXES_OUTPUT;`;
  const tolerated = language === "c" ? [...TOLERATED, "-Wno-return-mismatch"] : TOLERATED;
  const options = [LANGUAGE_FLAGS[language], COMPILE_FLAGS, tolerated, checks.flags, flags].flat();
  return runTool(llvm, ["clang", ...options, "-include", "settings.h", "-c", SOURCE, "-o-"], {
    ...files,
    "settings.h": settings,
    "unchecked.txt": checks.unchecked,
    [SOURCE]: text,
  });
}

/**
 * @param {Kit} kit
 * @param {LanguageId} language
 * @param {Uint8Array} object
 */
function link({ llvm, files }, language, object) {
  const objects = ["solution.o", ...LIBRARY[language].map((name) => `${name}.o`)];
  const flags = [...LINK_FLAGS, "-Wl,--allow-undefined-file=imports.txt"];
  const driver = language === "c" ? "clang" : "clang++";
  return runTool(llvm, [driver, ...objects, ...flags, "-o-"], {
    ...files,
    "solution.o": object,
    "imports.txt": HANDLER_NAMES.join("\n"),
  });
}
