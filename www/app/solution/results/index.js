// What a run, a hunt or a submission has to show.

import { html, nothing } from "lit-html";
import { counted } from "../../text/amounts.js";
import { hasTimedOut } from "../jobs/submit.js";
import { readableFailureOf } from "../result.js";
import { judgeNatively } from "./command.js";
import { allowance, failureVerdict, failureView, lineButton, saveButton } from "./failure.js";
import { failurePlayer } from "./player.js";
import { runView } from "./run.js";
import { scoreTable } from "./score.js";
import "./results.css";

/** @import { Run } from "workings" */
/** @import { Hunted } from "../jobs/hunt.js" */
/** @import { Scored } from "../jobs/submit.js" */
/** @import { Context } from "./context.js" */

const UNCHECKED = html`<p class="remark" role="note">Stopped before the page had checked that the browser is not to blame for this.</p>`;

/** @param {Context} context */
export function resultPanel(context) {
  const { language, result } = context;
  const changed = changeSinceResult(context);
  const failure = readableFailureOf(result);
  const version = result.isFinal && (result.judged || result.error) && language.version;
  return html`
    <section class="results" aria-label="Result" tabindex="0">
      <div class="panel result ${changed ? "stale" : ""}" aria-live="polite">
        ${changed && html`<p class="changed">Out of date: ${changed} has changed since this result.</p>`}
        ${result.judged?.isUnchecked ? UNCHECKED : nothing} ${resultView(context)} ${warningView(context)}
        ${version ? html`<p class="hint">Judged by ${version}.</p>` : nothing}
      </div>
      ${failure && failurePlayer(context, failure)}
    </section>
  `;
}

/** @param {Context} context */
function changeSinceResult({ result, code, session }) {
  const { judged, anyReading, isFinal } = result;
  if (!isFinal) return null;
  if (result.code !== code) return "the code";
  if (judged?.kind === "run" && judged.typed !== session.input.text) return "the input";
  return anyReading === session.anyReading ? null : "the tie rule";
}

/** @param {Context} context */
function warningView(context) {
  const { line, message } = context.result.warning ?? {};
  if (!message) return nothing;
  return html`<div class="clue"><p><b>Warning.</b> Line ${line}: ${message} ${lineButton(context, line)}</p></div>`;
}

/** @param {Context} context */
function resultView(context) {
  const { judged, error, isFinal } = context.result;
  if (error) return errorView(context, error);
  if (!judged && !isFinal) return html`<p class="hint">Waiting for the verdict…</p>`;
  if (!judged) return html`<div class="verdict"><p><b>Stopped.</b></p></div>`;
  if (judged.unjudgeable) return unjudgeableView(context, judged.unjudgeable);
  if (judged.kind === "run") return runView(context, judged);
  return judged.kind === "hunt" ? huntView(context, judged) : scoreView(context, judged);
}

/**
 * @param {Context} context
 * @param {Error & { line?: number }} error
 */
function errorView(context, { name, message, line }) {
  const title = name === "CompileError" ? "Compile error" : "The program could not be run";
  return html`
    <div class="verdict failed">
      <p><b>✕ ${title}.</b></p><pre tabindex="0">${message}</pre>${lineButton(context, line)}
    </div>
  `;
}

/**
 * @param {Context} context
 * @param {Run} run
 */
function unjudgeableView(context, { message, line }) {
  return html`
    <div class="verdict undecided">
      <p><b>Can't be judged here.</b> <span>${line ? `Line ${line}: ` : ""}${message}.</span></p>
      ${lineButton(context, line)}
    </div>
    ${judgeNatively(context, message)}
  `;
}

/**
 * @param {Context} context
 * @param {Hunted} hunted
 */
function huntView(context, { failure, runs, seed, stopped }) {
  if (!failure) {
    return html`
      <div class="verdict ${stopped ? "" : "passed"}">
        <p><b>${stopped ? "Stopped." : "✓ No failing input found."}</b>
          ${counted(runs, "run")} with seed ${seed}. That is no proof: another seed tries other inputs.</p>
      </div>
    `;
  }
  return html`
    ${failureView(context, failure)}
    <p class="hint">${stopped ? "Stopped" : "Found"} after ${counted(runs, "run")}, with seed ${seed}.</p>
  `;
}

/**
 * @param {Context} context
 * @param {Scored} score
 */
function scoreView(context, score) {
  const { failure, shrunk } = score;
  const table = scoreTable(score, context.result.isFinal);
  if (!failure) return html`${table} ${allowance(context)}`;
  if (hasTimedOut(score)) {
    const aside = html`<p>On a smaller input it has time to finish, and fails in another way:</p>`;
    return html`${table} ${failure.verdict === "time-limit" ? nothing : aside} ${failureView(context, failure)}`;
  }
  const shrink = html`
    <button class="quiet" aria-disabled=${!context.result.isFinal}
      @click=${() => context.shrink((shrunk ?? failure).input)}>Shrink the failing test</button>
  `;
  if (!shrunk) {
    return html`${table} ${failureVerdict(context, failure)} <div class="bar">${saveButton(context, failure)} ${shrink}</div>`;
  }
  return html`
    ${table} ${failureView(context, shrunk)}
    <p class="hint">This input was cut from the test that failed. ${shrink}</p>
  `;
}
