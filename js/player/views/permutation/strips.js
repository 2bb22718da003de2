// Permutations written one under another, to show how one becomes the next.

import { html, nothing } from "lit";
import { windowOn } from "../window.js";

const LABEL_WIDTH = 76;
const MARKS_WIDTH = 32;

/** @typedef {{ label: string, kind?: string, cell: (index: number) => unknown }} Strip */

/**
 * Of a long permutation, only the part around `focus`.
 * @param {number} n
 * @param {number} focus From 0.
 * @param {Strip[]} lines
 * @returns {(width: number) => unknown}
 */
export const strips = (n, focus, lines) => (width) => {
  const cellWidth = 18 + 10 * String(n).length;
  const room = width - LABEL_WIDTH;
  const fitting = (room - (n * cellWidth > room ? MARKS_WIDTH : 0)) / cellWidth;
  const { indexes, hasBefore, hasAfter } = windowOn(n, fitting, focus);
  const more = (/** @type {boolean} */ isCut) => (isCut ? html`<td class="more">⋯</td>` : nothing);
  /** @param {Strip} strip */
  const line = ({ label, kind, cell }) => html`
    <tr class=${kind ?? ""}>
      <th scope="row">${label}</th>${more(hasBefore)}
      ${indexes.map((index) => html`<td style="width: ${cellWidth}px">${cell(index)}</td>`)}${more(hasAfter)}
    </tr>
  `;
  return html`<table class="strips">${lines.map(line)}</table>`;
};

/** @param {number[]} values */
export const answerStrip = (values, label = "✓ p =") =>
  strips(values.length, 0, [{ label, kind: "answer", cell: (index) => values[index] }]);

/**
 * A candidate with one value struck out, and the row that is left.
 * @param {number[]} values
 * @param {number} position From 1.
 * @param {number | undefined} row The input's row that it meets, if any.
 */
export function deletionStrips(values, position, row) {
  const at = position - 1;
  const isLowered = (/** @type {number} */ index) => values[index] > values[at];
  return strips(values.length, at, [
    {
      label: "candidate",
      cell: (index) => (index === at ? html`<s>${values[index]}</s>` : values[index]),
    },
    { label: "lowered", kind: "change", cell: (index) => (isLowered(index) ? "−1" : nothing) },
    {
      label: row ? `✓ row ${row}` : "✕ no row",
      kind: row ? "met" : "missed",
      cell: (index) => (index === at ? nothing : values[index] - Number(isLowered(index))),
    },
  ]);
}
