// Reads what Clang and its linker print.

import { SOURCE } from "./flags.js";
import { tokenAt } from "./tokens.js";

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

const PLACE = new RegExp(`${SOURCE}:([1-9]\\d*):(\\d+)`, "g");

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

/** @param {string} message */
export const asWritten = (message) =>
  message.replace(
    /(?:(?<!:) )?__judge_(wide|size)\b|\(__judge_size_t\)|__judge_|(?<=std::)__2::/g,
    "",
  );

/** @param {string} text Holds positions such as "solution:12:5". */
export const sourceLines = (text) => Array.from(text.matchAll(PLACE), ([, line]) => Number(line));
