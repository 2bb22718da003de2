// What a run or a hunt has to show.

import { html, nothing } from "lit-html";
import { counted } from "../panels/controls.js";
import { markedText } from "../panels/difference.js";
import { saveFile } from "../panels/files.js";
import { verdict } from "../panels/verdict.js";

/** @import { Session } from "../state/session.js" */
/** @import { Editor } from "./editor.js" */
/** @import { findFailure, runOnce } from "./jobs.js" */

const TOO_SLOW = html`
  <p class="hint">Programs run slower here than on a judge,
    so if yours does end, raise the time limit.</p>
`;

/**
 * @param {string} title
 * @param {unknown} content
 */
const listing = (title, content) =>
  html`<figure><figcaption>${title}</figcaption><pre tabindex="0">${content}</pre></figure>`;

/** @param {string | undefined} text */
const standardError = (text) => (text ? listing("Standard error", text) : nothing);

/**
 * @param {Editor} editor
 * @param {number | undefined} line
 */
const lineButton = (editor, line) =>
  line ? html`<button @click=${() => editor.focusAt(line)}>Go to line ${line}</button>` : nothing;

/**
 * @param {string} expected
 * @param {string} output
 * @param {number} [line] Of the first difference.
 * @param {import("../../runners/language.js").Run} [run]
 */
const sideBySide = (expected, output, line = 0, run = undefined) => html`
  ${listing("Expected", markedText(expected, output, line))}
  ${listing("Your program printed", markedText(output, expected, line))}
  ${run?.ending === "timed-out" ? TOO_SLOW : nothing}
`;

/**
 * @param {Session} session
 * @param {string} input
 * @param {import("workings").Judgement} judgement
 */
function playerButton(session, input, { caseNumber = 1, step }) {
  const show = () => session.app.showStep({ input, caseNumber, step: step ?? 1 });
  return html`<button class="primary" @click=${show}>${step ? "Show the step that decides it" : "Load this input"}</button>`;
}

/**
 * @param {Editor} editor
 * @param {Error & { line?: number }} error
 */
export function errorResult(editor, { name, message, line }) {
  const title = name === "CompileError" ? "Compile error" : "The program could not be run";
  return html`
    <div class="verdict failed">
      <p><b>✕ ${title}.</b></p><pre tabindex="0">${message}</pre>${lineButton(editor, line)}
    </div>
  `;
}

/**
 * @param {Session} session
 * @param {Editor} editor
 * @param {string} input
 * @param {Awaited<ReturnType<typeof runOnce>>} result
 */
export function runResult(session, editor, input, { run, expected, judgement }) {
  const { ending, message, output, stderr } = run;
  let summary = html`<p class="hint">The input has an error, so the output can't be judged.</p>`;
  if (message) {
    const kind = ending === "timed-out" ? "time-limit" : "runtime-error";
    summary = verdict({ verdict: kind, message }, lineButton(editor, run.line));
  } else if (judgement) {
    summary = verdict(judgement, judgement.step && playerButton(session, input, judgement));
  }
  return html`
    ${summary}
    <div class="listings">${sideBySide(expected, output, judgement?.line, run)}</div>
    ${standardError(stderr)}
  `;
}

/**
 * @param {Session} session
 * @param {Editor} editor
 * @param {Awaited<ReturnType<typeof findFailure>>} result
 */
export function huntResult(session, editor, { failure, runs, seed, stopped, run }) {
  if (!failure) {
    return html`
      <div class="verdict ${stopped ? "" : "passed"}">
        <p><b>${stopped ? "Stopped." : "✓ No failing input found."}</b>
          ${counted(runs, "input")} passed with seed ${seed}. That is no proof: another seed tries others.</p>
      </div>
    `;
  }
  const { input, expected, output, line } = failure;
  const actions = html`
    ${playerButton(session, input, failure)} ${lineButton(editor, run?.line)}
    <button @click=${() => saveFile(`${session.problem.id}-failing.in`, input)}>Save the failing input</button>
  `;
  return html`
    ${verdict(failure, actions)}
    <div class="listings">
      ${listing("Failing input", markedText(input, "", 0))} ${sideBySide(expected, run?.output ?? output, line, run)}
    </div>
    ${standardError(run?.stderr)}
    <p class="hint">${stopped ? "Stopped while shrinking" : "Shrunk"} after ${counted(runs, "run")} in all, with seed ${seed}.</p>
  `;
}
