// A submission's groups, as they are decided, then its total and its failure.

import { html, nothing } from "lit-html";
import { duration } from "../../text/amounts.js";
import { titleOf } from "../../widgets/verdict.js";
import { findFailure, hasTimedOut } from "../jobs/search.js";
import { allowance, failureVerdict, failureView, saveButton } from "./failure.js";
import "./score.css";

/**
 * @param {import("../workspace.js").Workspace} workspace
 * @param {import("../jobs/search.js").Scored} score
 */
export function scoreView(workspace, score) {
  const { failure, shrunk } = score;
  const table = scoreTable(score, workspace.result.isFinal);
  if (!failure) return html`${table} ${allowance(workspace)}`;
  if (hasTimedOut(score)) {
    const aside = html`<p>On a smaller input it has time to finish, and fails in another way:</p>`;
    return html`${table} ${failure.verdict === "time-limit" ? nothing : aside} ${failureView(workspace, failure)}`;
  }
  const { input } = shrunk ?? failure;
  const shrink = html`
    <button class="quiet" aria-disabled=${!workspace.result.isFinal}
      @click=${() => workspace.start((job) => findFailure(job, { input }))}>Shrink the failing test</button>
  `;
  if (!shrunk) {
    return html`${table} ${failureVerdict(workspace, failure)} <div class="bar">${saveButton(workspace, failure)} ${shrink}</div>`;
  }
  return html`
    ${table} ${failureView(workspace, shrunk)}
    <p class="hint">This input was cut from the test that failed. ${shrink}</p>
  `;
}

/**
 * @param {import("workings").Score} score
 * @param {boolean} isFinal Whether the judging has ended, perhaps because it was stopped.
 */
function scoreTable({ groups, points, stopped }, isFinal) {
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
      <td class=${group.verdict === "accepted" ? "passed" : "failed"}>${stateOf(group)}</td>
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
