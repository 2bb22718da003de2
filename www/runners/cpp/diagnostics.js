// Reads what Clang and its linker print, and tells a program's mistakes from this toolchain's gaps.

import { FOLDED_BY_GCC } from "./dialect.js";
import { isDeclared, tokenAt } from "./tokens.js";
import { SOURCE } from "./toolchain.js";

/** @import { Diagnostic } from "../language.js" */
/** @import { Token } from "./tokens.js" */

/**
 * One error or warning.
 * @typedef {object} Complaint
 * @property {string} message
 * @property {string} notes
 * @property {number} [line]
 * @property {Token} [token] The place in the program that led to it.
 * @property {Token} [related] The next place that its notes name, such as an earlier definition.
 */

const SHOWN_ERRORS = 3;
const PLACE = new RegExp(`${SOURCE}:([1-9]\\d*):(\\d+)`, "g");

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

/**
 * @param {string} log
 * @param {Token[]} tokens As they were compiled.
 * @returns {Complaint[]}
 */
export function complaintsIn(log, tokens) {
  const parts = log.replace(/^In file included.*\n/gm, "").split(/^(?=.*?\b(?:error|warning): )/m);
  return parts.flatMap((part) => {
    const [, message, notes] = /\b(?:error|warning): (.*)([\s\S]*)/.exec(part) ?? [];
    if (!message || /^(too many errors|linker command)/.test(message)) return [];
    // An error inside a template is reported in its header, and a later note leads to the source.
    const places = [...part.matchAll(PLACE)].slice(0, 2);
    const [token, related] = places.map(([, line, column]) =>
      tokenAt(tokens, { line: Number(line), column: Number(column) }),
    );
    return { message, notes, line: sourceLines(part).at(0), token, related };
  });
}

/**
 * @param {Complaint} complaint
 * @param {string} source
 * @returns {Diagnostic | undefined} If the complaint is about something that a judge would take.
 */
export function gapBehind({ message, line }, source) {
  const [what] =
    GAPS.find(([, complaint, needs]) => complaint.test(message) && (needs?.test(source) ?? true)) ??
    [];
  return what ? { message: lacking(what), line } : undefined;
}

/** @param {string} what */
export const lacking = (what) => `The program needs ${what}, which the browser's compiler lacks`;

/**
 * Shows the first errors against the source as it was written, not as it was rewritten.
 * @param {Complaint[]} complaints
 * @param {string} source
 * @returns {Diagnostic}
 */
export function describeErrors(complaints, source) {
  const shown = complaints.slice(0, SHOWN_ERRORS).map(({ message, line, token }) => {
    const error = `error: ${asWritten(message)}`;
    if (!line || !token) return error;
    const text = source.split("\n")[line - 1] ?? "";
    const before = source.slice(0, token.offset).split("\n");
    const indent = before[line - 1]?.replace(/[^\t]/g, " ") ?? "";
    const margin = " ".repeat(String(line).length);
    return `${error}\n${line} | ${text}\n${margin} | ${indent}^`;
  });
  return { message: shown.join("\n"), line: complaints[0]?.line };
}

/** @param {string} message */
export const asWritten = (message) =>
  message.replace(
    /(?:(?<!:) )?__judge_(wide|size)\b|\(__judge_size_t\)|__judge_|(?<=std::)__2::/g,
    "",
  );

/**
 * The linker knows no lines, so this looks for the missing name in the source.
 * @param {Complaint} complaint
 * @param {Token[]} tokens
 * @returns {Diagnostic | undefined}
 */
export function describeUndefined({ message }, tokens) {
  const [, symbol] = /undefined symbol: (.*)/.exec(asWritten(message)) ?? [];
  if (!symbol) return undefined;
  const name = /(\w+)\W*$/.exec(symbol.replace(/\(.*|<.*>/g, ""))?.[1];
  const uses = tokens.filter(({ text }) => text === name);
  const declaration = uses.find((use) => isDeclared(use) || /^[*&>]$/.test(use.previous.text));
  const place = declaration ?? uses[0];
  return {
    message: `${symbol} is ${declaration ? "declared" : "used"}, but never defined.`,
    line: place?.line,
  };
}

/** @param {string} text Holds positions such as "solution:12:5". */
export const sourceLines = (text) => Array.from(text.matchAll(PLACE), ([, line]) => Number(line));
