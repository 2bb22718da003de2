// Decides whose fault it is that a program doesn't build: its author's, or the browser's.

import {
  complaintsIn,
  describeErrors,
  describeUndefined,
  gapBehind,
  lacking,
} from "./diagnostics.js";
import { Compilation } from "./retries.js";
import { PCH } from "./toolchain.js";
import { AS_WRITTEN, FOR_64_BITS, ORDINARY } from "./translate.js";

/** @import { Compiled } from "../language.js" */
/** @import { Complaint } from "./diagnostics.js" */
/** @import { Attempt } from "./retries.js" */
/** @import { Toolchain } from "./toolchain.js" */

/**
 * @param {Toolchain} toolchain
 * @param {Compilation} compilation
 * @param {Attempt} attempt
 * @returns {Promise<Compiled<never>>}
 */
export async function blameCompile(
  toolchain,
  { language, source, tokens },
  { recipe, complaints },
) {
  const [first] = complaints;
  if (!first) return { unjudgeable: { message: "The browser's compiler gave up on this program" } };
  if (language === "c" && isCpp(tokens)) {
    const { line, message } = describeErrors([first], source);
    return {
      error: { line, message: `This looks like C++. Choose the language C++.\n\n${message}` },
    };
  }
  const gap = gapBehind(first, source);
  if (gap) return { unjudgeable: gap };
  const { line, message } = first;
  /** @param {string} what */
  const needs = (what) => ({ unjudgeable: { message: lacking(what), line } });
  const isBalanced = tokens.every(({ text, partner }) => partner || !/^[{}]$/.test(text));
  if (language === "c" && isBalanced && message.startsWith("function definition is")) {
    return needs("GCC's nested functions");
  }
  if (language === "cpp" && message.startsWith("variable-sized object")) {
    return needs("GCC's way of initializing this array");
  }

  const error = describeErrors(complaints, source);
  const looksLikeC = language === "cpp" && !isCpp(tokens);
  const asC = looksLikeC && new Compilation(toolchain, "c", source, ORDINARY);
  if (asC && (await parses(asC, asC.ways[0]))) {
    const advice = "This is valid C, but not valid C++. Choose the language C.";
    return { error: { line, message: `${advice}\n\n${error.message}` } };
  }

  const asWritten = new Compilation(toolchain, language, source, AS_WRITTEN);
  const rewritten = recipe.text.split("\n")[(line ?? 0) - 1] ?? "";
  const isBrowsersFault = turnsOnWidth(first)
    ? await parses(asWritten, for64Bits(recipe.flags))
    : /long|__judge_/.test(message + rewritten) && (await parses(asWritten, recipe.flags));
  return isBrowsersFault ? needs("a long, a size or a pointer of 64 bits here") : { error };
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

/** @param {string[]} flags */
function for64Bits(flags) {
  const plain = flags.map(
    (flag) => ({ "-include-pch": "-include", [PCH]: "judge/common.h" })[flag] ?? flag,
  );
  return [...FOR_64_BITS, ...plain];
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
  const [complaint = { message: log, notes: "" }] = complaintsIn(log, tokens);
  const error = describeUndefined(complaint, tokens);
  const gap = gapBehind(complaint, source);
  if (error?.line && !gap) return { error };
  const message = gap?.message ?? `The browser's linker failed: ${complaint.message}`;
  return { unjudgeable: { message, line: error?.line } };
}
