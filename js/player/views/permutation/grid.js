// The input's rows, over a step's own lines. Of a large case, the part that the step is about.

import { html } from "lit";
import { windowOn } from "../layout.js";

// Widths in ems.
const DIGIT = 0.7;
/** Of the row's name at the left and its note at the right, less the note's number. */
const MARGINS = 9.6;
const CUT_MARK = 1.3;

/**
 * Rows and columns count from 1.
 * @typedef {object} Marks
 * @property {number} [row] The row at work.
 * @property {number} [column] The column at work.
 * @property {number} [near] The column to keep in view, where none is at work.
 * @property {Map<number, number>} [crossed] For each row that is crossed off, the value that it lost.
 * @property {Map<number, { kind: string, name: unknown }>} [shares] What each row shows in `column`.
 * @property {Line[]} lines Up to three, to go under the rows.
 *
 * @typedef {{ label: string, values: unknown[], kind?: string, note?: unknown }} Line
 */

/**
 * The sizes of a column, and of the whole grid.
 * @param {number} n
 * @param {number} largest The largest number in any cell.
 */
export function sizeOf(n, largest) {
  const cell = 0.9 + DIGIT * String(largest).length;
  const margins = MARGINS + DIGIT * String(n).length;
  return { cell, margins, ems: margins + n * cell, lines: n + 4 };
}

/**
 * @param {import("../../../index.js").PermutationPicture} scene
 * @param {Marks} marks
 * @param {ReturnType<typeof sizeOf>} size
 * @param {{ ems: number, lines: number }} room
 */
export function grid({ n, rows }, { row, column, near, crossed, shares, lines }, size, room) {
  const fitting = (room.ems - size.margins) / size.cell;
  const across = windowOn(n, fitting, (column ?? near ?? 1) - 1, CUT_MARK / size.cell);
  const down = windowOn(n, room.lines - (size.lines - n), (row ?? 1) - 1);

  /** @param {Line} line */
  const draw = ({ label, values, kind, note }) => {
    const cells = across.map((at) =>
      at === null
        ? html`<td class="more">⋯</td>`
        : html`<td class="value ${at + 1 === column ? "current" : ""}">${values[at]}</td>`,
    );
    return html`<tr class=${kind ?? ""}><th scope="row">${label}</th>${cells}<td class="note">${note}</td></tr>`;
  };
  /** @type {(index: number | null) => Line} */
  const inputRow = (index) => {
    if (index === null) return { label: "⋮", values: rows[0].map(() => "⋮"), kind: "more" };
    const [lost, share] = [crossed?.get(index + 1), shares?.get(index + 1)];
    return {
      label: `row ${index + 1}`,
      values: rows[index].map((value, at) =>
        share && at + 1 === column ? html`<b class=${share.kind}>${value}</b>` : value,
      ),
      kind: `${index + 1 === row ? "current" : ""} ${lost ? "crossed" : ""}`,
      note: lost ? `✓ lost ${lost}` : share?.name,
    };
  };
  return html`
    <table class="grid" style="--cell: ${size.cell}em">
      <thead>${draw({ label: "column", values: rows.map((_, at) => at + 1), kind: "head" })}</thead>
      <tbody>${down.map(inputRow).map(draw)}</tbody>
      <tfoot>${lines.map(draw)}</tfoot>
    </table>
  `;
}
