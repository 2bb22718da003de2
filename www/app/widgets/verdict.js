// A judgement, as both ways of judging show it, and the switch that bears on it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @import { Judgement } from "workings" */

const TITLES = {
  accepted: "✓ Accepted",
  "presentation-error": "✕ Presentation error",
  "wrong-answer": "✕ Wrong answer",
  "runtime-error": "✕ Runtime error",
  "time-limit": "✕ Time limit",
};
const MOST_VALUES = 14;

/** @param {Pick<Judgement, "verdict" | "reason">} judgement */
export const titleOf = ({ verdict, reason }) =>
  reason === "out-of-memory" ? "✕ Out of memory" : TITLES[verdict];

/**
 * Where a player shows the step that decides a judgement: in the method to learn first, unless the
 * case is too large for that.
 * @param {Judgement} judgement
 */
export const decidingPlace = ({ caseNumber = 1, step = 1, lesson }) => ({
  caseNumber,
  step: lesson?.step ?? step,
  method: lesson?.method,
});

/**
 * @param {"passed" | "failed" | "neutral" | "undecided"} tone
 * @param {string} title
 * @param {unknown} [words]
 * @param {unknown} [action] What leads on from it, such as a button.
 */
export const verdictBox = (tone, title, words, action) =>
  html`<div class="verdict ${tone}"><p><b>${title}.</b> ${words}</p>${action}</div>`;

/**
 * @param {Judgement} judgement
 * @param {unknown} [action]
 */
export function verdict(judgement, action) {
  const { verdict, message, tie, evidence } = judgement;
  const words = tie ? `${tie} If your judge takes any reading, tick Any reading.` : message;
  const box = verdictBox(
    verdict === "accepted" ? "passed" : "failed",
    titleOf(judgement),
    words,
    action,
  );
  return html`${box} ${evidence ? evidenceTable(evidence) : nothing}`;
}

/**
 * Rows of numbers that show the mistake. Of a long row, the part around its first mark.
 * @param {import("workings").Evidence} evidence
 */
function evidenceTable({ caption, rows }) {
  /** @param {typeof rows[number]} row */
  const line = ({ label, values, marked }) => {
    const from = Math.max(0, Math.min((marked[0] ?? 0) - 2, values.length - MOST_VALUES));
    const cell = (/** @type {number} */ value, /** @type {number} */ at) =>
      html`<td>${marked.includes(from + at) ? html`<mark>${value}</mark>` : value}</td>`;
    return html`
      <tr>
        <th scope="row" class="hint">${label}</th>
        <td>${from > 0 ? "…" : ""}</td>
        ${values.slice(from, from + MOST_VALUES).map(cell)}
        <td>${from + MOST_VALUES < values.length ? "…" : ""}</td>
      </tr>
    `;
  };
  return html`
    <figure class="evidence" tabindex="0">
      <figcaption>${caption}</figcaption>
      <table>${rows.map(line)}</table>
    </figure>
  `;
}

/**
 * The switch that drops a problem's tie rule, if it has one.
 * @param {import("../state/session.js").Session} session
 */
export function anyReadingSwitch(session) {
  if (!session.problem.hasTieRule) return nothing;
  return html`
    <label class="bar" title="Accept any reading that satisfies the sums, as beecrowd does">
      <input type="checkbox" .checked=${live(session.anyReading)}
        @change=${() => session.setAnyReading(!session.anyReading)} />
      <small>Any reading</small>
    </label>
  `;
}
