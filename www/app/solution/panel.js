// "Test my solution": the editor, its settings and the buttons that run it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { createLanguages } from "../../runners/index.js";
import { field, megabytes } from "../panels/controls.js";
import { copy, dropFiles, openButton } from "../panels/files.js";
import { warn } from "../state/notice.js";
import { redraw } from "../state/redraw.js";
import { load, onSavedElsewhere, save } from "../state/storage.js";
import { Editor } from "./editor.js";
import { findFailure, loadLanguage, runOnce } from "./jobs.js";
import { errorResult, huntResult, runResult } from "./results.js";
import { starterFor } from "./sources.js";
import "./solution.css";

/** @import { Session } from "../state/session.js" */
/** @import { Job } from "./jobs.js" */
/** @typedef {{ view: unknown, error?: { message?: string, line?: number } }} Result */
/** @typedef {{ code: string, anyReading: boolean, input?: string }} Subject What was judged. */

const languages = createLanguages();
const editor = new Editor();
/** JavaScript comes first only because it has nothing to download. */
const settings = load("solution", { language: "javascript", seconds: 2, seed: 1 });
/** Which code the editor holds, as its key in storage. */
let shownKey = "";
/** What the starter took the place of there. */
let replaced = "";
/** The last result for each piece of code. @type {Map<string, Result & Subject>} */
const results = new Map();
/** @type {AbortController | null} */
let running = null;
/** @typedef {{ text: string, fraction?: number }} Status */
/** @type {Status | null} */
let jobStatus = null;
let statusFrame = 0;
/** The languages that are loading. @type {Map<string, Status>} */
const loading = new Map();

// An older copy of the code must not stay on show, where the next key would save it over the new.
onSavedElsewhere((key) => {
  if (key !== shownKey) return;
  editor.follow(load(key, { code: editor.code }).code);
  redraw();
});

/** @param {Partial<typeof settings>} change */
function set(change) {
  save("solution", Object.assign(settings, change));
  redraw();
}

/** @param {import("../../runners/language.js").Language} language */
function preload(language) {
  /** @type {Job["onStatus"]} */
  const onStatus = (text, fraction) => {
    loading.set(language.id, { text, fraction });
    redraw();
  };
  loadLanguage(language, onStatus)
    .catch(warn)
    .finally(() => loading.delete(language.id) && redraw());
}

/** @param {Session} session */
export function solutionPanel(session) {
  const problem = session.problem.id;
  const language = languages.find(({ id, available }) => available && id === settings.language);
  const key = `code:${problem}:${language?.id}`;
  // A job belongs to the code on show.
  if (key !== shownKey) running?.abort();
  if (language && key !== shownKey) {
    const stored = load(key, { code: starterFor(problem, language), replaced: "" });
    replaced = stored.replaced;
    /** @param {string} code */
    const onChange = (code) => {
      save(key, { code, replaced });
      redraw();
    };
    editor.show(stored.code, language, onChange).catch(warn);
    preload(language);
  }
  shownKey = key;

  const option = (/** @type {typeof languages[0]} */ { id, name, available }) =>
    html`<option value=${id} ?disabled=${!available} .selected=${live(id === language?.id)}>${name}</option>`;
  const picker = html`
    <label for="language">Language</label>
    <select id="language" @change=${(/** @type {Event} */ event) => set({ language: field(event).value })}>
      ${languages.map(option)}
      <option value="other" .selected=${live(!language)}>Another language</option>
    </select>
  `;
  if (!language) return html`<div class="bar">${picker}</div>${commandLine(session)}`;
  // On the way down, before the editor splices the file in where it was dropped.
  const drop = { capture: true, handleEvent: dropFiles(replaceCode) };
  return html`
    <div @dragover=${drop} @drop=${drop}>
      <div class="bar settings">${picker} ${controls(starterFor(problem, language))}</div>
      ${workbench(session, language, key)}
    </div>
  `;
}

/** @param {string} code */
function replaceCode(code) {
  replaced = editor.code;
  editor.replace(code);
}

