// A judgement, as both ways of judging show it.

import { html, nothing } from "lit-html";
import { markedIfUnlike } from "./difference.js";

/** @import { Judgement } from "workings" */

const TITLES = {
  accepted: "✓ Accepted",
  "presentation-error": "✕ Presentation error",
  "wrong-answer": "✕ Wrong answer",
  "runtime-error": "✕ Runtime error",
  "time-limit": "✕ Time limit",
};
const MOST_ROWS = 12;
const MOST_VALUES = 14;

/** @param {Pick<Judgement, "verdict" | "reason">} judgement */
export const titleOf = ({ verdict, reason }) =>
  reason === "out-of-memory" ? "✕ Out of memory" : TITLES[verdict];

/**
 * @param {Judgement} judgement
 * @param {unknown} [action] What leads on from it, such as a button.
 */
export function verdict(judgement, action) {
  const { verdict, message, tie, rows } = judgement;
  const words = tie ? `${tie} If your judge takes any reading, tick Any reading.` : message;
  return html`
    <div class="verdict ${verdict === "accepted" ? "passed" : "failed"}">
      <p><b>${titleOf(judgement)}.</b> <span>${words}</span></p>
      ${action}
    </div>
    ${rows ? comparison(rows) : nothing}
  `;
}

/**
 * The rows that a permutation gives beside the input's. Of a large case, the first that differ.
 * @param {import("workings").Comparison[]} rows
 */
function comparison(rows) {
  const numbered = rows.map((row, index) => {
    const unlike = row.input.findIndex((value, at) => value !== row.given[at]);
    return { ...row, number: index + 1, unlike };
  });
  const shown = rows.length > MOST_ROWS ? numbered.filter((row) => row.unlike >= 0) : numbered;
  /** @param {typeof numbered[0]} row */
  const line = ({ number, input, given, removed, unlike }) => {
    const from = Math.max(0, Math.min(unlike - 2, input.length - MOST_VALUES));
    const values = (/** @type {number[]} */ own) => html`
      ${from > 0 ? "… " : ""}${own.slice(from, from + MOST_VALUES).map((value, at) => html`${markedIfUnlike(value, input[from + at])} `)}${from + MOST_VALUES < own.length ? "…" : ""}
    `;
    return html`
      <tr><th scope="row">${number}</th><td>${values(input)}</td><td>${values(given)}</td><td>${removed}</td>
        <td>${unlike < 0 ? "✓" : "✕"}</td></tr>
    `;
  };
  return html`
    <div class="scrolls" tabindex="0" role="group" aria-label="Rows compared">
      <table class="comparison">
        <tr><th>Row</th><th>In the input</th><th>Your answer gives</th><th>Without</th><th>Same</th></tr>
        ${shown.slice(0, MOST_ROWS).map(line)}
      </table>
    </div>
  `;
}
