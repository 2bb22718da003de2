// A failure: its diagnosis, its verdict, the lines at fault, and the input that shows it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { duration } from "../../text/amounts.js";
import { markedText } from "../../widgets/difference.js";
import { saveFile } from "../../widgets/files.js";
import { listing, outputs } from "../../widgets/listings.js";
import { decidingPlace, verdict } from "../../widgets/verdict.js";
import { growthPlot } from "./growth.js";

/** @import { Failure, Judgement } from "workings" */
/** @import { Workspace } from "../workspace.js" */

/**
 * A failure on an input that the judge chose. One that is too large to read gets a plot instead.
 * @param {Workspace} workspace
 * @param {Failure} failure
 */
export function failureView(workspace, failure) {
  const { input, growth } = failure;
  const [summary, save] = [failureVerdict(workspace, failure), saveButton(workspace, failure)];
  if (growth) return html`${summary} ${growthPlot(growth)} <div class="bar">${save}</div>`;
  const use = () => workspace.session.input.replace(input, { by: "a failing input" });
  return html`
    ${summary} ${outputs(failure, listing("Failing input", markedText(input, "", 0)))}
    <div class="bar"><button class="quiet" @click=${use}>Use this input</button> ${save}</div>
  `;
}

/**
 * The verdict, with the diagnosis above it and the other clues below.
 * @param {Workspace} workspace
 * @param {Failure} failure
 */
export function failureVerdict(workspace, failure) {
  const { clues } = workspace.result;
  // The line where a run stopped only shows the fault, so it gives way to a clue's.
  const button = clues.some(({ line }) => line)
    ? nothing
    : lineButton(workspace, failure.run?.line);
  return html`
    ${clues.filter(({ isDiagnosis }) => isDiagnosis).map((clue) => clueView(workspace, clue))} ${verdict(failure, button)}
    ${clues.filter(({ isDiagnosis }) => !isDiagnosis).map((clue) => clueView(workspace, clue))}
    ${failure.verdict === "time-limit" ? allowance(workspace) : nothing}
  `;
}

/**
 * @param {Workspace} workspace
 * @param {import("../explanation.js").Clue} clue
 */
export const clueView = (workspace, { isDiagnosis, message, line, detail }) =>
  html`<div class=${isDiagnosis ? "diagnosis" : "clue"}><p>${message} ${lineButton(workspace, line)}</p>${detail}</div>`;

/** @param {Workspace} workspace */
export function allowance({ language, result: { seconds } }) {
  const { name, slowdown } = language;
  const stretched = ` ${name} can be up to ${slowdown} times as slow in a browser, so a run gets ${duration(seconds * slowdown)} here.`;
  return html`<p class="hint allowance">The time limit is ${duration(seconds)}.${slowdown > 1 ? stretched : ""}</p>`;
}

/**
 * @param {Workspace} workspace
 * @param {number | undefined} line In the code that was judged. The button follows it as it moves.
 */
export function lineButton({ editor }, line) {
  const now = line && editor.lineNow(line)?.number;
  return now
    ? html`<button @click=${() => editor.focusAt(now)}>Go to line ${now}</button>`
    : nothing;
}

/**
 * @param {Workspace} workspace
 * @param {Failure} failure
 */
export function saveButton({ session }, { input }) {
  const save = () => saveFile(`${session.problem.id}-failing.in`, input);
  return html`<button class="quiet" @click=${save}>Save the failing input</button>`;
}

/**
 * The solver's steps on an input, from the one that decides a judgement. It is a player of its own,
 * so the user's Input stays.
 * @param {Workspace} workspace
 * @param {string} input
 * @param {Judgement} judgement
 */
export function decidingPlayer({ session, steps }, input, judgement, isStill = false) {
  const { caseNumber, step, method } = decidingPlace(judgement);
  return keyed(
    judgement,
    html`<workings-player role="region" aria-label="The solver on the failing input" ?still=${isStill}
      .problem=${session.problem.id} .input=${input} .source=${steps} .method=${method}
      .case=${caseNumber} .step=${step}></workings-player>`,
  );
}
