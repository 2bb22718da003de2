// Column sums: each column's cells show two neighbours of `p`, so its sum gives the second.

import { html } from "lit";
import { answerStrip, deletionStrips } from "./strips.js";

/** @import { PermutationEvent, PermutationPicture } from "../../../index.js" */
/** @typedef {Exclude<PermutationEvent, import("./reinsertion.js").ReinsertionEvent>} ColumnSumsEvent */
/** @typedef {Extract<ColumnSumsEvent, { column: number }>} ColumnEvent */

/** @param {number} position */
const p = (position) => html`p<sub>${position}</sub>`;
/** @param {number} number */
const signed = (number) => String(number).replace("-", "−");

/**
 * @param {PermutationPicture} scene
 * @param {ColumnSumsEvent} step
 * @returns {import("./index.js").Parts}
 */
export function columnSums(scene, step) {
  const { n } = scene;
  const foot = { label: "sum", values: scene.sums, kind: "" };
  const attempt = scene.attempts.find(
    (it) => "candidate" in step && it.values[0] === step.candidate,
  );
  const { values, explains } = attempt ?? { values: [], explains: [] };
  const crossedUpTo = (/** @type {number} */ removed) =>
    new Map(explains.slice(0, removed).map((row, at) => [row, at + 1]));
  switch (step.kind) {
    case "median":
      return {
        marks: { column: 1, foot },
        dots: { n, values, guesses: step.candidates },
        working: () =>
          html`<p>Median of column 1: <b>${step.median}</b>.<br />Candidates for ${p(1)}: <b>${step.candidates.join(" and ")}</b>.</p>`,
      };
    case "candidate":
      return {
        marks: { foot },
        dots: { n, values: [step.candidate], newest: 1 },
        working: () =>
          html`<p>${p(1)} = <b>${step.candidate}</b>. Each column's sum gives the next value.</p>`,
      };
    case "value":
    case "stuck": {
      const next = step.column + 1;
      // The rows that lose a later value come first, where it is known which those are.
      const order = explains.length === n ? values.map((it) => explains[it - 1]).reverse() : null;
      return {
        marks: { column: step.column, cells: cellsOf(scene, step, order), foot },
        dots: {
          n,
          values: values.slice(0, next),
          ...(step.kind === "value" ? { newest: next } : { stuck: next }),
        },
        working: () => arithmetic(n, step),
      };
    }
    case "found":
      return {
        marks: { crossed: crossedUpTo(n), foot },
        dots: { n, values, isDone: true },
        working: answerStrip(values),
      };
    default: {
      const row = step.kind === "explain" ? step.row : undefined;
      return {
        marks: { row, near: step.position, crossed: crossedUpTo(step.removed), foot },
        dots: { n, values, struck: step.position },
        working: deletionStrips(values, step.position, row),
      };
    }
  }
}

/**
 * Shares a column's cells out between its two values. Under a wrong candidate, some are left over.
 * @param {PermutationPicture} scene
 * @param {ColumnEvent} step
 * @param {number[] | null} order The rows, in the order in which to take them.
 */
function cellsOf({ n, rows }, step, order) {
  /**
   * @param {string} kind
   * @param {number} position
   * @param {number} value
   * @param {number} count
   * @param {number} lowered
   */
  const sharesOf = (kind, position, value, count, lowered) => [
    { kind, name: p(position), value, left: count - lowered },
    { kind, name: html`${p(position)} − 1`, value: value - 1, left: lowered },
  ];
  const { column } = step;
  const shares = [
    ...sharesOf("boxed", column, step.previous, n - column, step.smallerAfter),
    ...(step.kind === "value"
      ? sharesOf("filled", column + 1, step.value, column, step.smallerBefore)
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
function arithmetic(n, step) {
  const { column, sum, previous, smallerAfter, known, rest } = step;
  const rowsLose = (/** @type {number} */ count) =>
    count === 1 ? "1 row loses" : `${count} rows lose`;
  const next =
    step.kind === "value"
      ? html`${column} × <b class="filled">${step.value}</b> − ${step.smallerBefore} = ${rest}`
      : html`<span class="failed">✕ can't be ${signed(rest)}</span>`;
  return html`
    <table class="sum">
      <tr><th scope="row">${rowsLose(n - column)} a later value, so ${p(column)} stays here</th>
        <td>${n - column} × <b class="boxed">${previous}</b> − ${smallerAfter} = ${known}</td></tr>
      <tr><th scope="row">${rowsLose(column)} ${column === 1 ? p(1) : html`one of ${p(1)}…${p(column)}`}, so ${p(column + 1)} slides in</th>
        <td>${next}</td></tr>
      <tr class="sums"><th scope="row">Sum of column ${column}</th><td>${sum}</td></tr>
    </table>
  `;
}
