// The input's rows. Of a large case, the part around the current row and column.

import { html, nothing } from "lit";
import { windowOn } from "../window.js";

const ROW_HEIGHT = 22;
const ROOMY_CELL = 32;
const DIGIT_WIDTH = 9;
/** Of the two marks for columns that are left out. */
const MARKS_WIDTH = 54;
const LABEL_WIDTH = 66;
const WORDY_FROM = 380;

/**
 * @param {import("../../../index.js").PermutationPicture} scene
 * @param {{ column?: number, row?: number, position?: number, explains: number[] }} focus From 1.
 * @param {{ width: number, height: number }} size
 */
export function grid({ n, rows, sums }, { column, row, position, explains }, { width, height }) {
  const cellWidth = 14 + DIGIT_WIDTH * String(Math.max(...sums, 10)).length;
  const isWordy = width >= WORDY_FROM;
  const tickWidth = (isWordy ? 80 : 30) + DIGIT_WIDTH * String(n).length;
  const room = width - LABEL_WIDTH - tickWidth;
  const marks = room < (n - 1) * cellWidth ? MARKS_WIDTH : 0;
  const across = windowOn(n - 1, (room - marks) / cellWidth, (column ?? position ?? 1) - 1);
  const down = windowOn(
    n,
    height / ROW_HEIGHT - (n * ROW_HEIGHT > height - 44 ? 4 : 2),
    (row ?? 1) - 1,
  );
  const more = (/** @type {boolean} */ isCut) => (isCut ? html`<td class="more">⋯</td>` : nothing);
  /** @param {(index: number) => unknown} content */
  const cells = (content) => html`
    ${more(across.hasBefore)}
    ${across.indexes.map((at) => html`<td class=${at + 1 === column ? "current" : ""}>${content(at)}</td>`)}
    ${more(across.hasAfter)}
  `;
  const gap = (/** @type {boolean} */ isCut) =>
    isCut ? html`<tr class="more"><td></td>${cells(() => "⋮")}<td></td></tr>` : nothing;
  /** @param {number} index */
  const line = (index) => {
    const removed = explains.indexOf(index + 1) + 1;
    return html`
      <tr class=${index + 1 === row ? "current" : ""}>
        <th scope="row">row ${index + 1}</th>${cells((at) => rows[index][at])}
        <td class="tick">${removed ? html`✓ ${isWordy ? `without ${removed}` : html`<s>${removed}</s>`}` : nothing}</td>
      </tr>
    `;
  };
  const isRoomy = (n + 2) * ROOMY_CELL <= height && n * (ROOMY_CELL + 4) <= room;
  return html`
    <table class="rows ${isRoomy ? "roomy" : ""}" style="--tick: ${tickWidth}px">
      <tr class="head"><th scope="row">column</th>${cells((at) => at + 1)}<td></td></tr>
      ${gap(down.hasBefore)} ${down.indexes.map(line)} ${gap(down.hasAfter)}
      <tr class="sums"><th scope="row">sum</th>${cells((at) => sums[at])}<td></td></tr>
    </table>
  `;
}
