// The table as it fills in, with the running column sums against the TP line.

import { html, nothing } from "lit";
import { windowOn } from "../window.js";

/** @import { ReportEvent, ReportPicture } from "../../../index.js" */

const MOST_DIGITS = 44;

/**
 * The least and the most that these splits put in each column, as `2–22`.
 * @param {number[][]} splits
 * @param {number[]} columns
 */
const rangesOf = (splits, columns) =>
  columns.map((column) => {
    const least = splits.reduce(
      (sofar, split) => Math.min(sofar, split[column]),
      Number.POSITIVE_INFINITY,
    );
    const most = splits.reduce((sofar, split) => Math.max(sofar, split[column]), 0);
    return least < most ? `${least}–${most}` : String(most);
  });

/**
 * @param {ReportPicture} scene
 * @param {ReportEvent} step
 * @param {number} current The row at work, from 0; -1 for none.
 * @param {number} room How many sellers fit.
 */
export function table({ products, rows }, step, current, room) {
  const at = "at" in step ? step.at : null;
  const miss = step.kind === "dead-end" ? step.miss : null;
  const totals = rows.length - 1;
  const { indexes, hasBefore, hasAfter } = windowOn(totals, room, current);
  const columns = Array.from({ length: products }, (_, index) => index);

  // Once every line is split, a seller with no split chosen shows what it can give each column.
  const isSearching = at || (step.kind === "splits" && current === totals && step.count > 0);
  const ranges = new Map(
    isSearching ? indexes.map((it) => [it, rangesOf(rows[it].splits, columns)]) : [],
  );

  /** @param {(column: number) => unknown} content */
  const cells = (content) =>
    columns.map(
      (it) => html`<td class=${it + 1 === miss?.column ? "missed" : ""}>${content(it)}</td>`,
    );
  /** @param {number} index */
  const line = (index) => {
    const { name, digits, splits, splitCount } = rows[index];
    const split = splits[at?.path[index] ?? -1];
    const isSplit = at || index < current || (index === current && step.kind === "splits");
    const state = index === current ? `current ${step.kind}` : "";
    const range = !split && ranges.get(index);
    if (range) {
      return html`<tr class="range"><th scope="row">${name}</th>${cells((column) => range[column])}<td></td></tr>`;
    }
    return html`
      <tr class=${state}>
        <th scope="row">${index === current && step.kind === "back" ? "↩ " : ""}${name}</th>
        ${
          split
            ? html`${cells((column) => split[column])}<td>${split[products]}</td>`
            : html`
          <td class="run" colspan=${products + 1}>
            ${digits.slice(0, MOST_DIGITS)}${digits.length > MOST_DIGITS ? "…" : ""}
            ${isSplit ? html`<small>${splitCount} split${splitCount === 1 ? "" : "s"}</small>` : nothing}
          </td>`
        }
      </tr>
    `;
  };
  const gap = (/** @type {boolean} */ isCut) =>
    isCut ? html`<tr class="more"><td colspan=${products + 2}>⋮</td></tr>` : nothing;
  const target = rows[totals].splits.find((split) =>
    at?.target.every((sum, it) => sum === split[it]),
  );
  const verdict = (/** @type {number} */ column) => {
    if (step.kind === "match") return "✓";
    if (column + 1 !== miss?.column) return "";
    return html`<span>✕ ${miss.by} ${miss.over ? "over" : "short"}</span>`;
  };
  // Empty but at a dead end, so that the TP line doesn't jump about.
  const reach = html`
    <tr class="reach">${miss ? html`<th scope="row">at best</th>` : html`<td></td>`}
      ${cells((column) => (column + 1 === miss?.column ? miss.bound : ""))}<td></td></tr>
  `;
  return html`
    <table class="sales ${step.kind === "match" ? "done" : ""}">
      <tr class="head"><td></td>${cells((column) => `P${column + 1}`)}<td>Totals</td></tr>
      ${gap(hasBefore)} ${indexes.map(line)} ${gap(hasAfter)}
      ${
        at
          ? html`
        <tr class="sums"><th scope="row">so far</th>${cells((column) => at.sums[column])}<td></td></tr>
        ${step.kind === "match" ? nothing : reach}
        <tr class="target"><th scope="row">TP</th>${cells((column) => at.target[column])}<td>${target?.[products]}</td></tr>
        <tr class="outcome"><td></td>${cells(verdict)}<td></td></tr>`
          : line(totals)
      }
    </table>
  `;
}
