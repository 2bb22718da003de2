// The input's rows. Of a large case, the part around the current row and column.

import { html, nothing } from "lit";
import { windowOn } from "../window.js";

export const ROW_HEIGHT = 21;
const ROOMY_CELL = 30;
/** Of a bold digit, as the sums have. */
const DIGIT_WIDTH = 9.8;
/** Of the two marks for columns that are left out. */
const MARKS_WIDTH = 48;
const LABEL_WIDTH = 60;
const WORDY_FROM = 380;

/**
 * Rows and columns count from 1.
 * @typedef {object} Marks
 * @property {number} [row] The row at work.
 * @property {number} [column] The column at work.
 * @property {number} [near] The column to keep in view, where none is at work.
 * @property {Map<number, number>} [crossed] For each row that is crossed off, the value removed.
 * @property {Map<number, { kind: string, name: unknown }>} [cells] What each row shows in `column`.
 * @property {{ label: string, values: number[], kind: string }} foot The line under the rows.
 */

/**
 * @param {import("../../../index.js").PermutationPicture} scene
 * @param {Marks} marks
 * @param {{ width: number, height: number }} size
 */
export function grid({ n, rows }, { row, column, near, crossed, cells, foot }, { width, height }) {
  const cellWidth = 10 + DIGIT_WIDTH * String(Math.max(n, ...foot.values)).length;
  const isWordy = width >= WORDY_FROM;
  const noteWidth = (isWordy ? 80 : 44) + DIGIT_WIDTH * String(n).length;
  const room = width - LABEL_WIDTH - noteWidth;
  const marksWidth = room < (n - 1) * cellWidth ? MARKS_WIDTH : 0;
  const across = windowOn(n - 1, (room - marksWidth) / cellWidth, (column ?? near ?? 1) - 1);
  const lines = height / ROW_HEIGHT - 2;
  const down = windowOn(n, n > lines ? lines - 2 : n, (row ?? 1) - 1);

  const more = (/** @type {boolean} */ isCut) => (isCut ? html`<td class="more">⋯</td>` : nothing);
  /** @param {(index: number) => unknown} content */
  const line = (content) => html`
    ${more(across.hasBefore)}
    ${across.indexes.map((at) => html`<td class="value ${at + 1 === column ? "current" : ""}">${content(at)}</td>`)}
    ${more(across.hasAfter)}
  `;
  const gap = (/** @type {boolean} */ isCut) =>
    isCut ? html`<tr class="more"><td></td>${line(() => "⋮")}<td></td></tr>` : nothing;
  /** @param {number} index */
  const inputRow = (index) => {
    const [removed, cell] = [crossed?.get(index + 1), cells?.get(index + 1)];
    const value = (/** @type {number} */ at) =>
      cell && at + 1 === column
        ? html`<b class=${cell.kind}>${rows[index][at]}</b>`
        : rows[index][at];
    const tick = isWordy ? html`✓ without ${removed}` : html`✓ <s>${removed}</s>`;
    return html`
      <tr class="${index + 1 === row ? "current" : ""} ${removed ? "crossed" : ""}">
        <th scope="row">row ${index + 1}</th>${line(value)}
        <td class="note">${removed ? tick : cell?.name}</td>
      </tr>
    `;
  };
  const isRoomy =
    (n + 2) * ROOMY_CELL <= height && (n - 1) * Math.max(ROOMY_CELL, 1.2 * cellWidth) <= room;
  return html`
    <table class="rows ${isRoomy ? "roomy" : ""}" style="--note: ${noteWidth}px">
      <tr class="head"><th scope="row">column</th>${line((at) => at + 1)}<td></td></tr>
      ${gap(down.hasBefore)} ${down.indexes.map(inputRow)} ${gap(down.hasAfter)}
      <tr class="sums ${foot.kind}"><th scope="row">${foot.label}</th>${line((at) => foot.values[at])}<td></td></tr>
    </table>
  `;
}
