// Reinsertion: a gap opens in row 1, the larger values rise, and each deletion looks for its row.

import { html, nothing } from "lit";
import { answerStrip, deletionStrips, strips } from "./strips.js";

/** @import { PermutationEvent, PermutationPicture } from "../../../index.js" */

const KINDS = /** @type {const} */ ([
  "base",
  "reinsert",
  "meet",
  "miss",
  "fit",
  "smallest",
  "too-large",
]);
/** @typedef {Extract<PermutationEvent, { kind: (typeof KINDS)[number] }>} ReinsertionEvent */

const NO_FOOT = { label: "", values: [], kind: "unused" };

/**
 * @param {PermutationEvent} step
 * @returns {step is ReinsertionEvent}
 */
export const isReinsertion = (step) => KINDS.some((kind) => kind === step.kind);

/**
 * @param {PermutationPicture} scene
 * @param {ReinsertionEvent} step
 * @returns {import("./index.js").Parts}
 */
export function reinsertion({ n, rows: [base] }, step) {
  // A candidate's deletions are made from left to right, so the k-th row met lacks its k-th value.
  const crossed = new Map("met" in step ? step.met.map((row, at) => [row, step.values[at]]) : []);
  switch (step.kind) {
    case "reinsert":
      return {
        marks: { row: 1, near: step.place, foot: NO_FOOT },
        dots: { n, values: step.values, inserted: step.place },
        working: insertionStrips(step.values, step.place),
      };
    case "meet":
    case "miss": {
      const row = step.kind === "meet" ? step.met.at(-1) : undefined;
      const foot = {
        label: row ? "✓ met" : "✕ none",
        values: step.gives,
        kind: row ? "met" : "missed",
      };
      return {
        marks: { row, near: step.position, crossed, foot },
        dots: { n, values: step.values, struck: step.position },
        working: deletionStrips(step.values, step.position, row),
      };
    }
    case "fit":
    case "smallest":
      return {
        marks: { crossed, foot: NO_FOOT },
        dots: { n, values: step.values, isDone: true },
        working: answerStrip(step.values, step.kind === "fit" ? "✓ fits" : undefined),
      };
    default:
      return {
        marks: { row: 1, foot: NO_FOOT },
        dots: { n, values: base },
        working: () => html`
          <p>Row 1 is one value short.<br />${n} values × ${n} places = <b>${(n * n).toLocaleString("en")}</b> candidates.</p>
        `,
      };
  }
}

/**
 * @param {number[]} values The candidate.
 * @param {number} place Where its new value stands, from 1.
 */
function insertionStrips(values, place) {
  const at = place - 1;
  const hasRisen = (/** @type {number} */ index) => values[index] > values[at];
  return strips(values.length, at, [
    {
      label: "row 1",
      cell: (index) =>
        index === at ? html`<span class="gap"></span>` : values[index] - Number(hasRisen(index)),
    },
    { label: "raised", kind: "change", cell: (index) => (hasRisen(index) ? "+1" : nothing) },
    {
      label: "candidate",
      kind: "made",
      cell: (index) =>
        index === at ? html`<b class="filled">${values[index]}</b>` : values[index],
    },
  ]);
}
