// Decides whose fault it is that a program doesn't build: its author's, or the browser's.

import { asWritten, complaintsIn } from "./diagnostics.js";
import { FOLDED_BY_GCC } from "./dialect.js";
import { for64Bits } from "./flags.js";
import { Compilation } from "./retries.js";
import { isDeclared } from "./tokens.js";

/** @import { Compiled } from "../language.js" */
/** @import { Complaint } from "./diagnostics.js" */

const SHOWN_ERRORS = 3;

const LINUX_FUNCTIONS =
  "v?fork|wait(pid)?|pipe|dup2?|exec[lv][pe]?|p(open|close)|alarm|setitimer|kill|sigaction|" +
  "sigaltstack|sig(set|long)jmp|syscall|prctl|m(advise|lockall)|brk|(get|make|swap)context|" +
  "backtrace|tmpfile|getppid|getuid|omp_\\w+|ru_\\w+";

/**
 * What a judge has and this toolchain lacks, by a pattern for the complaint. Some can only be meant
 * if the source matches a second pattern.
 * @type {[what: string, complaint: RegExp, source?: RegExp][]}
 */
const GAPS = [
  [
    "GCC's policy containers (pb_ds)",
    /__gnu_pbds|(hash_table|_policy|_trigger|_hashing|_fn)\b/,
    /pb_ds|extc/,
  ],
  ["GCC's ropes", /__gnu_cxx::rope/],
  [
    "GCC's library extensions",
    /__gnu_|'(tr[12]|experimental|power|slist|\w+_tree)'/,
    /<(ext|tr[12]|parallel|debug|experimental)\/|extc/,
  ],
  [
    "the AtCoder Library",
    /atcoder|'(dsu|fenwick_tree|(lazy_)?segtree|(mf|mcf|scc)_graph|two_sat|convolution(_ll)?|(pow|inv)_mod|crt|floor_sum|(suffix|lcp)_array|z_algorithm)'/,
    /atcoder\//,
  ],
  // Clang takes two arrays of the same variable length for different types.
  ["GCC's pointers to arrays of variable length", /'([^']*\[[a-z_][^']*)'.* of type '\1'/i],
  ["Boost", /'(boost|cpp_int|multiprecision)'/, /boost\//],
  [
    "x86 instructions",
    /'(_mm\w+|__m\d+\w*|_+(rdtsc|pext|pdep|[lt]zcnt|popcnt|blsr)\w*|__builtin_(ia32|cpu)\w+|__float80)'|\basm\b|inline assembly/,
  ],
  [
    "this part of GCC's library",
    /named '_[_A-Z]\w+' in|identifier '__(count[lr]_|popcount|bit_)\w*'|private constructor of class 'std::__|supported integer type|such wide items|'(execution|par|par_unseq|(comp_)?ellint_\d|cyl_\w+|riemann_zeta|expint)'/,
  ],
  // A name that is reserved for the system, and is neither Microsoft's nor an evident typo.
  [
    "this name of GCC's or glibc's",
    /(identifier|type name|template named) '(?!__(int\d+|forceinline|judge_\w+)')(__|_IO_|_M_|_S_|_Rb_)\w+'$/,
  ],
  [
    "this part of Linux",
    new RegExp(
      `(undeclared identifier|undefined symbol:|member named|type) '?(struct )?(${LINUX_FUNCTIONS})\\b`,
    ),
  ],
  [
    "GCC's way of working out mathematical functions while compiling",
    /variable length array declaration|constant expression|compile-time constant|constant size/,
    new RegExp(`\\b(const|constexpr|double|define)\\b[^;{\\n]*?${FOLDED_BY_GCC.source}`),
  ],
];

/** @type {(message: string, source: string) => string | undefined} */
const gapBehind = (message, source) =>
  GAPS.find(
    ([, complaint, needs]) => complaint.test(message) && needs?.test(source) !== false,
  )?.[0];

/** @type {(what: string, line?: number) => Compiled<never>} */
function lacking(what, line) {
  const message = `The program needs ${what}, which the browser's compiler lacks`;
  return { unjudgeable: { message, line } };
}

/**
 * @param {Compilation} compilation
 * @param {import("./retries.js").Attempt} attempt
 * @returns {Promise<Compiled<never>>}
 */
export async function blameCompile({ language, source, tokens }, { recipe, complaints }) {
  const [first] = complaints;
  if (!first) return { unjudgeable: { message: "The browser's compiler gave up on this program" } };
  const { line, message } = first;
  const errors = complaints.slice(0, SHOWN_ERRORS).map((it) => describeError(it, source));
  if (language === "c" && isCpp(tokens)) {
    const advice = "This looks like C++. Choose the language C++.";
    return { error: { line, message: `${advice}\n\n${errors[0]}` } };
  }
  const gap = gapBehind(message, source);
  if (gap) return lacking(gap, line);
  const isBalanced = tokens.every(({ text, partner }) => partner || !/^[{}]$/.test(text));
  if (language === "c" && isBalanced && message.startsWith("function definition is")) {
    return lacking("GCC's nested functions", line);
  }
  if (language === "cpp" && message.startsWith("variable-sized object")) {
    return lacking("GCC's way of initializing this array", line);
  }

  const error = { line, message: errors.join("\n") };
  const asC = language === "cpp" && !isCpp(tokens) && new Compilation(source, "c", "judged");
  if (asC && (await parses(asC, asC.ways[0]))) {
    const advice = "This is valid C, but not valid C++. Choose the language C.";
    return { error: { line, message: `${advice}\n\n${error.message}` } };
  }

  const narrow = new Compilation(source, language, "as written");
  const rewritten = recipe.text.split("\n")[(line ?? 0) - 1] ?? "";
  const isBrowsersFault = turnsOnWidth(first)
    ? await parses(narrow, for64Bits(recipe.flags))
    : /long|__judge_/.test(message + rewritten) && (await parses(narrow, recipe.flags));
  return isBrowsersFault ? lacking("a long, a size or a pointer of 64 bits here", line) : { error };
}

/**
 * Shows an error against the source as it was written, not as it was rewritten.
 * @param {Complaint} complaint
 * @param {string} source
 */
function describeError({ message, line, token }, source) {
  const error = `error: ${asWritten(message)}`;
  if (!line || !token) return error;
  const text = source.split("\n")[line - 1] ?? "";
  const before = source.slice(0, token.offset).split("\n");
  const indent = before[line - 1]?.replace(/[^\t]/g, " ") ?? "";
  const margin = " ".repeat(String(line).length);
  return `${error}\n${line} | ${text}\n${margin} | ${indent}^`;
}

/**
 * Whether the source includes a header that only C++ has, or names a namespace.
 * @param {import("./tokens.js").Token[]} tokens
 */
const isCpp = (tokens) =>
  tokens.some(
    ({ kind, text, next }) =>
      (kind === "include" && /<(\w+|bits\/\w+\+\+\.h)>/.test(text)) ||
      /^(using namespace|std ::)$/.test(`${text} ${next.text}`),
  );

/**
 * Whether an error may come from a type that has 32 bits only here. Finding out takes seconds, since
 * the precompiled header is of no use, so a plain slip should not be taken for one.
 * @param {Complaint} complaint
 */
function turnsOnWidth({ message, notes }) {
  const mismatches = notes.match(/(conflicting types|could not match).*|conversion from .*? to /g);
  const loneLong = /(?<!long )\blong\b(?! long| double)/;
  const constant = /static assertion|constant expression|too large|too small/;
  return constant.test(message) || loneLong.test(message + mismatches);
}

/**
 * @param {Compilation} compilation
 * @param {string[]} flags
 */
async function parses(compilation, flags) {
  return Boolean((await compilation.translate([...flags, "-fsyntax-only"])).object);
}

/**
 * @param {Compilation} compilation
 * @param {string} log The linker's.
 * @returns {Compiled<never>}
 */
export function blameLink({ source, tokens }, log) {
  const { message = log } = complaintsIn(log, tokens)[0] ?? {};
  // The linker knows no lines, so the missing name is looked for in the source.
  const [, symbol = ""] = /undefined symbol: (.*)/.exec(asWritten(message)) ?? [];
  const name = /(\w+)\W*$/.exec(symbol.replace(/\(.*|<.*>/g, ""))?.[1];
  const uses = tokens.filter(({ text }) => text === name);
  const declaration = uses.find((use) => isDeclared(use) || /^[*&>]$/.test(use.previous.text));
  const line = (declaration ?? uses[0])?.line;
  const gap = gapBehind(message, source);
  if (gap) return lacking(gap, line);
  if (!line) return { unjudgeable: { message: `The browser's linker failed: ${message}` } };
  const state = declaration ? "declared" : "used";
  return { error: { message: `${symbol} is ${state}, but never defined.`, line } };
}
