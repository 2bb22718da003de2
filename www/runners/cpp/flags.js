// What Clang is told. The site's build precompiles the standard headers and the browser compiles
// against the result, which Clang accepts only if both use the same flags and files.

/** @typedef {"c" | "cpp"} LanguageId */
/** @typedef {keyof typeof MODE_FLAGS} Mode A kind of build. */

/** The name under which a program is compiled, in either language. */
export const SOURCE = "solution";
export const PCH = "common.pch";
export const COMMON_HEADER = "include/judge/common.h";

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
const LANGUAGE_FLAGS = {
  c: ["-xc", "-std=gnu17", ...SHARED_FLAGS],
  cpp: [
    "-xc++",
    "-std=gnu++20",
    ...SHARED_FLAGS,
    "-fpch-instantiate-templates",
    ...KEPT_FEATURES.map((feature) => `-D_LIBCPP_ENABLE_CXX${feature}`),
  ],
};

/**
 * What the site's build compiles ahead of time, with its arguments: the standard headers, whose
 * parsing would be most of a compile's work, and the library.
 * @type {Record<string, string[]>}
 */
export const PREBUILT = {
  [PCH]: [...LANGUAGE_FLAGS.cpp, "-Xclang", "-fno-pch-timestamp", "-xc++-header", COMMON_HEADER],
};
for (const name of LIBRARY.cpp) {
  const flags = LANGUAGE_FLAGS[name.endsWith(".c") ? "c" : "cpp"];
  PREBUILT[`${name}.o`] = [...flags, "-Wall", "-Werror", "-c", `library/${name}`];
}

export const LINK_FLAGS = [
  // With the stack first, overflowing it traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${256 * 2 ** 20},--max-memory=${2 ** 31}`,
  // The definitions under ./library come before the toolchain's.
  "-Wl,--allow-multiple-definition",
  "-Wl,--wrap=vfprintf,--wrap=vsprintf,--wrap=vfscanf,--wrap=freopen",
  "-Wl,--wrap=writev,--wrap=mmap,--wrap=pthread_create",
  "-Wl,--allow-undefined-file=imports.txt",
  "-lc-printscan-long-double",
  "-lsetjmp",
  "-lwasi-emulated-getpid",
  "-lwasi-emulated-mman",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
];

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

/**
 * The build that is judged has two checks, for mistakes that could pass here and fail on Linux:
 * WebAssembly lets a null pointer be followed, and turns infinity into another integer than x86.
 */
const JUDGED = ["-w", "-fsanitize=null,float-cast-overflow"];

const MODE_FLAGS = {
  judged: JUDGED,
  // From a source whose `long` and sizes are left at 32 bits.
  "as written": JUDGED,
  // Quick to compile, lists every error, and stops itself: see library/iterations.c.
  mutant: [...JUDGED, "-O0", "-g0", "-ferror-limit=0", "-fsanitize-coverage=bb,no-prune,trace-pc"],
  checked: [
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
};

/** @type {(language: LanguageId, mode: Mode) => string[]} */
export function compileFlags(language, mode) {
  const tolerated = language === "c" ? [...TOLERATED, "-Wno-return-mismatch"] : TOLERATED;
  return [...LANGUAGE_FLAGS[language], ...COMPILE_FLAGS, ...tolerated, ...MODE_FLAGS[mode]];
}

/**
 * What the checks leave out, as a list in Clang's format. That is the library, apart from a checked
 * build's arithmetic, such as std::accumulate.
 * @param {Mode} mode
 */
export function unchecked(mode) {
  const arithmetic = "src:*/__numeric/*=sanitize\nsrc:*/__functional/operations.h=sanitize\n";
  return `src:/usr/*\nsrc:*include/*\n${mode === "checked" ? arithmetic : ""}`;
}

/**
 * The same flags, for parsing with a judge's types. There is no library for those, so nothing can
 * be run, and the precompiled header is of no use.
 * @param {string[]} flags
 */
export const for64Bits = (flags) => [
  "--target=wasm64-wasip1",
  ...["-isystem", "/usr/include/wasm32-wasip1/c++/v1", "-idirafter", "/usr/include/wasm32-wasip1"],
  ...["-include", "judge/linux64.h"],
  ...flags.map((flag) => ({ "-include-pch": "-include", [PCH]: COMMON_HEADER })[flag] ?? flag),
];
