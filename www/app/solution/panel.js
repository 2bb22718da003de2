// "Test my solution": the editor, and the buttons that run what it holds.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as notices from "../state/notices.js";
import { redraw } from "../state/redraw.js";
import { share } from "../widgets/clipboard.js";
import { earlierMenu } from "../widgets/earlier-menu.js";
import { openButton, openFile, saveFile } from "../widgets/files.js";
import { anyReadingSwitch } from "../widgets/verdict.js";
import { runOnce } from "./jobs/run.js";
import { findFailure, submit } from "./jobs/search.js";
import { languageOfFile, languages, languageWithId, loading } from "./languages.js";
import { readableFailureOf } from "./result.js";
import { otherLanguages } from "./results/command.js";
import { resultPanel } from "./results/index.js";
import { changeSettings, settings, settingsMenu } from "./settings.js";
import { closeStepper, stepper, stepThrough } from "./stepper/index.js";
import { Workspace } from "./workspace.js";
import "./solution.css";

export { languageOfFile, languageWithId };

/** @import { Language } from "../../runners/language.js" */
/** @import { Session } from "../state/session.js" */

const FROM_LINK = html`<p class="remark" role="note">This code came from the link, and has not been run. Any code of your own is kept under Earlier.</p>`;

/** @type {Workspace[]} */
const workspaces = [];
/** The one on show. There is none for a language that the page can't run. @type {Workspace | undefined} */
let shown;

/**
 * Shows a problem's code in the chosen language, or in another, which becomes the chosen one.
 * @param {Session} session
 * @param {string} [id] The other language's.
 */
export function open(session, id) {
  if (id) changeSettings({ language: id });
  const language = languageWithId(settings.language);
  let workspace = workspaces.find((it) => it.session === session && it.language === language);
  if (language && !workspace) {
    workspace = new Workspace(session, language);
    workspaces.push(workspace);
  }
  redraw();
  workspace?.editor.revealCaret();
  if (workspace === shown) return;
  // A job belongs to the code on show.
  shown?.stop();
  closeStepper();
  shown = workspace;
  shown?.compileAhead(0);
}

/**
 * Puts a program in the editor. The code that was there stays among the earlier drafts.
 * @param {Session} session
 * @param {import("../state/link.js").Program} program
 * @param {{ by: string, isOwn?: boolean }} origin
 */
export function openProgram(session, { language, code }, origin) {
  open(session, language);
  if (!shown) return;
  closeStepper();
  shown.reset();
  shown.draft.replace(code, origin);
  if (origin.by === "a link") shown.sharedCode = code;
  queueMicrotask(() => shown?.editor.view.dom.scrollIntoView({ block: "nearest" }));
}

/**
 * @param {Session} session
 * @param {File} file It opens in the language that its name shows, or else in the chosen one.
 */
export function openSource(session, file) {
  open(session, languageOfFile(file)?.id);
  if (shown) openFile(file, shown.draft);
  else notices.warn(`To open ${file.name} here, first choose its language.`);
}

/** The statement takes turns with the result, once there is one. */
export function statementFold() {
  const workspace = shown;
  if (!workspace?.hasResult) return { isOpen: true };
  const toggle = () => {
    workspace.isResultCovered = !workspace.isResultCovered;
    redraw();
  };
  return { isOpen: workspace.isResultCovered, toggle };
}

export const shownResult = () =>
  shown?.hasResult && !shown.isResultCovered && !stepper ? resultPanel(shown) : nothing;

/** @param {Session} session */
export function solutionPanel(session) {
  const workspace = shown;
  if (!workspace) {
    return html`<section class="panel solution"><div class="bar">${picker(session)}</div>${otherLanguages(session)}</section>`;
  }
  const { draft, starter, language, editor, sharedCode } = workspace;
  return html`
    <section class="panel solution ${stepper ? "stepping" : ""}">
      <div class="bar">
        ${picker(session)} ${earlierMenu(draft)}
        <div class="bar tools">
          <button class="quiet" @click=${() => draft.replace(starter, { by: "the starter" })}>Starter</button>
          ${openButton("Open a program", (file) => openSource(session, file))}
          <button class="quiet" @click=${() => saveFile(`${session.problem.id}.${language.extension}`, draft.text)}>Save my program</button>
          <button class="quiet" @click=${() => shareProgram(workspace)}>Share my program</button>
        </div>
      </div>
      ${draft.text === sharedCode ? FROM_LINK : nothing}
      ${editor.view.dom} ${actions(workspace)} ${stepper?.render()}
    </section>
  `;
}

/** @param {Session} session */
function picker(session) {
  /** @param {{ target: HTMLSelectElement }} event */
  const choose = ({ target }) => {
    open(session, target.value);
    shown?.warmUp();
  };
  const option = (/** @type {Language} */ { id, name, available }) =>
    html`<option value=${id} ?disabled=${!available} .selected=${live(id === shown?.language.id)}>${name}</option>`;
  return html`
    <select id="language" aria-label="Language" @change=${choose}>
      ${languages.map(option)}
      <option value="other" .selected=${live(!shown)}>Another language</option>
    </select>
  `;
}

/** @param {Workspace} workspace */
function actions(workspace) {
  const { isBusy, session, language, status } = workspace;
  const run = () => workspace.start((job) => runOnce(job, session.input.text), settings.seconds);
  const hunt = () => workspace.start(findFailure, settings.seconds);
  const stop = () => {
    workspace.stop();
    // Stop is about to disappear, and the keyboard's focus would be lost with it.
    /** @type {HTMLElement} */ (document.querySelector(".actions .primary")).focus();
  };
  const { text, fraction } = loading.get(language) ?? { text: status };
  const activity = html`
    <div class="bar activity">
      <progress aria-label="Progress" value=${fraction ?? nothing}></progress>
      <span class="hint status">${text}</span>
      ${status ? html`<button @click=${stop}>Stop</button>` : nothing}
    </div>
  `;
  const stepButton = html`<button class="step-through" aria-disabled=${isBusy} @click=${() => stepThrough(workspace)}>Step through my program</button>`;
  return html`
    <div class="bar actions">
      <button aria-disabled=${isBusy} @click=${run}>Run</button>
      <button class="primary" aria-disabled=${isBusy} @click=${hunt}>Find a failing input</button>
      <button aria-disabled=${isBusy} @click=${() => workspace.start(submit)}>Submit</button>
      ${language.records ? stepButton : nothing}
      <div class="bar tools">${anyReadingSwitch(session)} ${settingsMenu(language, session.problem.timeLimit)}</div>
    </div>
    ${text ? activity : nothing}
  `;
}

/**
 * Copies a link with the code, and the failing input if there is one.
 * @param {Workspace} workspace
 */
function shareProgram({ session, language, draft, result }) {
  const program = { language: language.id, code: draft.text };
  const shared = { ...session.shared, practice: false, program };
  const failure = readableFailureOf(result);
  if (!failure) return share(shared, "It holds your program and the Input.");
  const { input, caseNumber = 1, step = 1 } = failure;
  const failing = { ...shared, input, caseNumber, step, method: "" };
  return share(failing, "It holds your program and the failing input.");
}
