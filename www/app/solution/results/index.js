// What a run, a hunt or a submission has to show.

import { html, nothing } from "lit-html";
import { counted, duration } from "../../text/amounts.js";
import { outputs, standardError } from "../../widgets/listings.js";
import { verdict } from "../../widgets/verdict.js";
import { findFailure, hasTimedOut } from "../jobs/search.js";
import { readableFailureOf } from "../result.js";
import { judgeNatively } from "./command.js";
import {
  allowance,
  decidingPlayer,
  failureVerdict,
  failureView,
  lineButton,
  saveButton,
} from "./failure.js";
import { scoreTable } from "./score.js";
import "./results.css";

/** @import { Run } from "workings" */
/** @import { Hunted, Scored } from "../jobs/search.js" */
/** @import { Workspace } from "../workspace.js" */

const UNCHECKED = html`<p class="remark" role="note">Stopped before the page had checked that the browser is not to blame for this.</p>`;

/** @param {Workspace} workspace */
export function resultPanel(workspace) {
  const { language, result } = workspace;
  const changed = changeSinceResult(workspace);
  const failure = readableFailureOf(result);
  const version = result.isFinal && (result.judged || result.error) && language.version;
  return html`
    <section class="results" aria-label="Result" tabindex="0">
      <div class="panel result ${changed ? "stale" : ""}" aria-live="polite">
        ${changed && html`<p><b>Out of date: ${changed} has changed since this result.</b></p>`}
        ${result.judged?.isUnchecked ? UNCHECKED : nothing} ${resultView(workspace)} ${warningView(workspace)}
        ${version ? html`<p class="hint">Judged by ${version}.</p>` : nothing}
      </div>
      ${failure && decidingPlayer(workspace, failure.input, failure)}
    </section>
  `;
}

/** @param {Workspace} workspace */
function changeSinceResult({ result, draft, session }) {
  const { judged, anyReading, isFinal } = result;
  if (!isFinal) return null;
  if (result.code !== draft.text) return "the code";
  if (judged?.kind === "run" && result.typed !== session.input.text) return "the input";
  return anyReading === session.anyReading ? null : "the tie rule";
}

/** @param {Workspace} workspace */
function warningView(workspace) {
  const { line, message } = workspace.result.warning ?? {};
  if (!message) return nothing;
  return html`<div class="clue"><p><b>Warning.</b> Line ${line}: ${message} ${lineButton(workspace, line)}</p></div>`;
}

/** @param {Workspace} workspace */
function resultView(workspace) {
  const { judged, error, isFinal } = workspace.result;
  if (error) return errorView(workspace, error);
  if (!judged && !isFinal) return html`<p class="hint">Waiting for the verdict…</p>`;
  if (!judged) return html`<div class="verdict neutral"><p><b>Stopped.</b></p></div>`;
  if (judged.unjudgeable) return unjudgeableView(workspace, judged.unjudgeable);
  if (judged.kind === "run") return runView(workspace, judged);
  return judged.kind === "hunt" ? huntView(workspace, judged) : scoreView(workspace, judged);
}

/**
 * @param {Workspace} workspace
 * @param {Error & { line?: number }} error
 */
function errorView(workspace, { name, message, line }) {
  const title = name === "CompileError" ? "Compile error" : "The program could not be run";
  return html`
    <div class="verdict failed">
      <p><b>✕ ${title}.</b></p><pre tabindex="0">${message}</pre>${lineButton(workspace, line)}
    </div>
  `;
}

/**
 * @param {Workspace} workspace
 * @param {Run} run
 */
function unjudgeableView(workspace, { message, line }) {
  return html`
    <div class="verdict">
      <p><b>Can't be judged here.</b> <span>${line ? `Line ${line}: ` : ""}${message}.</span></p>
      ${lineButton(workspace, line)}
    </div>
    ${judgeNatively(workspace, message)}
  `;
}

/**
 * @param {Workspace} workspace
 * @param {import("../jobs/run.js").Ran} ran
 */
function runView(workspace, { run, expected, judgement, failure, untested }) {
  const unjudged = html`<p class="hint">The input has an error, so the run can't be judged. ${run.message}</p>`;
  const otherwise = judgement ? verdict(judgement) : unjudged;
  const time = run.ending === "finished" && run.seconds !== undefined && duration(run.seconds);
  return html`
    ${failure ? failureVerdict(workspace, failure) : otherwise}
    ${failure && untested ? html`<p class="remark" role="note">${untested}</p>` : nothing}
    <div class="listings">${outputs(expected, run.output, judgement?.line)}</div>
    ${standardError(run)} ${time ? html`<p class="hint">It ran for ${time}.</p>` : nothing}
  `;
}

/**
 * @param {Workspace} workspace
 * @param {Hunted} hunted
 */
function huntView(workspace, { failure, runs, seed, stopped }) {
  if (!failure) {
    return html`
      <div class="verdict ${stopped ? "neutral" : "passed"}">
        <p><b>${stopped ? "Stopped." : "✓ No failing input found."}</b>
          ${counted(runs, "run")} with seed ${seed}. That is no proof: another seed tries other inputs.</p>
      </div>
    `;
  }
  return html`
    ${failureView(workspace, failure)}
    <p class="hint">${stopped ? "Stopped" : "Found"} after ${counted(runs, "run")}, with seed ${seed}.</p>
  `;
}

/**
 * @param {Workspace} workspace
 * @param {Scored} score
 */
function scoreView(workspace, score) {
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
