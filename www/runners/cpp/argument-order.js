// GCC evaluates a call's arguments from the right and Clang from the left, so the two give
// different answers for `make_pair(read(), read())`. Such a program can't be judged.

import { functionsIn, isDeclared, isName, span } from "./tokens.js";

/** @import { Token } from "./tokens.js" */

const LIBRARY_READERS = "cin scanf getchar getchar_unlocked getc fgetc fgets fread read".split(" ");
const SYMMETRIC = /^(min|max|gcd|__gcd|lcm)$/;

/**
 * The first call in which two arguments read input.
 * @param {Token[]} tokens
 */
export function callThatReadsTwice(tokens) {
  const readers = readersIn(tokens);
  /** @param {Token} token */
  const reads = (token) => readers.has(token.text) && token.next.text === "(";
  // A macro puts its arguments where it likes.
  const macros = tokens.filter((token) => token.previous.text === "define" && !token.next.space);
  return tokens.find((open) => {
    const name = open.previous;
    if (open.text !== "(" || !(isName(name) || name.text === ">")) return false;
    if (SYMMETRIC.test(name.text) || macros.some(({ text }) => text === name.text)) return false;
    return argumentsAfter(open).filter((argument) => argument.some(reads)).length > 1;
  });
}

/**
 * The names of the functions that read input, directly or through others.
 * @param {Token[]} tokens
 */
function readersIn(tokens) {
  const readers = new Set(LIBRARY_READERS);
  // A program's own `read` is judged by its body, like any other function.
  if (tokens.some((token) => token.text === "read" && isDeclared(token))) readers.delete("read");
  const bodies = new Map(
    functionsIn(tokens).map(({ name, body }) => [name, span(body, body.partner)]),
  );
  for (const name of tokens.filter(({ kind }) => kind === "word")) {
    const body = name.previous.text === "define" ? span(name) : bodies.get(name);
    if (body?.some(({ text }) => readers.has(text))) readers.add(name.text);
  }
  return readers;
}

/** @param {Token} open */
function argumentsAfter(open) {
  /** @type {Token[][]} */
  const list = [[]];
  for (let at = open.next; open.partner && at !== open.partner; at = at.next) {
    const last = /^[([{]$/.test(at.text) ? (at.partner ?? at) : at;
    if (at.text === ",") list.push([]);
    else list[list.length - 1].push(...span(at, last));
    at = last;
  }
  return list;
}
