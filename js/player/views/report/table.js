// The table as it fills in, with the running column sums against the TP line.

import { html, nothing } from "lit";
import { windowOn } from "../layout.js";

/** @import { ReportEvent, ReportPicture } from "../../../index.js" */

const MOST_DIGITS = 44;

/**
 * The least and the most that these splits put in a column, as `2–22`.
 * @param {number[][]} splits
 * @param {number} column
 */
function rangeOf(splits, column) {
  const least = splits.reduce((sofar, split) => Math.min(sofar, split[column]), splits[0][column]);
  const most = splits.reduce((sofar, split) => Math.max(sofar, split[column]), least);
  return least < most ? `${least}–${most}` : most;
}

/**
 * @param {ReportPicture} scene
 * @param {ReportEvent} step
 * @param {number} current The row at work, from 0; -1 for none.
 * @param {number} room How many sellers fit.
 */
export function table({ products, rows }, step, current, room) {
  const at = "at" in step ? step.at : null;
  const miss = step.kind === "dead-end" ? step.miss : null;
  const isMatch = step.kind === "match";
  const totals = rows.length - 1;
  const columns = Array.from({ length: products }, (_, index) => index);
  // Once every line is split, a seller with no split chosen shows what it can give each column.
  const isSearching = at || (step.kind === "splits" && current === totals && step.count > 0);

  /**
   * @param {string} kind
   * @param {string} label
   * @param {unknown[]} values One for each product, and then any total.
   */
  const line = (kind, label, values) => html`
    <tr class=${kind}>
      ${label ? html`<th scope="row" class="clipped">${label}</th>` : html`<td></td>`}
      ${columns.map((it) => html`<td class=${it + 1 === miss?.column ? "missed" : ""}>${values[it]}</td>`)}
      <td>${values[products]}</td>
    </tr>
  `;
  /** @param {number | null} index */
  const inputLine = (index) => {
    if (index === null) return line("more", "⋮", []);
    const { name, digits, splits, splitCount } = rows[index];
    const split = splits[at?.path[index] ?? -1];
    const kind = index === current ? `current ${step.kind}` : "";
    if (split) return line(kind, kind && step.kind === "back" ? `↩ ${name}` : name, split);
    if (isSearching && index < totals) {
      const ranges = columns.map((it) => rangeOf(splits, it));
      return line("range", name, ranges);
    }
    const isSplit = index < current || (index === current && step.kind === "splits");
    return html`
      <tr class=${kind}>
        <th scope="row" class="clipped">${name}</th>
        <td class="run" colspan=${products + 1}>
          <code>${digits.slice(0, MOST_DIGITS)}${digits.length > MOST_DIGITS ? "…" : ""}</code>
          ${isSplit ? html`<small>${splitCount} split${splitCount === 1 ? "" : "s"}</small>` : nothing}
        </td>
      </tr>
    `;
  };
  /** @param {NonNullable<typeof at>} at */
  const sums = ({ sums, target }) => {
    const aim = rows[totals].splits.find((split) => target.every((sum, it) => sum === split[it]));
    const inMissed = (/** @type {unknown} */ content) =>
      columns.map((it) => (it + 1 === miss?.column ? content : ""));
    const verdict = html`<small class="failed">✕ ${miss?.by} ${miss?.over ? "over" : "short"}</small>`;
    return [
      line("", "so far", sums),
      // Empty but at a dead end, so that the TP line doesn't jump about.
      isMatch ? nothing : line("failed", miss ? "at best" : "", inMissed(miss?.bound)),
      line(isMatch ? "result passed" : "result", "TP", aim ?? target),
      line("outcome passed", "", isMatch ? columns.map(() => "✓") : inMissed(verdict)),
    ];
  };
  return html`
    <table class="sales">
      <thead>${line("head", "", [...columns.map((it) => `P${it + 1}`), "Totals"])}</thead>
      <tbody>${windowOn(totals, room, current).map(inputLine)}</tbody>
      <tfoot>${at ? sums(at) : inputLine(totals)}</tfoot>
    </table>
  `;
}
