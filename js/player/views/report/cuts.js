// One line's digits with its cut marks, and the cuts tried so far.

import { html, nothing } from "lit";

/** @import { ReportEvent, ReportPicture } from "../../../index.js" */
/** @typedef {ReportPicture["rows"][number]} ReportRow */

/** A line with more digits than this has no split, so the rest need not be drawn. */
const MOST_DIGITS = 70;
/** The sums of a line with more digits than this are written without spaces, to fit. */
const LONGEST_SPACED = 10;

/**
 * Where a step cuts the digits: the lengths of the first numbers, and of the total.
 * @param {ReportEvent} step
 */
function cutsOf(step) {
  if (step.kind === "reject") return step;
  if (step.kind !== "split") return { lengths: [], totalLength: 0 };
  return {
    lengths: step.numbers.map((it) => String(it).length),
    totalLength: String(step.total).length,
  };
}

/**
 * @param {ReportRow} row
 * @param {ReportEvent} step
 * @param {number} products
 * @param {number} width
 */
export function digitRun({ digits }, step, products, width) {
  const shown = [...digits.slice(0, MOST_DIGITS)];
  const { lengths, totalLength } = cutsOf(step);
  const pitch = Math.min(30, (width - 8) / shown.length);
  let end = 0;
  const ends = lengths.map((length) => {
    end += length;
    return end;
  });
  const totalStart = digits.length - totalLength;
  /** Every mark always exists, so that it slides from one step's place to the next. */
  const mark = (/** @type {number} */ at, /** @type {boolean} */ isSet, kind = "") =>
    html`<i class="cut ${kind} ${isSet ? "" : "unset"}" style="left: ${Math.min(at, shown.length) * pitch}px"></i>`;
  const digit = (/** @type {string} */ text, /** @type {number} */ at) =>
    html`<span class=${at >= totalStart ? "total" : at < end ? "taken" : ""}>${text}</span>`;
  return html`
    <div class="digits ${step.kind}" style="--pitch: ${pitch}px">
      ${shown.map(digit)}
      ${Array.from({ length: products - 1 }, (_, index) => mark(ends[index] ?? end, index < ends.length))}
      ${mark(totalStart, totalLength > 0, "last")}
    </div>
  `;
}

/** @param {ReportEvent} step */
function reason(step) {
  if (step.kind !== "reject") return "✓ adds up";
  const { why } = step;
  switch (why.reason) {
    case "out-of-range":
      return `✕ not ${why.least}${why.most > why.least ? `–${why.most}` : ""}`;
    case "sum-too-large":
      return `✕ sum ≥ ${why.least}`;
    case "sum-too-small":
      return `✕ sum ≤ ${why.most}`;
    default:
      return "✕ leading zero";
  }
}

/**
 * The latest tries on `row`, up to step `number`.
 * @param {ReportRow} row
 * @param {ReportEvent} step
 * @param {number} number
 * @param {number} room How many fit.
 */
export function tries(row, step, number, room) {
  const isTry = step.kind === "reject" || step.kind === "split";
  const before = row.tries.slice(0, Math.max(0, number - row.firstStep - 1));
  const shown = [...before, ...(isTry ? [step] : [])].slice(-room);
  const isTight = row.digits.length > LONGEST_SPACED;
  /** @param {ReportEvent} tried */
  const line = (tried) => {
    const { lengths, totalLength } = cutsOf(tried);
    let rest = row.digits.slice(0, -totalLength);
    const numbers = lengths.map((length) => {
      const number = rest.slice(0, length);
      rest = rest.slice(length);
      return number;
    });
    return html`
      <li class="${tried.kind === "split" ? "kept" : "dropped"} ${tried === step ? "current" : ""}">
        <span>${[...numbers, ...(rest ? ["…"] : [])].join(isTight ? "+" : " + ")} = ${row.digits.slice(-totalLength)}</span>
        <span>${reason(tried)}</span>
      </li>
    `;
  };
  return shown.length ? html`<ul class="options">${shown.map(line)}</ul>` : nothing;
}
