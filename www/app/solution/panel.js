// "Test my solution": the editor, its settings and the buttons that run it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { createLanguages } from "../../runners/index.js";
import { field, megabytes } from "../panels/controls.js";
import { dropFiles, openButton } from "../panels/files.js";
import { EarlierMenu } from "../text/earlier-menu.js";
import { Bench } from "./bench.js";
import { otherLanguages } from "./command.js";
import { Editor } from "./editor.js";
import { findFailure, JudgeWorker, runOnce, submit } from "./jobs.js";
import { resultView, showsFailingInput } from "./results.js";
import { stepperButton } from "./stepper/index.js";
import "./solution.css";

/** @import { Language } from "../../runners/language.js" */
/** @import { Session } from "../state/session.js" */

export class SolutionPanel {
  #app;
  #settings;
  #earlier;
  #languages = createLanguages();
  #editor = new Editor();
  #judge = new JudgeWorker();
  /** @type {Bench[]} */
  #benches = [];
  /** The one on show. There is none for a language that the page can't run. @type {Bench | null} */
  #bench = null;
  /** The languages that are loading. @type {Map<Language, { text: string, fraction?: number }>} */
  #loading = new Map();

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.#earlier = new EarlierMenu(app.redraw);
    // JavaScript comes first only because it has nothing to download.
    this.#settings = app.storage.load("solution", { language: "javascript", seconds: 2, seed: 1 });
  }

  /** Shows the code for the open problem in the chosen language. */
  open() {
    const language = this.#languages.find(
      (it) => it.available && it.id === this.#settings.language,
    );
    const bench = language ? this.#benchFor(this.#app.session, language) : null;
    this.#app.redraw();
    if (bench === this.#bench) return;
    // A job belongs to the code on show.
    this.#bench?.stop();
    this.#bench = bench;
    if (!bench) return;
    this.#editor.show(bench.draft, bench.language).catch(this.#app.notices.warn);
    this.#preload(bench.language);
  }

  /**
   * @param {string} language
   * @param {string} code
   * @param {string} name
   */
  openCode(language, code, name) {
    this.#set({ language });
    this.#bench?.draft.replace(code, { by: name });
    queueMicrotask(() => this.#editor.dom.scrollIntoView({ block: "nearest" }));
  }

  /** @param {Session} session */
  render(session) {
    const bench = this.#bench;
    const option = (/** @type {Language} */ { id, name, available }) =>
      html`<option value=${id} ?disabled=${!available} .selected=${live(id === bench?.language.id)}>${name}</option>`;
    const picker = html`
      <label for="language">Language</label>
      <select id="language" @change=${(/** @type {Event} */ event) => this.#set({ language: field(event).value })}>
        ${this.#languages.map(option)}
        <option value="other" .selected=${live(!bench)}>Another language</option>
      </select>
    `;
    if (!bench) return html`<div class="bar">${picker}</div>${otherLanguages(session)}`;
    // On the way down, before the editor splices the file in where it was dropped.
    const drop = { capture: true, handleEvent: dropFiles(this.#app, bench.draft) };
    return html`
      <div class="workbench" @dragover=${drop} @drop=${drop}>
        <div class="bar settings">${picker} ${this.#controls(bench)}</div>
        ${this.#editor.dom} ${this.#actions(bench)} ${this.#result(bench)} ${notes(bench.language)}
        ${bench.stepper?.render()}
      </div>
    `;
  }

  /**
   * @param {Session} session
   * @param {Language} language
   */
  #benchFor(session, language) {
    const known = this.#benches.find((it) => it.session === session && it.language === language);
    const bench = known ?? new Bench(session, language, this.#editor, this.#judge);
    if (!known) this.#benches.push(bench);
    return bench;
  }

  /** @param {{ language?: string, seconds?: number, seed?: number }} change */
  #set(change) {
    this.#app.storage.save("solution", Object.assign(this.#settings, change));
    this.open();
  }

  /** @param {Language} language */
  #preload(language) {
    const { redraw, notices } = this.#app;
    /** @type {import("../../runners/language.js").OnProgress} */
    const onProgress = (loaded, total) => {
      const text = `Loading ${language.name}: ${megabytes(loaded)} of ${megabytes(total)}`;
      const starting = { text: `Starting ${language.name}…` };
      this.#loading.set(language, loaded < total ? { text, fraction: loaded / total } : starting);
      redraw();
    };
    language
      .load(onProgress)
      .catch(notices.warn)
      .finally(() => this.#loading.delete(language) && redraw());
  }

  /**
   * @param {Bench} bench
   * @param {Parameters<Bench["start"]>[1]} work
   */
  #start(bench, work, seconds = this.#settings.seconds) {
    // After a download that failed, this shows the progress of the next.
    this.#preload(bench.language);
    bench.start({ seconds, seed: this.#settings.seed }, work);
  }

  /** @param {Bench} bench */
  #controls({ draft, starter }) {
    const settings = this.#settings;
    /** @param {"seconds" | "seed"} name */
    const onChange = (name) => (/** @type {Event} */ event) => {
      if (field(event).reportValidity()) this.#set({ [name]: field(event).valueAsNumber });
      else field(event).value = String(settings[name]);
    };
    const restart = () => draft.replace(starter, { by: "the starter" });
    return html`
      <label title="For a run or a hunt. Submit has the problem's own limit.">Time limit
        <input type="number" min="0.1" max="60" step="any" required
          .value=${String(settings.seconds)} @change=${onChange("seconds")} /> s</label>
      <label>Seed <input type="number" min="0" max="4294967295" required
        .value=${String(settings.seed)} @change=${onChange("seed")} /></label>
      <button class="plain" @click=${restart}>Starter</button>
      ${this.#earlier.render(draft)}
    `;
  }

  /** @param {Bench} bench */
  #actions(bench) {
    const { isBusy, session, language } = bench;
    const run = () => this.#start(bench, (job) => runOnce(job, session.input.text));
    const hunt = () => this.#start(bench, findFailure);
    const score = () => this.#start(bench, submit, session.problem.timeLimit);
    const stop = () => {
      bench.stop();
      // The button is about to go, and would take the keyboard's place in the page with it.
      /** @type {HTMLElement} */ (document.querySelector(".actions .primary")).focus();
    };
    const { text, fraction } = this.#loading.get(language) ?? { text: bench.status };
    const progress = html`
      <progress aria-label="Progress" value=${fraction ?? nothing}></progress>
      <span class="hint status">${text}</span>
    `;
    return html`
      <div class="bar actions">
        <button aria-disabled=${isBusy} @click=${run}>Run</button>
        <button class="primary" aria-disabled=${isBusy} @click=${hunt}>Find a failing input</button>
        <button aria-disabled=${isBusy} @click=${score}>Submit</button>
        ${language.records && !showsFailingInput(bench) ? stepperButton(bench, session.input.text) : nothing}
        ${openButton(this.#app, "Open a program", bench.draft)}
        ${bench.status ? html`<button @click=${stop}>Stop</button>` : nothing}
        ${text ? progress : nothing}
      </div>
    `;
  }

  /** @param {Bench} bench */
  #result(bench) {
    const { result, session } = bench;
    const changed = changeSinceResult(bench);
    /** @param {string} input */
    const shrink = (input) =>
      this.#start(bench, (job) => findFailure(job, input), session.problem.timeLimit);
    return html`<div class="result ${changed ? "stale" : ""}" aria-live="polite">${
      changed && html`<p class="changed">Out of date: ${changed} has changed since this result.</p>`
    }${result && resultView({ bench, result, editor: this.#editor, shrink })}</div>`;
  }
}

/** @param {Bench} bench */
function changeSinceResult({ result, draft, session }) {
  if (!result?.isFinal) return null;
  const { code, outcome, anyReading } = result;
  if (code !== draft.text) return "the code";
  if (outcome?.kind === "run" && outcome.input !== session.input.text) return "the input";
  return anyReading === session.anyReading ? null : "the tie rule";
}

/** @param {Language} language */
function notes({ name, notes, downloadBytes }) {
  const download = downloadBytes ? `It is a download of ${megabytes(downloadBytes)}, once.` : "";
  return html`
    <details class="hint language-notes">
      <summary>How ${name} runs here</summary>
      <p>${notes} ${download} To leave the editor, press Escape and then Tab.</p>
    </details>
  `;
}