/** @param {string} starter */
function controls(starter) {
  /** @param {"seconds" | "seed"} name */
  const onChange = (name) => (/** @type {Event} */ event) => {
    if (field(event).reportValidity()) set({ [name]: field(event).valueAsNumber });
    else field(event).value = String(settings[name]);
  };
  const canRestore = editor.code === starter && replaced !== "" && replaced !== starter;
  const swap = () => replaceCode(canRestore ? replaced : starter);
  return html`
    <label>Time limit <input type="number" min="0.1" max="60" step="any" required
      .value=${String(settings.seconds)} @change=${onChange("seconds")} /> s</label>
    <label>Seed <input type="number" min="0" max="4294967295" required
      .value=${String(settings.seed)} @change=${onChange("seed")} /></label>
    <button class="plain" @click=${swap}>${canRestore ? "Back to my code" : "Starter"}</button>
  `;
}

/**
 * @param {Session} session
 * @param {import("../../runners/language.js").Language} language
 * @param {string} key
 */
function workbench(session, language, key) {
  /** @param {(job: Job) => Promise<Result & { input?: string }>} work */
  const press = (work) => async () => {
    if (running) return;
    running = new AbortController();
    const { signal } = running;
    results.delete(key);
    editor.mark(undefined);
    preload(language);
    /** @type {Job} */
    const job = {
      problem: session.problem.id,
      language,
      code: editor.code,
      timeLimitMs: 1000 * settings.seconds,
      anyReading: session.anyReading,
      signal,
      onStatus(text) {
        jobStatus = { text };
        // A hunt reports thousands of times a second.
        cancelAnimationFrame(statusFrame);
        statusFrame = requestAnimationFrame(redraw);
      },
    };
    redraw();
    /** @type {Result} */
    const result = await work(job).catch((error) =>
      signal.aborted
        ? { view: html`<p class="hint">Stopped.</p>` }
        : { view: errorResult(editor, error), error },
    );
    results.set(key, { ...result, code: job.code, anyReading: job.anyReading });
    if (key === shownKey && job.code === editor.code) editor.mark(result.error);
    [running, jobStatus] = [null, null];
    redraw();
    queueMicrotask(() => document.querySelector(".result")?.scrollIntoView({ block: "nearest" }));
  };
  const run = press(async (job) => {
    const { input } = session.draft;
    const result = await runOnce(job, input);
    return { view: runResult(session, editor, input, result), error: result.run, input };
  });
  const hunt = press(async (job) => {
    const result = await findFailure(job, settings.seed);
    return { view: huntResult(session, editor, result), error: result.run };
  });
  const status = loading.get(language.id) ?? jobStatus;
  const result = results.get(key);
  const changed = result && changeSince(result, session);
  const download = language.downloadBytes
    ? `A download of ${megabytes(language.downloadBytes)}, once. `
    : "";
  return html`
    ${editor.dom}
    <div class="bar actions">
      <button aria-disabled=${Boolean(running)} @click=${run}>Run</button>
      <button class="primary" aria-disabled=${Boolean(running)} @click=${hunt}>Find a failing input</button>
      <button aria-disabled=${!running} @click=${() => running?.abort()}>Stop</button>
      ${openButton("Open a program", replaceCode)}
      ${status && html`<progress aria-label="Progress" value=${status.fraction ?? nothing}></progress><span class="hint status">${status.text}</span>`}
    </div>
    <div class="result ${changed ? "stale" : ""}" aria-live="polite">${changed && html`<p class="changed">Out of date: ${changed} has changed since this result.</p>`}${result?.view}</div>
    <p class="hint language-notes">${download}${language.notes} To leave the editor, press Escape and then Tab.</p>
  `;
}

/**
 * @param {Subject} subject
 * @param {Session} session
 */
function changeSince({ code, input, anyReading }, session) {
  if (code !== editor.code) return "the code";
  if (input !== undefined && input !== session.draft.input) return "the input";
  return anyReading === session.anyReading ? null : "the tie rule";
}

/** @param {Session} session */
function commandLine({ problem, anyReading }) {
  const command = `workings hunt ${problem.id}${anyReading ? " --any-reading" : ""} -- ./my-solution`;
  return html`
    <p>The <code>workings</code> command hunts with any program. Install it from this project's source
      with <code>cargo install --path .</code> and put your own command after the two dashes.</p>
    <div class="bar"><pre tabindex="0">${command}</pre><button @click=${() => copy(command)}>Copy the command</button></div>
  `;
}
