// A text in which the items that differ from those of another are marked.

import { html } from "lit-html";
import { LINE_BREAK } from "../text/lines.js";

const MOST_LINES = 60;
const LONGEST_LINE = 2000;

/**
 * The part of `text` around `line`, where the items that `other` doesn't have there are marked.
 * @param {string} text
 * @param {string} other
 * @param {number} line
 */
export function markedText(text, other, line) {
  const first = Math.max(0, line - MOST_LINES / 2);
  const linesOf = (/** @type {string} */ whole) =>
    whole.trimEnd().split(LINE_BREAK, first + MOST_LINES + 1);
  const [lines, theirs] = [linesOf(text), linesOf(other)[line - 1]?.trim().split(/\s+/) ?? []];
  const show = (/** @type {string} */ content, /** @type {number} */ index) => {
    if (first + index + 1 !== line) return html`${content.slice(0, LONGEST_LINE)}\n`;
    // The capture keeps the blanks, so the line is shown as it was printed.
    const parts = content.slice(0, LONGEST_LINE).split(/(\S+)/);
    const isUnlike = (/** @type {number} */ at) => at % 2 && parts[at] !== theirs[(at - 1) / 2];
    return html`${parts.map((part, at) => (isUnlike(at) ? html`<mark>${part}</mark>` : part))}\n`;
  };
  const shown = lines.slice(first, first + MOST_LINES).map(show);
  return html`${first > 0 ? "…\n" : ""}${shown}${lines.length > first + MOST_LINES ? "…" : ""}`;
}
