// A case's other valid answers. The search for them can be long, so it waits until they are opened.

import { html, nothing, render } from "lit";
import { keyed } from "lit/directives/keyed.js";

/** @param {import("./playback.js").Playback} playback */
export function alternatives(playback) {
  const { hasAlternatives } = playback.scene;
  if (hasAlternatives === false) return nothing;
  /** @param {{ target: HTMLDetailsElement }} event */
  const onToggle = async ({ target }) => {
    if (!target.open) return;
    const box = /** @type {HTMLElement} */ (target.lastElementChild);
    const failure = (/** @type {Error} */ error) => html`<p class="failed">${error.message}</p>`;
    render(html`<p>Searching…</p>`, box);
    render(await playback.alternatives().then(comparison, failure), box);
  };
  const details = html`
    <details class="alternatives" @toggle=${onToggle}>
      <summary>${hasAlternatives ? "Compare the valid answers" : "Look for other valid answers"}</summary>
      <div tabindex="0" role="group" aria-label="Valid answers"></div>
    </details>
  `;
  // Keyed, so that another case starts closed.
  return keyed(playback, details);
}

/** @param {import("../index.js").Alternatives} found */
function comparison({ answers, complete }) {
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
