// What a run, a hunt or a submission has to show.

import { html, nothing } from "lit-html";
import { counted, duration } from "../panels/controls.js";
import { markedText } from "../panels/difference.js";
import { saveFile } from "../panels/files.js";
import { verdict } from "../panels/verdict.js";
import { judgeNatively } from "./command.js";
import { growthPlot } from "./growth.js";
import { scoreTable } from "./score.js";
import { stepperButton } from "./stepper/index.js";

/** @import { Failure, Run } from "workings" */
/** @import { Hunted, Ran, Scored } from "./jobs.js" */

/**
 * @typedef {object} Context
 * @property {import("./bench.js").Bench} bench
 * @property {import("./bench.js").Result} result
 * @property {import("./editor.js").Editor} editor
 * @property {(input: string) => void} shrink Starts a hunt from an input that fails.
 */

/** @param {Context} context */
export function resultView(context) {
  const { outcome, error, isFinal } = context.result;
  if (error) return errorView(context, error);
  if (!outcome) return isFinal ? html`<div class="verdict"><p><b>Stopped.</b></p></div>` : nothing;
  if (outcome.unjudgeable) return unjudgeableView(context, outcome.unjudgeable);
  if (outcome.kind === "run") return runView(context, outcome);
  return outcome.kind === "hunt" ? huntView(context, outcome) : scoreView(context, outcome);
}

/**
 * Whether the result lists an input of the judge's choosing, with the buttons that lead on from it.
 * @param {Context["bench"]} bench
 */
export function showsFailingInput({ result }) {
  const { kind, failure, unjudgeable } = result?.outcome ?? {};
  if (!failure || failure.growth || unjudgeable || result?.error) return false;
  return kind === "hunt" || (kind === "score" && failure.verdict === "time-limit");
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
    ${judgeNatively(context.bench)}
  `;
}

/**
 * @param {Context} context
 * @param {Ran} ran
 */
function runView(context, { run, expected, judgement, failure }) {
  const unjudged = html`
    <p class="hint">The input has an error, so the run can't be judged. ${run.message}</p>
  `;
  let summary = judgement ? verdict(judgement) : unjudged;
  if (failure)
    summary = failureVerdict(context, failure, failure.step && stepButton(context, failure));
  const time = run.ending === "finished" && run.seconds !== undefined && duration(run.seconds);
  return html`
    ${summary}
    <div class="listings">${outputs(expected, run.output, judgement?.line)}</div>
    ${standardError(run)} ${time ? html`<p class="hint">It ran for ${time}.</p>` : nothing}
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
  const { failure } = score;
  const table = scoreTable(score, context.result.isFinal);
  if (!failure) return html`${table} ${allowance(context)}`;
  // After a time-out the scorer has gone on to smaller inputs, where it may have met another fault.
  if (score.groups.some((group) => group.verdict === "time-limit")) {
    const aside = html`<p>On a smaller input it has time to finish, and fails in another way:</p>`;
    return html`${table} ${failure.verdict === "time-limit" ? nothing : aside} ${failureView(context, failure)}`;
  }
  const actions = html`
    <button class="primary" @click=${() => context.shrink(failure.input)}>Shrink the failing test</button>
    ${saveButton(context, failure)}
  `;
  return html`${table} ${failureVerdict(context, failure, actions)}`;
}

/**
 * A failure on an input that the judge chose. One that is too large to read gets a plot instead.
 * @param {Context} context
 * @param {Failure} failure
 */
function failureView(context, failure) {
  const { input, expected, output, line, growth, run } = failure;
  if (growth) {
    return html`${failureVerdict(context, failure, saveButton(context, failure))} ${growthPlot(growth)}`;
  }
  const { bench } = context;
  const stepper = bench.language.records ? stepperButton(bench, input, "primary") : nothing;
  const actions = html`${stepper} ${stepButton(context, failure)} ${saveButton(context, failure)}`;
  return html`
    ${failureVerdict(context, failure, actions)}
    <div class="listings">
      ${listing("Failing input", markedText(input, "", 0))} ${outputs(expected, output, line)}
    </div>
    ${standardError(run)}
  `;
}

/**
 * @param {Context} context
 * @param {Failure} failure
 * @param {unknown} actions
 */
function failureVerdict(context, failure, actions) {
  const { finding } = context.result;
  const place = finding?.line ? `Line ${finding.line}:` : "";
  const more = html`
    ${finding && html`<p class="finding"><b>${place}</b> ${finding.message}</p>`}
    ${lineButton(context, finding?.line ?? failure.run?.line)} ${actions}
  `;
  return html`${verdict(failure, more)} ${failure.verdict === "time-limit" ? allowance(context) : nothing}`;
}

/** @param {Context} context */
function allowance({ bench: { language }, result: { seconds } }) {
  const { name, slowdown } = language;
  const stretched = ` ${name} can be up to ${slowdown} times as slow in a browser, so a run gets ${duration(seconds * slowdown)} here.`;
  return html`<p class="hint allowance">The time limit is ${duration(seconds)}.${slowdown > 1 ? stretched : ""}</p>`;
}

/**
 * @param {Context} context
 * @param {number | undefined} line
 */
const lineButton = ({ editor }, line) =>
  line ? html`<button @click=${() => editor.focusAt(line)}>Go to line ${line}</button>` : nothing;

/**
 * @param {Context} context
 * @param {Failure} failure
 */
function stepButton({ bench }, { input, caseNumber = 1, step }) {
  const show = () => bench.session.app.showStep({ input, caseNumber, step: step ?? 1 });
  return html`<button class=${bench.language.records ? "" : "primary"} @click=${show}>${step ? "Show the step that decides it" : "Load this input"}</button>`;
}

/**
 * @param {Context} context
 * @param {Failure} failure
 */
function saveButton({ bench }, { input }) {
  const save = () => saveFile(`${bench.session.problem.id}-failing.in`, input);
  return html`<button @click=${save}>Save the failing input</button>`;
}

/**
 * @param {string} title
 * @param {unknown} content
 */
const listing = (title, content) =>
  html`<figure><figcaption>${title}</figcaption><pre tabindex="0">${content}</pre></figure>`;

/** @param {Run | undefined} run */
const standardError = (run) => (run?.stderr ? listing("Standard error", run.stderr) : nothing);

/**
 * @param {string} expected
 * @param {string} output
 * @param {number} [line] Of the first difference.
 */
const outputs = (expected, output, line = 0) => html`
  ${listing("Expected", markedText(expected, output, line))}
  ${listing("Your program printed", markedText(output, expected, line))}
`;
