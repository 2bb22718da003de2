// Settles clashes between a program's own names and the library's, where GCC would see no clash.
// libc++'s headers bring in more of each other than GCC's do.

/** @import { Complaint } from "./diagnostics.js" */
/** @import { Token } from "./tokens.js" */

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
 * @param {Complaint} complaint
 * @param {Token[]} tokens
 */
export function settleClash({ message, notes, token, related }, tokens) {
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
