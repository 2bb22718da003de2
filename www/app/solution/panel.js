// "Test my solution": the editor, its settings and the buttons that run it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { createLanguages } from "../../runners/index.js";
import { field, megabytes } from "../panels/controls.js";
import { copy, dropFiles, openButton } from "../panels/files.js";
import { Draft } from "../state/draft.js";
import { EarlierMenu } from "../text/earlier-menu.js";
import { Editor } from "./editor.js";
import { findFailure, JudgeWorker, loadLanguage, runOnce } from "./jobs.js";
import { errorResult, huntResult, runResult } from "./results.js";
import { starterFor } from "./sources.js";
import "./solution.css";

/** @import { Language } from "../../runners/language.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Job } from "./jobs.js" */
/** @typedef {{ view: unknown, error?: { message?: string, line?: number } }} Result */
/** @typedef {{ code: string, anyReading: boolean, input?: string }} Subject What was judged. */
/** @typedef {{ text: string, fraction?: number }} Status */

/**
 * One problem's code in one language, and its last result.
 * @typedef {object} Bench
 * @property {Language} language
 * @property {string} starter
 * @property {Draft} draft
 * @property {Result & Subject} [result]
 */

export class SolutionPanel {
  #app;
  #settings;
  #earlier;
  #languages = createLanguages();
  #editor = new Editor();
  #judge = new JudgeWorker();
  /** @type {Map<string, Bench>} */
  #benches = new Map();
  /** The one on show. There is none for a language that the page can't run. @type {Bench | null} */
  #bench = null;
  /** @type {AbortController | null} */
  #running = null;
  /** @type {Status | null} */
  #jobStatus = null;
  #statusFrame = 0;
  /** The languages that are loading. @type {Map<string, Status>} */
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
    this.#running?.abort();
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
    if (!bench) return html`<div class="bar">${picker}</div>${commandLine(session)}`;
    // On the way down, before the editor splices the file in where it was dropped.
    const drop = { capture: true, handleEvent: dropFiles(this.#app, bench.draft) };
    return html`
      <div class="workbench" @dragover=${drop} @drop=${drop}>
        <div class="bar settings">${picker} ${this.#controls(bench)}</div>
        ${this.#workbench(session, bench)}
      </div>
    `;
  }

  /**
   * @param {Session} session
   * @param {Language} language
   */
  #benchFor({ problem }, language) {
    const name = `code:${problem.id}:${language.id}`;
    const known = this.#benches.get(name);
    if (known) return known;
    const starter = starterFor(problem.id, language);
    const onChange = () => {
      this.#editor.catchUp();
      this.#app.redraw();
    };
    const title = `${language.name} code for ${problem.title}`;
    const draft = new Draft(this.#app, { name, title, initial: starter, onChange });
    /** @type {Bench} */
    const bench = { language, starter, draft };
    this.#benches.set(name, bench);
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
    /** @type {Job["onStatus"]} */
    const onStatus = (text, fraction) => {
      this.#loading.set(language.id, { text, fraction });
      redraw();
    };
    loadLanguage(language, onStatus)
      .catch(notices.warn)
      .finally(() => this.#loading.delete(language.id) && redraw());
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
      <label>Time limit <input type="number" min="0.1" max="60" step="any" required
        .value=${String(settings.seconds)} @change=${onChange("seconds")} /> s</label>
      <label>Seed <input type="number" min="0" max="4294967295" required
        .value=${String(settings.seed)} @change=${onChange("seed")} /></label>
      <button class="plain" @click=${restart}>Starter</button>
      ${this.#earlier.render(draft)}
    `;
  }

  /**
   * @param {Session} session
   * @param {Bench} bench
   * @param {(job: Job) => Promise<Result & { input?: string }>} work
   */
  async #start(session, bench, work) {
    if (this.#running) return;
    const [editor, { redraw }] = [this.#editor, this.#app];
    this.#running = new AbortController();
    const { signal } = this.#running;
    bench.result = undefined;
    editor.clearMarks();
    this.#preload(bench.language);
    /** @type {Job} */
    const job = {
      problem: session.problem.id,
      language: bench.language,
      code: editor.code,
      timeLimitMs: 1000 * this.#settings.seconds,
      anyReading: session.anyReading,
      judge: this.#judge,
      signal,
      onStatus: (text) => {
        this.#jobStatus = { text };
        // A hunt reports thousands of times a second.
        cancelAnimationFrame(this.#statusFrame);
        this.#statusFrame = requestAnimationFrame(redraw);
      },
    };
    redraw();
    /** @type {Result} */
    const result = await work(job).catch((error) =>
      signal.aborted
        ? { view: html`<p class="hint">Stopped.</p>` }
        : { view: errorResult(editor, error), error },
    );
    bench.result = { ...result, code: job.code, anyReading: job.anyReading };
    if (bench === this.#bench && job.code === editor.code) editor.mark("error", result.error);
    [this.#running, this.#jobStatus] = [null, null];
    redraw();
    queueMicrotask(() => document.querySelector(".result")?.scrollIntoView({ block: "nearest" }));
  }

  /**
   * @param {Session} session
   * @param {Bench} bench
   */
  #workbench(session, bench) {
    const [editor, running, { language, result }] = [this.#editor, this.#running, bench];
    const run = () =>
      this.#start(session, bench, async (job) => {
        const input = session.input.text;
        const ran = await runOnce(job, input);
        return { view: runResult(session, editor, input, ran), error: ran.run, input };
      });
    const hunt = () =>
      this.#start(session, bench, async (job) => {
        const found = await findFailure(job, this.#settings.seed);
        return { view: huntResult(session, editor, found), error: found.run };
      });
    const status = this.#loading.get(language.id) ?? this.#jobStatus;
    const changed = result && changeSince(result, editor.code, session);
    const download = language.downloadBytes
      ? `A download of ${megabytes(language.downloadBytes)}, once. `
      : "";
    return html`
      ${editor.dom}
      <div class="bar actions">
        <button aria-disabled=${Boolean(running)} @click=${run}>Run</button>
        <button class="primary" aria-disabled=${Boolean(running)} @click=${hunt}>Find a failing input</button>
        <button aria-disabled=${!running} @click=${() => this.#running?.abort()}>Stop</button>
        ${openButton(this.#app, "Open a program", bench.draft)}
        ${status && html`<progress aria-label="Progress" value=${status.fraction ?? nothing}></progress><span class="hint status">${status.text}</span>`}
      </div>
      <div class="result ${changed ? "stale" : ""}" aria-live="polite">${changed && html`<p class="changed">Out of date: ${changed} has changed since this result.</p>`}${result?.view}</div>
      <p class="hint language-notes">${download}${language.notes} To leave the editor, press Escape and then Tab.</p>
    `;
  }
}

/**
 * @param {Subject} subject
 * @param {string} currentCode
 * @param {Session} session
 */
function changeSince({ code, input, anyReading }, currentCode, session) {
  if (code !== currentCode) return "the code";
  if (input !== undefined && input !== session.input.text) return "the input";
  return anyReading === session.anyReading ? null : "the tie rule";
}

/** @param {Session} session */
function commandLine({ app, problem, anyReading }) {
  const command = `workings hunt ${problem.id}${anyReading ? " --any-reading" : ""} -- ./my-solution`;
  return html`
    <p>The <code>workings</code> command hunts with any program. Install it from this project's source
      with <code>cargo install --path .</code> and put your own command after the two dashes.</p>
    <div class="bar"><pre tabindex="0">${command}</pre><button @click=${() => copy(app, command)}>Copy the command</button></div>
  `;
}
