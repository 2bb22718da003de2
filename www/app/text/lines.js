// Lines of a text that may be megabytes long, counted as the package counts them.

export const LINE_BREAK = /\r\n?|\n/;
const EXCERPT = 160;

/**
 * Where line `line` (from 1) starts, or the text's end if it has fewer.
 * @param {string} text
 * @param {number} line
 */
export function lineStart(text, line) {
  const lineBreak = new RegExp(LINE_BREAK, "g");
  for (let passed = 1; passed < line; passed++) if (!lineBreak.test(text)) return text.length;
  return lineBreak.lastIndex;
}

/**
 * The line (from 1) that holds `offset`.
 * @param {string} text
 * @param {number} offset
 */
export function lineAt(text, offset) {
  return text.slice(0, offset).split(LINE_BREAK).length;
}

/**
 * A short piece of a line, around a column.
 * @param {string} text
 * @param {number} line
 * @param {number} column
 */
export function excerptAt(text, line, column) {
  const skipped = column > EXCERPT / 2 ? column - 20 : 0;
  const start = lineStart(text, line) + skipped;
  const [piece] = text.slice(start, start + EXCERPT + 1).split(/[\r\n]/);
  return (skipped ? "…" : "") + piece.slice(0, EXCERPT) + (piece.length > EXCERPT ? "…" : "");
}
