// On a judge, `long` and sizes have 64 bits. In 32-bit WebAssembly they have 32, so the source is
// rewritten to use `long long` for them. include/judge/prelude.h declares the new names.
//
// This works on tokens, before any type is known, so it misses some numbers. The second opinion in
// program.js catches those that overflow. It can't see a size that is taken below zero, so the
// library's names for sizes are listed here.

import { isDeclared, replace, span, startOfPath, wrap } from "./tokens.js";

/** @import { Token } from "./tokens.js" */
/** @import { LanguageId } from "./flags.js" */

const TYPE_WORD = /^(long|int|signed|unsigned|const|volatile|static|double)$/;
const WIDE_TYPE = /^(s?size_t|ptrdiff_t|u?intptr_t|u?int_fast(16|32)_t|ulong)$/;
const MEMBER_ACCESS = /^(\.|->)$/;
const PRELUDE_CALL = /^((f|s|sn)?printf|clock)$/;
const C_SIZE =
  /^((str|wcs)(n?len|c?spn|xfrm|ftime)|mbstowcs|wcstombs|fread|fwrite|offsetof|alignof|_Alignof)$/;
const CPP_SIZE =
  /^(s?size|size_bytes|max_size|length|capacity|(bucket_)?count|count_if|distance|erase(_if)?|r?find|find_(first|last)_(not_)?of)$/;
const SIZE_TRAIT = /^(tuple_size|variant_size|extent|rank)_v$/;

/** Methods that are given a huge count to mean "all", with the index of that argument. */
const COUNT_ARGUMENTS = new Map(Object.entries({ ignore: 0, getline: 1, substr: 1 }));

/** Names whose meaning depends on the width of a long, with their counterparts on 64-bit Linux. */
const RENAMED = new Map(
  Object.entries({
    LONG_MAX: "LLONG_MAX",
    LONG_MIN: "LLONG_MIN",
    ULONG_MAX: "ULLONG_MAX",
    SIZE_MAX: "UINT64_MAX",
    SSIZE_MAX: "INT64_MAX",
    PTRDIFF_MAX: "INT64_MAX",
    __LONG_MAX__: "__LONG_LONG_MAX__",
    __SIZEOF_LONG__: "8",
    __WORDSIZE: "64",
    __builtin_expect: "__judge_expect",
    CLOCKS_PER_SEC: "1000000LL",
    ldiv_t: "lldiv_t",
  }),
);

