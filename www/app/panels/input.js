import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { redraw } from "../state/redraw.js";
import { closeMenu, counted, menu } from "./controls.js";
import { openButton, saveFile } from "./files.js";
import { generateMenu } from "./generate.js";
import { TextBox } from "./text-box.js";

/** @import { Session } from "../state/session.js" */

const box = new TextBox("input");

/**
 * @param {Session} session
 * @param {string} text
 */
export const openInput = (session, text) => session.replace(text, { isOwn: true });

/** @param {Session} session */
export function inputPanel(session) {
  const { draft, solved, playback, problem, isSolving, isTracing } = session;
  const step = isTracing ? null : playback?.stepAt(session.place.step);
  const line = solved.error?.line ?? step?.line;
  const text = box.render({
    text: draft.input,
    mark: line && !isSolving ? { line, isError: Boolean(solved.error) } : null,
    placeholder: "Type or paste an input, or drop a file here.",
    onEdit: (edited, isNew) => session.edit(edited, isNew),
    onReplace: (pasted) => openInput(session, pasted),
  });
  return html`
    <section class="panel input">
      <div class="bar">
        <h2><label for="input">Input</label></h2>
        ${menu("Samples", samples(session))} ${keyed(problem.id, generateMenu(session))}
        ${openButton("Open", (opened) => openInput(session, opened))}
        <button aria-label="Save the input" @click=${() => saveFile(`${problem.id}.in`, draft.input)}>Save</button>
      </div>
      ${keyed(problem.id, text)} ${solved.error ? error(solved.error) : notes(session.notes)}
    </section>
  `;
}

/** @param {Session} session */
function samples(session) {
  const { draft, problem } = session;
  /** @param {string} input */
  const choose = (input) => (/** @type {Event} */ event) => {
    closeMenu(event);
    session.replace(input);
  };
  /** @param {string} input */
  const earlier = (input) => html`
    <div class="earlier">
      <button @click=${choose(input)}>
        <code>${input
          .slice(0, 200)
          .trim()
          .replace(/\s*[\r\n]\s*/g, " ⏎ ")
          .slice(0, 60)}</code>
        <small>${counted(input.length, "character")}</small>
      </button>
      <button aria-label="Delete this draft" @click=${() => {
        draft.forget(input);
        redraw();
      }}>✕</button>
    </div>
  `;
  return html`
    ${problem.samples.map(({ name, input }) => html`<button @click=${choose(input)}>${name}</button>`)}
    ${draft.earlier.length ? html`<h3>Your earlier drafts</h3>${draft.earlier.map(earlier)}` : nothing}
  `;
}

/** @param {NonNullable<Session["solved"]["error"]>} refusal */
function error({ line, column, message, source }) {
  return html`
    <div role="alert" class="error" @click=${() => box.focusAt(line, column)}>
      <button class="plain">Line ${line}, column ${column}:</button> ${message}
      ${source.trim() ? html`<code>${source}</code>` : nothing}
    </div>
  `;
}

/** @param {import("workings").Finding[]} findings */
function notes(findings) {
  if (findings.length === 0) return nothing;
  /** @param {import("workings").Finding} finding */
  const note = ({ line, column, message }) => html`
    <li><button class="plain" @click=${() => box.focusAt(line, column)}>Line ${line}:</button> ${message}</li>
  `;
  return html`
    <details class="notes" open>
      <summary>Solved, with ${counted(findings.length, "note")} from a strict judge</summary>
      <ul>${findings.map(note)}</ul>
    </details>
  `;
}
