// A column's cells show two neighbours of `p`, so its sum gives the second.

import { html } from "lit";
import { p, signed } from "./marks.js";

/** @import { PermutationEvent, PermutationPicture } from "../../../index.js" */
/** @typedef {Extract<PermutationEvent, { column: number }>} ColumnEvent */

/**
 * Shares a column's cells out between its two values. Under a wrong candidate, some are left over.
 * @param {PermutationPicture} scene
 * @param {ColumnEvent} step
 * @param {number[] | null} order The rows, in the order in which to take them.
 */
export function sharesOf({ n, rows }, step, order) {
  /**
   * @param {string} kind
   * @param {number} position
   * @param {number} value
   * @param {number} count
   * @param {number} lowered
   */
  const both = (kind, position, value, count, lowered) => [
    { kind, name: p(position), value, left: count - lowered },
    { kind, name: html`${p(position)} − 1`, value: value - 1, left: lowered },
  ];
  const { column } = step;
  const shares = [
    ...both("boxed", column, step.previous, n - column, step.smallerAfter),
    ...(step.kind === "value"
      ? both("filled", column + 1, step.value, column, step.smallerBefore)
      : []),
  ];
  const cells = new Map();
  for (const row of order ?? rows.map((_, index) => index + 1)) {
    const share = shares.find(({ value, left }) => left > 0 && value === rows[row - 1][column - 1]);
    if (!share) continue;
    share.left--;
    cells.set(row, share);
  }
  return cells;
}

/**
 * @param {number} n
 * @param {ColumnEvent} step
 */
export function arithmetic(n, step) {
  const { column, sum, previous, smallerAfter, known, rest } = step;
  const rowsLose = (/** @type {number} */ count) =>
    count === 1 ? "1 row loses" : `${count} rows lose`;
  const next =
    step.kind === "value"
      ? html`${column} × <b class="filled">${step.value}</b> − ${step.smallerBefore} = ${rest}`
      : html`<span class="failed">✕ can't be ${signed(rest)}</span>`;
  return html`
    <table class="arithmetic">
      <tr><th scope="row">${rowsLose(n - column)} a later value, so ${p(column)} stays here</th>
        <td>${n - column} × <b class="boxed">${previous}</b> − ${smallerAfter} = ${known}</td></tr>
      <tr><th scope="row">${rowsLose(column)} ${column === 1 ? p(1) : html`one of ${p(1)}…${p(column)}`}, so ${p(column + 1)} slides in</th>
        <td>${next}</td></tr>
      <tfoot><tr class="result"><th scope="row">Sum of column ${column}</th><td>${sum}</td></tr></tfoot>
    </table>
  `;
}
