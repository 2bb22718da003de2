// A case's other valid answers. The search for them can be long, so it waits until they are opened.

import { html, nothing } from "lit";

/** @import { Playback } from "./playback.js" */

export class Alternatives {
  #host;
  /** @type {WeakMap<Playback, import("../index.js").Alternatives | Error | "searching">} */
  #found = new WeakMap();
  /** The playback whose answers are open. @type {Playback | null} */
  #open = null;

  /** @param {import("lit").LitElement} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Playback} playback */
  render(playback) {
    const { hasAlternatives } = playback.scene;
    if (hasAlternatives === false) return nothing;
    const isOpen = this.#open === playback;
    /** @param {Event} event */
    const onClick = (event) => {
      event.preventDefault();
      this.#open = isOpen ? null : playback;
      if (!isOpen) this.#search(playback);
      this.#host.requestUpdate();
    };
    return html`
      <details class="alternatives" .open=${isOpen}>
        <summary @click=${onClick}>${hasAlternatives ? "Compare the valid answers" : "Look for other valid answers"}</summary>
        <div tabindex="0" role="group" aria-label="Valid answers">${isOpen ? this.#answers(playback) : nothing}</div>
      </details>
    `;
  }

  /** @param {Playback} playback */
  async #search(playback) {
    const known = this.#found.get(playback);
    if (known && !(known instanceof Error)) return;
    const { source, problem, input, caseNumber } = playback.subject;
    this.#found.set(playback, "searching");
    try {
      this.#found.set(playback, await source.alternatives(problem, input, { caseNumber }));
    } catch (error) {
      this.#found.set(playback, new Error(Object(error).message));
    }
    this.#host.requestUpdate();
  }

  /** @param {Playback} playback */
  #answers(playback) {
    const found = this.#found.get(playback) ?? "searching";
    if (found === "searching") return html`<p>Searching…</p>`;
    if (found instanceof Error) return html`<p class="failed">${found.message}</p>`;
    const { answers, complete } = found;
    if (answers.length === 1) {
      return html`<p>${complete ? "This case has only one valid answer." : "The search for a second answer ran out of work."}</p>`;
    }
    const tables = answers.map(toCells);
    const figure = (/** @type {string[][]} */ table, /** @type {number} */ index) => html`
      <figure>
        <figcaption>${index === 0 ? "Printed: the smallest" : `Answer ${index + 1}`}</figcaption>
        ${markedTable(table, tables[0])}
      </figure>
    `;
    return html`
      <p>This case has ${complete ? "" : "at least "}${answers.length} valid answers.</p>
      ${tables.map(figure)}
    `;
  }
}

/** @param {string} answer */
const toCells = (answer) =>
  answer
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" "));

/**
 * A table in which the cells that differ from those of `others` are marked.
 * @param {string[][]} rows
 * @param {string[][]} others
 */
function markedTable(rows, others) {
  const width = Math.max(...rows.map((cells) => cells.length));
  // A short row, such as a header with no cell above the names, lines up on the right.
  const row = (/** @type {string[]} */ cells, /** @type {number} */ line) => html`
    <tr>
      ${cells.length < width ? html`<td colspan=${width - cells.length}></td>` : nothing}
      ${cells.map((cell, at) => html`<td>${cell === others[line]?.[at] ? cell : html`<mark>${cell}</mark>`}</td>`)}
    </tr>
  `;
  return html`<table>${rows.map(row)}</table>`;
}