/** In each of these, an `l` stands for long, and is doubled. A program may own a function's name. */
const LONG_LITERAL = /^(0x[\da-f']+|0b[01']+|[\d']+)(u?l|lu)$/i;
const LONG_FUNCTION = /^(atol|s(tr)?tou?l|to_ulong|labs|ldiv|l(round|rint)l?)$/;
const LONG_BUILTIN =
  /^__builtin_((popcount|clz|ctz|ffs|parity|clrsb)l|[su](add|sub|mul)l_overflow)$/;

/**
 * @param {Token[]} tokens
 * @param {LanguageId} language
 */
export function widen(tokens, language) {
  const words = tokens.filter(({ kind }) => kind === "word");
  const macros = namesOf(words.filter(({ previous }) => previous.text === "define"));
  // A name that is declared, or used without a call, is the program's and not the library's.
  const own = namesOf(words.filter((word) => !isQualified(word) && !isCall(word)));

  for (const token of tokens) {
    if (LONG_LITERAL.test(token.text)) token.replacement = token.text.replace(/l/i, "$&$&");
  }
  const fixed = new Set([...words.flatMap(operatorParameters), ...words.flatMap(widenTemplate)]);
  for (const word of words) {
    if (word.text !== "long") {
      if (!fixed.has(word)) widenName(word);
    } else if (!macros.has("long") && isLoneLong(word)) word.replacement = "long long";
  }
  for (const call of words.filter(isCall)) {
    if (isQualified(call) || !own.has(call.text)) widenLibraryCall(call, language);
  }
  if (language === "cpp") {
    widenSizes(words, own, macros);
    for (const word of words) {
      if (MEMBER_ACCESS.test(word.previous.text) && !own.has(word.text)) capCount(word);
    }
  }
  for (const token of quotedTokens(words)) token.before = token.after = "";
}

/**
 * The arguments of the macros that use `#`, which would print whatever is inserted there.
 * @param {Token[]} words
 */
function quotedTokens(words) {
  const quoting = new Set();
  for (const macro of words.filter(({ previous }) => previous.text === "define")) {
    const quotes = span(macro).some(({ text }) => text === "#" || quoting.has(text));
    if (quotes) quoting.add(macro.text);
  }
  const calls = words.filter(({ text, next }) => quoting.has(text) && next.partner);
  return calls.flatMap(({ next }) => span(next, next.partner?.previous));
}

/** @param {Token[]} words */
const namesOf = (words) => new Set(words.map(({ text }) => text));

/** @param {Token} word */
function widenName(word) {
  const { text, previous } = word;
  if (WIDE_TYPE.test(text)) word.replacement = renameType(word);
  else if (/^(size|difference)_type$/.test(text) && previous.text === "::") replacePath(word);
  else if (text === "hash" && hashesText(word)) replacePath(word);
  else if (text === "sizeof" && previous.text !== "##") word.before += "(__judge_size_t)";
  else if (/^(m|c|re)alloc$/.test(text) && word.next.partner) askForRoom(word.next);
  else if (text === "npos" && isQualified(word)) wrapPath(word, word);
  else if (SIZE_TRAIT.test(text) && word.next.text === "<") wrapPath(word, closingAngle(word.next));
  else if (LONG_BUILTIN.test(text)) word.replacement = text.replace(/l(_overflow)?$/, "l$&");
  else if (RENAMED.has(text)) word.replacement = RENAMED.get(text);
}

/**
 * @param {Token} name
 * @param {LanguageId} language
 */
function widenLibraryCall(name, language) {
  const { text, previous, next } = name;
  const widener = language === "c" ? "__judge_size" : "__judge_wide";
  if (C_SIZE.test(text)) wrapPath(name, next.partner, widener);
  else if (PRELUDE_CALL.test(text) && !MEMBER_ACCESS.test(previous.text)) replacePath(name);
  else if (LONG_FUNCTION.test(text)) name.replacement = text.replace("l", "ll");
}

/**
 * Wraps each call that may give a container's size or a position in a string.
 * @param {Token[]} words
 * @param {Set<string>} own
 * @param {Set<string>} macros
 */
function widenSizes(words, own, macros) {
  const sizes = words.filter(({ text }) => CPP_SIZE.test(text));
  // After `#define sz size()`, `rows.sz` is a size.
  const bodies = sizes.filter(({ previous }) => previous.previous.text === "define");
  const aliases = namesOf(bodies.map(({ previous }) => previous));
  for (const word of words) {
    if (!aliases.has(word.text) || !isQualified(word)) continue;
    wrapPath(word, word.next.text === "(" ? word.next.partner : word);
  }
  for (const name of sizes) {
    if (!isCall(name) || bodies.includes(name) || aliases.has(name.text)) continue;
    // After these signs, `size(n)` may start a variable or a member.
    const mayDeclare = own.has(name.text) && /^[,:>*&]$/.test(name.previous.text);
    const isMacro = macros.has(name.text) && !isQualified(name);
    if (!mayDeclare && !isMacro) wrapPath(name, name.next.partner);
  }
}

/**
 * The library would keep only the low 32 bits of the count in `cin.ignore(LLONG_MAX, '\n')`.
 * @param {Token} method
 */
function capCount({ text, next: opener }) {
  const index = COUNT_ARGUMENTS.get(text);
  if (index === undefined || opener.text !== "(" || !opener.partner) return;
  const starts = [];
  // A comma between angle brackets, as in `pair<int, int>`, starts no argument.
  let depth = 0;
  for (let at = opener.next; at !== opener.partner; at = (at.partner ?? at).next) {
    if (at.previous === opener || (at.previous.text === "," && depth <= 0)) starts.push(at);
    depth += Number(at.text === "<") - Number(at.text === ">");
  }
  const count = starts[index];
  if (count && count.text !== "{") count.previous.after += " __judge_capped =";
}

/**
 * A string's hash often stands in for the string, and 32 bits would let two of them collide.
 * @param {Token} hash
 */
function hashesText({ previous, next }) {
  const type = next.next.text === "std" ? next.next.next.next : next.next;
  return next.text === "<" && /^string(_view)?$/.test(type.text) && previous.text !== "struct";
}

/** @param {Token} name */
const isQualified = (name) => /^(\.|->|::)$/.test(name.previous.text);

/**
 * The `printf` of `#define pf printf` counts as a call.
 * @param {Token} name
 */
function isCall(name) {
  if (name.previous.previous.text === "define" && name.next.kind === "end") return true;
  return name.next.text === "(" && !isDeclared(name);
}

/** @param {Token} long */
function isLoneLong(long) {
  for (const side of /** @type {const} */ (["previous", "next"])) {
    for (let at = long[side]; TYPE_WORD.test(at.text); at = at[side]) {
      // In `#define double long double`, the first word is the macro's name.
      if (at.previous.text !== "define" && /long|double/.test(at.text)) return false;
    }
  }
  return true;
}

/**
 * The parameters of `operator new` and of a literal's operator, which must keep their types.
 * @param {Token} word
 */
function operatorParameters(word) {
  if (word.text !== "operator" || !/^(new|delete|"")$/.test(word.next.text)) return [];
  const list = span(word).find(({ text }) => text === "(");
  return list ? span(list, list.partner) : [];
}

/**
 * A template's `size_t N` must keep its type to match `bitset<N>`, so its uses are widened instead.
 * @param {Token} word
 * @returns {Token[]} The types that must stay.
 */
function widenTemplate(word) {
  if (word.text !== "template" || word.next.text !== "<") return [];
  const last = closingAngle(word.next);
  const isSize = (/** @type {Token} */ { text, previous }) =>
    text === "size_t" || `${previous.text} ${text}` === "unsigned long";
  const types = span(word, last).filter((it) => isSize(it) && /^(?!long$)[\w.]/.test(it.next.text));
  const names = namesOf(
    types.map(({ next }) => next).filter(({ text }) => /^(?!int$)\w/.test(text)),
  );
  const end = span(last).find(({ text }) => text === ";" || text === "{");
  for (const use of span(last, end?.partner ?? end)) {
    const standsAlone = /^[<,[][>,\]]$/.test(use.previous.text + use.next.text);
    if (names.has(use.text) && !standsAlone && !isQualified(use)) wrap(use, use, "__judge_wide");
  }
  return types;
}

/** @param {Token} opener A "<". */
function closingAngle(opener) {
  let last = opener;
  for (let depth = 1; depth > 0 && last.kind !== "end"; ) {
    last = last.next;
    depth += Number(last.text === "<") - Number(last.text === ">");
  }
  return last;
}

/**
 * `malloc(n * sizeof(p))` is a slip, but one that gives room for 64-bit numbers on a judge.
 * @param {Token} opener
 */
function askForRoom(opener) {
  for (const token of span(opener, opener.partner)) {
    if (token.text === "sizeof" && token.next.text === "(") token.replacement = "__judge_room";
  }
}

/** @param {Token} type */
function renameType(type) {
  if (type.previous.previous.text === "std" && type.previous.text === "::") {
    replace(type.previous.previous, type.previous, "");
  }
  return `__judge_${type.text}`;
}

/**
 * Puts the prelude's version of a name in place of the name and its qualifiers.
 * @param {Token} name
 */
function replacePath(name) {
  const start = startOfPath(name);
  if (!start) return;
  const first = start.previous.text === "typename" ? start.previous : start;
  replace(first, name, ` __judge_${name.text}`);
}

/**
 * @param {Token} name
 * @param {Token | undefined} last
 * @param {string} [widener]
 */
function wrapPath(name, last, widener = "__judge_wide") {
  const start = startOfPath(name);
  if (!start || !last) return;
  const hasMembers = MEMBER_ACCESS.test(last.next.text);
  const isUnused = /^[;{}]$/.test(start.previous.text) && last.next.text === ";";
  if (!hasMembers && !isUnused) wrap(start, last, widener);
}
