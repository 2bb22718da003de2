// A submission's groups, as they are decided, and then its total.

import { html, nothing } from "lit-html";
import { duration } from "../../text/amounts.js";
import { titleOf } from "../../widgets/verdict.js";
import "./score.css";

/**
 * @param {import("workings").Score} score
 * @param {boolean} isFinal Whether the judging has ended, perhaps because it was stopped.
 */
export function scoreTable({ groups, points, stopped }, isFinal) {
  const failed = groups.find(({ verdict }) => verdict && verdict !== "accepted");
  /** @param {import("workings").GroupScore} group */
  const stateOf = ({ verdict, reason, skipped, passed, tests }) => {
    if (skipped) return `Not run, since ${failed?.name} failed`;
    if (!verdict) return `${passed} of ${tests} tests passed`;
    const where = verdict === "accepted" ? "" : ` on test ${passed + 1} of ${tests}`;
    return titleOf({ verdict, reason }) + where;
  };
  /** @param {import("workings").GroupScore} group */
  const row = (group) => html`
    <tr class=${(!group.skipped && group.verdict) || "open"}>
      <th scope="row">${group.name}</th>
      <td>${stateOf(group)}</td>
      <td>${group.verdict ? group.points : "?"} / ${group.worth}</td>
      <td>${group.seconds === undefined ? "" : duration(group.seconds)}</td>
    </tr>
  `;
  const halted = html`<p class="total">Stopped before the last test.</p>`;
  return html`
    <table class="score" aria-label="Groups of tests">
      <tr><th>Group</th><th>Verdict</th><th>Points</th><th>Slowest</th></tr>
      ${groups.map(row)}
    </table>
    ${stopped ? nothing : html`<p class="total">${points} of 100 points</p>`}
    ${stopped && isFinal ? halted : nothing}
  `;
}
