// Rewrites what GCC takes and Clang doesn't: some of it before the first compile, and the rest
// where Clang has complained.

import { hasToken, isDeclared, isName, replace, span, startOfPath } from "./tokens.js";

/** @import { Complaint } from "./diagnostics.js" */
/** @import { Token } from "./tokens.js" */
/** @import { LanguageId } from "./flags.js" */

/**
 * Headers that a judge has and this toolchain lacks, with those that stand in for them.
 * @type {[RegExp, string[]][]}
 */
const STAND_INS = [
  [/^bits\/(extc\+\+|stdtr1c\+\+)\.h$/, ["bits/stdc++.h", "judge/pb_ds.h", "judge/rope.h"]],
  [/^ext\/pb_ds\//, ["judge/pb_ds.h"]],
  [/^ext\/rope$/, ["judge/rope.h"]],
  [/^tr1\//, ["judge/tr1.h"]],
  [/^hash_map$/, ["ext/hash_map"]],
  [/^hash_set$/, ["ext/hash_set"]],
  [/^atcoder\//, ["judge/atcoder.h"]],
  [/^(bits\/(?!stdc\+\+\.h)|ext\/(?!hash_)|tr2\/|debug\/|parallel\/|boost\/|linux\/|asm\/)/, []],
  [/^(\w+intrin|cpuid|omp|quadmath|execinfo|ucontext|termios|pwd|spawn|netdb|error)\.h$/, []],
  [/^(aio|elf|fpu_control|grp|ieee754|libintl|obstack|printf|syslog|termio|ulimit|wait)\.h$/, []],
  [/^sys\/(wait|ipc|shm|sem|msg|prctl|ptrace|epoll|sendfile|cdefs|io|queue|unistd|user)\.h$/, []],
  [/^(experimental\/|spanstream$|stacktrace$)/, []],
];

/**
 * GCC's bits/stdc++.h has these headers too. They are slow to compile and seldom used, so each comes
 * only with a word that needs it.
 */
const ON_DEMAND = Object.entries({
  thread: /^(j?thread|this_thread)$/,
  mutex: /^(\w*mutex|lock_guard|call_once)$/,
  future: /^(async|future|promise)$/,
  condition_variable: /^condition_variable$/,
  coroutine: /^coroutine_handle$/,
  filesystem: /^filesystem$/,
  memory_resource: /^pmr$/,
  source_location: /^source_location$/,
});

/** Macros by which a program finds out that it is on Linux. `__wasm__` is 1, as they are there. */
const LINUX = /^(__linux|__linux__|__unix|__unix__|__LP64__|_LP64)$/;

/** The C library calls these itself, and would get a C program's functions of the same name. */
const LIBRARY_CALLS = /^(read|close|lseek)$/;

/**
 * @param {Token[]} tokens
 * @param {LanguageId} language
 * @returns {string[]} The headers to include first, in place of those that were taken out.
 */
export function adaptDialect(tokens, language) {
  const headers = [];
  const defined = tokens.filter((token) => token.next.partner?.next.text === "{");
  const clashes = defined.map(({ text }) => text).filter((name) => LIBRARY_CALLS.test(name));
  if (language === "c") renameOwn(tokens, clashes);
  for (const token of tokens) {
    const { kind, text } = token;
    if (kind === "include") {
      const name = text.replace(/^.*?[<"]|.$/g, "");
      const [, standIns] = STAND_INS.find(([pattern]) => pattern.test(name)) ?? [];
      if (standIns) token.replacement = "";
      headers.push(...(standIns ?? []));
    } else if (text === "main" && defined.includes(token)) typeMain(token, language);
    else if (text === "pragma" && token.next.text === "GCC") replace(token.previous, undefined, "");
    else if (LINUX.test(text)) token.replacement = "__wasm__";
    else if (/^_Find_(first|next)$/.test(text) && !isDeclared(token)) callBitsetSearch(token);
  }
  if (hasToken(tokens, /^#.*bits\/\w+\+\+\.h/)) {
    headers.push(
      ...ON_DEMAND.filter(([, word]) => hasToken(tokens, word)).map(([header]) => header),
    );
  }
  return language === "cpp" ? headers : [];
}

/**
 * GCC takes a main function with no return type, which `#define int` invites, and in C a void one.
 * @param {Token} main
 * @param {LanguageId} language
 */
function typeMain(main, language) {
  if (!isName(main.previous)) main.before = "signed ";
  if (main.previous.text === "void" && language === "c") main.previous.replacement = "signed";
}

/**
 * Turns `bits._Find_next(i)` into a call of the prelude's function.
 * @param {Token} name
 */
function callBitsetSearch(name) {
  const start = startOfPath(name);
  if (!start || name.next.text !== "(") return;
  start.before += ` __judge_Find_next(${name.previous.text === "->" ? "*" : ""}`;
  replace(name.previous, name.next, name.text === "_Find_next" ? "," : "");
}

/**
 * Edits the source so that Clang will take what it complained of, if that is a habit of GCC's.
 * @param {Complaint} complaint
 * @param {Token[]} tokens
 * @param {LanguageId} language
 */
export function repair(complaint, tokens, language) {
  const { message, token, notes, related } = complaint;
  if (!token) return;
  // The call turned out to have no result to widen.
  if (message.includes("'__judge_wide'")) token.before = token.before.replace("__judge_wide", "");
  if (message.startsWith("variable-sized object may not") && language === "cpp") {
    initializeArray(token);
  }
  if (/^redefinition of|cannot be redeclared/.test(message)) {
    for (const name of [token, related ?? token]) narrowOverload(name);
  }
  // C takes a function that is called before its definition to return an int.
  if (notes.includes("previous implicit declaration") && token.previous.text === "void") {
    token.previous.replacement = "signed";
  }
  if (message.startsWith("constexpr variable") && FOLDED_BY_GCC.test(notes)) dropConstexpr(token);
  if (message.startsWith("integer literal is too large")) cutTo64Bits(token, related);
  settleClash(complaint, tokens);
}

/** The file of a header that GCC's other headers seldom bring in. The group is that header. */
const SELDOM_IMPLIED =
  /^\/usr\S*\/(?:__|c)?(algorithm|math|strings|numeric|array|bitset|deque|list|map|queue|set|stack|vector)(?:\.h)?[:/]/m;
/** The part of <algorithm> that comes with any of GCC's containers and streams. */
const ALWAYS_IMPLIED = /^(min|max|copy|fill|move|equal|mismatch|lower_bound|find)$/;

/**
 * Moves names of the program's out of the library's way.
 * @param {Token[]} tokens
 * @param {string[]} names
 */
export function renameOwn(tokens, names) {
  for (const token of tokens) {
    if (names.includes(token.text)) token.replacement = `__judge_${token.text}`;
  }
}

/**
 * Lets the program's name win, if the library's comes from a header that it has not included.
 * libc++'s headers bring in more of each other than GCC's do.
 * @param {Complaint} complaint
 * @param {Token[]} tokens
 */
function settleClash({ message, notes, token, related }, tokens) {
  const [, kind, name] = /^(reference to|redefinition of) '(\w+)'/.exec(message) ?? [];
  const [, header] = SELDOM_IMPLIED.exec(notes) ?? [];
  if (!name || !header || ALWAYS_IMPLIED.test(name)) return;
  const names = header === "strings" ? "cstring|strings?\\.h" : `c?${header}`;
  const bringsIt = new RegExp(`[<"](bits/|(${names})\\b)`);
  if (tokens.some((it) => it.kind === "include" && bringsIt.test(it.text))) return;
  if (kind === "redefinition of") return renameOwn(tokens, [name]);

  // Renaming would also catch the library's members, such as a set's `count`.
  const use = [token, related].find((it) => it?.text === name);
  const startsDefinition = use?.next.text === "::" && use.previous.kind === "word";
  if (use && !startsDefinition && !use.before.endsWith("::")) use.before += " ::";
}

/**
 * GCC keeps the low bits of a literal such as 0x3f3f3f3f3f3f3f3f3f.
 * @param {(Token | undefined)[]} places Where it is used and, in a macro, where it is written.
 */
function cutTo64Bits(...places) {
  const literal = places.find((token) => token?.kind === "number");
  const [digits] = /^(0x[\da-f]+|[1-9]\d*)/i.exec(literal?.text.replaceAll("'", "") ?? "") ?? [];
  if (!literal || !digits) return;
  literal.replacement = `0x${BigInt.asUintN(64, BigInt(digits)).toString(16)}LL`;
}

/** GCC works out calls of these while it compiles, so their results count as constants. */
export const FOLDED_BY_GCC =
  /\b(a?(sin|cos|tan)[h2]?|sqrt|cbrt|pow|exp2?|log(2|10)?|floor|ceil|round|f?abs|llabs|strlen)[fl]?[<'(]/;

/**
 * Turns `a[n] = {1}` into `a[n], *unused = (fill a, nullptr)`, which fits in any declaration.
 * @param {Token} place The array's name, or the length that is a variable.
 */
function initializeArray(place) {
  let open = place;
  while (!/^[={]$/.test(open.text) && open.kind !== "end") open = open.next;
  let name = open.previous;
  let first = "";
  for (; name.text === "]" && name.partner; name = name.partner.previous) first += "[0]";
  const value = open.text === "=" ? open.next : open;
  const last = value.partner ?? value;
  const inside = span(value, last).map(({ text }) => text);
  const isZero = inside.every((text) =>
    /^([{},]|0[.0uUlL]*|false|NULL|nullptr|""|'\\0')$/.test(text),
  );
  if (!first || !(isZero || inside.lastIndexOf("{") === 0)) return;

  const call = `, *__judge_${name.offset} = (__judge_initialize(&${name.text}${first}, sizeof ${name.text}`;
  if (isZero) replace(open, last, call);
  else replace(open, value, `${call},`);
  if (!isZero) replace(last.previous.text === "," ? last.previous : last, last, "");
  last.after = "), nullptr)";
}

/**
 * Overloads for `long` and for `long long` have become the same. The one for `long` can have its
 * old type back, since nothing will call it.
 * @param {Token} name
 */
function narrowOverload(name) {
  for (let at = name; !/^[{;]?$/.test(at.text); at = at.next) {
    if (/^(long|s?size_t)$/.test(at.text)) at.replacement = undefined;
  }
}

/** @param {Token} name */
function dropConstexpr(name) {
  for (let at = name; !/^[;{}]?$/.test(at.text); at = at.previous) {
    if (at.text === "constexpr") at.replacement = "const";
  }
}
