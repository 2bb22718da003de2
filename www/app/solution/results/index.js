// What a run, a hunt or a submission has to show.

import { html, nothing } from "lit-html";
import { counted, duration } from "../../text/amounts.js";
import { outputs } from "../../widgets/listings.js";
import { verdict, verdictBox } from "../../widgets/verdict.js";
import { readableFailureOf } from "../result.js";
import { judgeNatively } from "./command.js";
import { clueView, decidingPlayer, failureVerdict, failureView, lineButton } from "./failure.js";
import { scoreView } from "./score.js";
import "./results.css";

/** @import { Run } from "workings" */
/** @import { Hunted } from "../jobs/search.js" */
/** @import { Workspace } from "../workspace.js" */

const UNCHECKED = html`<p class="remark" role="note">Stopped before the page had checked that the browser is not to blame for this.</p>`;

/** @param {Workspace} workspace */
export function resultPanel(workspace) {
  const { language, result } = workspace;
  const changed = changeSinceResult(workspace);
  const failure = readableFailureOf(result);
  const version = result.isFinal && (result.judged || result.error) && language.version;
  const { line, message } = result.warning ?? {};
  const warning =
    message && clueView(workspace, { line, message: `Warning. Line ${line}: ${message}` });
  return html`
    <section class="results" aria-label="Result" tabindex="0">
      <div class="panel result ${changed ? "stale" : ""}" aria-live="polite">
        ${changed && html`<p><b>Out of date: ${changed} has changed since this result.</b></p>`}
        ${result.judged?.isUnchecked ? UNCHECKED : nothing} ${resultView(workspace)} ${warning}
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
function resultView(workspace) {
  const { judged, error, isFinal } = workspace.result;
  if (error) return errorView(workspace, error);
  if (!judged && !isFinal) return html`<p class="hint">Waiting for the verdict…</p>`;
  if (!judged) return verdictBox("neutral", "Stopped");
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
  const details = html`<pre tabindex="0">${message}</pre>${lineButton(workspace, line)}`;
  return verdictBox("failed", `✕ ${title}`, "", details);
}

/**
 * @param {Workspace} workspace
 * @param {Run} run
 */
function unjudgeableView(workspace, { message, line }) {
  const words = `${line ? `Line ${line}: ` : ""}${message}.`;
  const box = verdictBox("undecided", "Can't be judged here", words, lineButton(workspace, line));
  return html`${box} ${judgeNatively(workspace, message)}`;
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
    ${outputs({ expected, output: run.output, line: judgement?.line, run })}
    ${time ? html`<p class="hint">It ran for ${time}.</p>` : nothing}
  `;
}

/**
 * @param {Workspace} workspace
 * @param {Hunted} hunted
 */
function huntView(workspace, { failure, runs, seed, stopped }) {
  if (!failure) {
    const words = `${counted(runs, "run")} with seed ${seed}. That is no proof: another seed tries other inputs.`;
    if (stopped) return verdictBox("neutral", "Stopped", words);
    return verdictBox("passed", "✓ No failing input found", words);
  }
  return html`
    ${failureView(workspace, failure)}
    <p class="hint">${stopped ? "Stopped" : "Found"} after ${counted(runs, "run")}, with seed ${seed}.</p>
  `;
}
