import { html, nothing } from "lit-html";
import { TextBox } from "../boxes/box.js";
import { counted } from "../text/amounts.js";
import { firstLines } from "../text/lines.js";
import { EarlierMenu } from "../widgets/earlier-menu.js";
import { openButton, saveFile } from "../widgets/files.js";
import { closeMenu, menu } from "../widgets/menu.js";
import { GenerateMenu } from "./generate.js";

/** @import { Session } from "../state/session.js" */

export class InputPanel {
  #files;
  #box;
  #earlier;
  #generate;

  /** @param {{ files: import("../state/file-opener.js").FileOpener, redraw: () => void }} needs */
  constructor({ files, redraw }) {
    this.#files = files;
    this.#box = new TextBox("input", "Input", redraw);
    this.#earlier = new EarlierMenu(redraw);
    this.#generate = new GenerateMenu(redraw);
  }

  /**
   * @param {Session} session
   * @param {number} stepLine The line that the player's step reads, or 0.
   * @param {{ title: string, open: () => void }} [other] The problem that the input is meant for.
   */
  render(session, stepLine, other) {
    const { input, solved, problem, isSolving } = session;
    const line = solved.error?.line ?? (solved.cases > 0 ? stepLine : 0);
    const text = this.#box.render({
      key: problem.id,
      text: input.text,
      draft: input,
      mark: line && !isSolving ? { line, isError: Boolean(solved.error) } : null,
      placeholder: "Type or paste an input, or drop a file here.",
    });
    return html`
      <section class="panel input" style="--lines: ${firstLines(input.text)}">
        <div class="bar">
          <h2><label for="input">Input</label></h2>
          ${this.#earlier.render(input)}
          <div class="bar tools">
            ${menu("Samples", samples(session))} ${this.#generate.render(session)}
            ${openButton("Open", (file) => this.#files.open(file, input))}
            <button class="quiet" aria-label="Save the input" @click=${() => saveFile(`${problem.id}.in`, input.text)}>Save</button>
          </div>
        </div>
        ${text} ${solved.error ? this.#error(solved.error) : this.#notes(solved.findings)}
        ${other ? html`<button class="primary" @click=${other.open}>Open it as ${other.title}</button>` : nothing}
      </section>
    `;
  }

  /** @param {NonNullable<Session["solved"]["error"]>} refusal */
  #error({ line, column, message, source }) {
    return html`
      <div role="alert" class="error" @click=${() => this.#box.focusAt(line, column)}>
        <button class="plain">Line ${line}, column ${column}:</button> ${message}
        ${source.trim() ? html`<code>${source}</code>` : nothing}
      </div>
    `;
  }

  /** @param {import("workings").Finding[]} findings */
  #notes(findings) {
    if (findings.length === 0) return nothing;
    /** @param {import("workings").Finding} finding */
    const note = ({ line, column, message }) => html`
      <li><button class="plain" @click=${() => this.#box.focusAt(line, column)}>Line ${line}:</button> ${message}</li>
    `;
    return html`
      <details class="notes" open>
        <summary>Solved, with ${counted(findings.length, "note")} from a strict judge</summary>
        <ul>${findings.map(note)}</ul>
      </details>
    `;
  }
}

/** @param {Session} session */
function samples(session) {
  /** @param {string} input */
  const choose = (input) => (/** @type {Event} */ event) => {
    closeMenu(event);
    session.input.replace(input, { by: "a sample" });
  };
  return session.problem.samples.map(
    ({ name, input }) => html`<button @click=${choose(input)}>${name}</button>`,
  );
}
