// "Test my solution": the editor, and the buttons that run what it holds.

import { html, nothing } from "lit-html";
import { JudgeWorker } from "../engine/judge.js";
import { anyReadingSwitch } from "../widgets/any-reading.js";
import { EarlierMenu } from "../widgets/earlier-menu.js";
import { openButton } from "../widgets/files.js";
import { findFailure } from "./jobs/hunt.js";
import { runOnce } from "./jobs/run.js";
import { submit } from "./jobs/submit.js";
import { saveProgram, shareProgram } from "./keeping.js";
import { Languages } from "./languages.js";
import { otherLanguages } from "./results/command.js";
import { resultPanel } from "./results/index.js";
import { loadSettings, settingsMenu } from "./settings.js";
import { Workspace } from "./workspace.js";
import "./solution.css";

/** @import { Language } from "../../runners/language.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Settings } from "./settings.js" */
/** @typedef {{ language: string, code: string }} Program */

export class SolutionPanel {
  #host;
  #files;
  #settings;
  #earlier;
  #judge = new JudgeWorker();
  /** @type {Workspace[]} */
  #workspaces = [];
  /** The one on show. There is none for a language that the page can't run. @type {Workspace | null} */
  #workspace = null;
  /** Whether the user has opened the statement over the result. */
  #isResultCovered = false;
  /** The code that a link brought, until it is run. @type {string | null} */
  #sharedCode = null;

  /**
   * @param {import("../state/draft.js").Host} host
   * @param {import("../state/file-opener.js").FileOpener} files
   */
  constructor(host, files) {
    this.#host = host;
    this.#files = files;
    this.languages = new Languages(host);
    this.#earlier = new EarlierMenu(host.redraw);
    this.#settings = loadSettings(host.storage);
  }

  get hasResult() {
    return this.#workspace?.hasResult ?? false;
  }

  get showsResult() {
    return this.hasResult && !this.#isResultCovered && !this.isStepping;
  }

