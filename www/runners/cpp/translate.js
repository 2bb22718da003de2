// One call of Clang or of its linker, with the flags of each kind of build.

import { HANDLER_NAMES } from "./checks.js";
import { LANGUAGE_FLAGS, LIBRARY, LINK_FLAGS, runTool, SOURCE } from "./toolchain.js";

/** @import { Toolchain, LanguageId } from "./toolchain.js" */

/**
 * What Clang is given.
 * @typedef {object} Recipe
 * @property {LanguageId} language
 * @property {string} text The rewritten source.
 * @property {string[]} flags
 */

/**
 * A kind of build.
 * @typedef {object} Mode
 * @property {string[]} flags
 * @property {string} unchecked What its checks leave out, as a list in Clang's format.
 * @property {boolean} widens Whether the source is rewritten to give `long` and sizes 64 bits.
 */

const COMPILE_FLAGS = [
  "-gline-tables-only",
  "-fno-caret-diagnostics",
  // Some errors are repaired one by one, and each batch of them costs a compile.
  "-ferror-limit=200",
  // An endless loop should time out, and not be optimised away.
  "-fno-finite-loops",
  // Nor should a use of address 0. Only the optimiser is told so. With Clang's own flag for it,
  // every reference would be checked for null, and a loop over a table would be 8 times slower.
  ...["-mllvm", "-force-attribute=null_pointer_is_valid"],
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

const HEADERS = "src:/usr/*\nsrc:*include/*\n";

/**
 * The build that is judged. It has two checks, for mistakes that could pass here and fail on Linux:
 * WebAssembly lets a null pointer be followed, and turns infinity into another integer than x86.
 * @type {Mode}
 */
export const ORDINARY = {
  flags: ["-w", "-fsanitize=null,float-cast-overflow"],
  unchecked: HEADERS,
  widens: true,
};

/** @type {Mode} */
export const AS_WRITTEN = { ...ORDINARY, widens: false };

/**
 * Quick to compile, lists every error, and stops itself: see library/iterations.c.
 * @type {Mode}
 */
export const MUTANT = {
  ...ORDINARY,
  flags: [
    ...ORDINARY.flags,
    ...["-O0", "-g0", "-ferror-limit=0", "-fsanitize-coverage=bb,no-prune,trace-pc"],
  ],
};

/** @type {Mode} */
export const CHECKED = {
  flags: [
    "-O1",
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,array-bounds,vla-bound,null",
    "-fsanitize=return,builtin,float-cast-overflow",
    // Most of what these two report is meant. They are for the numbers that still have 32 bits.
    "-fsanitize=unsigned-integer-overflow,implicit-integer-conversion",
    // This one checks memory from malloc or new, where the optimiser can see the size.
    "-fsanitize=local-bounds",
    ...["-fno-sanitize-trap=local-bounds", "-fsanitize-recover=local-bounds"],
    ...["-Wno-everything", "-Wuninitialized", "-Wno-sometimes-uninitialized", "-Wreturn-type"],
  ],
  // Of the library, only arithmetic such as std::accumulate is checked.
  unchecked: `${HEADERS}src:*/__numeric/*=sanitize\nsrc:*/__functional/operations.h=sanitize\n`,
  widens: true,
};

/** Parses with a judge's types. There is no library for them, so nothing can be run. */
export const FOR_64_BITS = [
  "--target=wasm64-wasip1",
  ...["-isystem", "/usr/include/wasm32-wasip1/c++/v1", "-idirafter", "/usr/include/wasm32-wasip1"],
  ...["-include", "judge/linux64.h"],
];

/**
 * @param {Toolchain} toolchain
 * @param {Recipe} recipe
 * @param {Mode} mode
 */
export function translate({ llvm, files }, { language, text, flags }, mode) {
  const linkage = language === "cpp" ? 'extern "C"' : "";
  const settings = `${linkage} const int __judge_checked = ${Number(mode === CHECKED)};
    ${linkage} const int __judge_widened = ${Number(mode.widens)};
    ${linkage} const int __judge_mixes_output = __JUDGE_MIXES_OUTPUT;`;
  const tolerated = language === "c" ? [...TOLERATED, "-Wno-return-mismatch"] : TOLERATED;
  const options = [LANGUAGE_FLAGS[language], COMPILE_FLAGS, tolerated, mode.flags, flags].flat();
  return runTool(llvm, ["clang", ...options, "-include", "settings.h", "-c", SOURCE, "-o-"], {
    ...files,
    "settings.h": settings,
    "unchecked.txt": mode.unchecked,
    [SOURCE]: text,
  });
}

/**
 * @param {Toolchain} toolchain
 * @param {LanguageId} language
 * @param {Uint8Array} object
 */
export function link({ llvm, files }, language, object) {
  const objects = ["solution.o", ...LIBRARY[language].map((name) => `${name}.o`)];
  const flags = [...LINK_FLAGS, "-Wl,--allow-undefined-file=imports.txt"];
  const driver = language === "c" ? "clang" : "clang++";
  return runTool(llvm, [driver, ...objects, ...flags, "-o-"], {
    ...files,
    "solution.o": object,
    "imports.txt": HANDLER_NAMES.join("\n"),
  });
}