  get isStepping() {
    return Boolean(this.#workspace?.stepper);
  }

  toggleResult() {
    this.#isResultCovered = !this.#isResultCovered;
    this.#host.redraw();
  }

  /**
   * Shows a problem's code in the chosen language.
   * @param {Session} session
   */
  open(session) {
    const language = this.languages.withId(this.#settings.language);
    const workspace = language ? this.#workspaceFor(session, language) : null;
    this.#host.redraw();
    workspace?.editor.revealCaret();
    if (workspace === this.#workspace) return;
    // A job belongs to the code on show.
    this.#workspace?.stop();
    [this.#workspace, this.#isResultCovered] = [workspace, false];
    workspace?.compileAhead(0);
  }

  /**
   * Puts a program in the editor. The code that was there stays among the earlier drafts.
   * @param {Session} session
   * @param {Program} program
   * @param {string} name What to call the program, such as "the C++ solution".
   * @param {boolean} [isOwn] Whether it must be kept in its turn, since it can't be had again.
   */
  openProgram(session, { language, code }, name, isOwn = false) {
    this.#set(session, { language });
    this.#workspace?.reset();
    this.#workspace?.draft.replace(code, { by: name, isOwn });
    queueMicrotask(() => this.#workspace?.editor.dom.scrollIntoView({ block: "nearest" }));
  }

  /**
   * @param {Session} session
   * @param {Program} program From a link.
   */
  openShared(session, program) {
    this.#sharedCode = program.code;
    this.openProgram(session, program, "a link", true);
  }

  /**
   * @param {Session} session
   * @param {File} file It opens in the language that its name shows, or else in the chosen one.
   */
  openFile(session, file) {
    const language = this.languages.ofFile(file);
    if (language) this.#set(session, { language: language.id });
    if (this.#workspace) this.#files.open(file, this.#workspace.draft);
    else this.#host.notices.warn(`To open ${file.name} here, first choose its language.`);
  }

  /** @param {Session} session */
  render(session) {
    const workspace = this.#workspace;
    const picker = this.languages.picker(workspace?.language, (language) => {
      this.#set(session, { language });
      this.#warmUp();
    });
    if (!workspace) {
      return html`<section class="panel solution">
        <div class="bar">${picker}</div>${otherLanguages(session, this.#host.notices)}
      </section>`;
    }
    const { draft, starter } = workspace;
    return html`
      <section class="panel solution">
        <div class="bar">
          ${picker} ${this.#earlier.render(draft)}
          <div class="bar tools">
            <button class="quiet" @click=${() => draft.replace(starter, { by: "the starter" })}>Starter</button>
            ${openButton("Open a program", (file) => this.openFile(session, file))}
            <button class="quiet" @click=${() => saveProgram(workspace)}>Save my program</button>
            <button class="quiet" @click=${() => shareProgram(workspace, this.#host.notices)}>Share my program</button>
          </div>
        </div>
        ${draft.text === this.#sharedCode ? sharedRemark(draft) : nothing}
        ${workspace.editor.dom} ${this.#actions(workspace)} ${workspace.stepper?.render()}
      </section>
    `;
  }

  renderResult() {
    const workspace = this.#workspace;
    if (!workspace?.result) return nothing;
    const { session, language, result } = workspace;
    return resultPanel({
      session,
      language,
      result,
      code: workspace.draft.text,
      notices: this.#host.notices,
      steps: this.#judge.steps,
      editor: workspace.editor,
      shrink: (input) =>
        this.#start((job) => findFailure(job, { input }), session.problem.timeLimit),
    });
  }

  /** A compiler's first job is its slowest, so it gets the starter, or whatever else is on show. */
  async #warmUp() {
    await this.languages.preload(this.#workspace?.language);
    this.#workspace?.compileAhead(0);
  }

  /**
   * @param {Session} session
   * @param {Language} language
   */
  #workspaceFor(session, language) {
    const known = this.#workspaces.find((it) => it.session === session && it.language === language);
    if (known) return known;
    const shared = { host: this.#host, judge: this.#judge, languages: this.languages };
    const workspace = new Workspace(session, language, shared);
    // A language is a large download, so a mere look at this view doesn't start it.
    workspace.editor.dom.addEventListener("focusin", () => this.#warmUp());
    this.#workspaces.push(workspace);
    return workspace;
  }

  /**
   * @param {Session} session
   * @param {Partial<Settings>} change
   */
  #set(session, change) {
    this.#host.storage.save("solution", Object.assign(this.#settings, change));
    if (change.language) this.open(session);
  }

  /** @param {Parameters<Workspace["start"]>[1]} work */
  #start(work, ownSeconds = this.#settings.seconds) {
    [this.#isResultCovered, this.#sharedCode] = [false, null];
    // Compiling would load the language too, but would show no progress.
    this.languages.preload(this.#workspace?.language);
    const seconds = ownSeconds || (this.#workspace?.session.problem.timeLimit ?? 0);
    this.#workspace?.start({ seconds, seed: this.#settings.seed }, work);
  }

  /** @param {Workspace} workspace */
  #actions(workspace) {
    const { isBusy, session, language, status } = workspace;
    const run = () => this.#start((job) => runOnce(job, session.input.text));
    const hunt = () => this.#start((job) => findFailure(job));
    const score = () => this.#start(submit, session.problem.timeLimit);
    const stepThrough = () => {
      this.#sharedCode = null;
      workspace.stepThrough();
    };
    const stop = () => {
      workspace.stop();
      // Stop is about to disappear, and the keyboard's focus would be lost with it.
      /** @type {HTMLElement} */ (document.querySelector(".actions .primary")).focus();
    };
    const { text, fraction } = this.languages.loading.get(language) ?? { text: status };
    const activity = html`
      <div class="bar activity">
        <progress aria-label="Progress" value=${fraction ?? nothing}></progress>
        <span class="hint status">${text}</span>
        ${status ? html`<button @click=${stop}>Stop</button>` : nothing}
      </div>
    `;
    const stepButton = html`<button class="step-through" aria-disabled=${isBusy} @click=${stepThrough}>Step through my program</button>`;
    return html`
      <div class="bar actions">
        <button aria-disabled=${isBusy} @click=${run}>Run</button>
        <button class="primary" aria-disabled=${isBusy} @click=${hunt}>Find a failing input</button>
        <button aria-disabled=${isBusy} @click=${score}>Submit</button>
        ${language.records ? stepButton : nothing}
        <div class="bar tools">
          ${anyReadingSwitch(session)}
          ${settingsMenu(this.#settings, language, session.problem.timeLimit, (change) => this.#set(session, change))}
        </div>
      </div>
      ${text ? activity : nothing}
    `;
  }
}

/** @param {import("../state/draft.js").Draft} draft */
function sharedRemark({ earlier, text }) {
  const isOwnKept = earlier.all.some((it) => it.replacedBy === "a link" && it.text !== text);
  return html`<p class="remark" role="note">This code came from the link, and has not been run.
    ${isOwnKept ? "Your own is kept under Earlier." : ""}</p>`;
}
