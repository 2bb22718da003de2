// What the overviews of all problems are made of.

import { html, nothing, render } from "lit";

/** A list of up to this many is shown whole. */
const LONGEST_UNFOLDED = 5;

/**
 * Something that leads to its step. A click on anything else with a `data-step` does so too.
 * @param {number} step
 * @param {unknown} content
 * @param {string} [kind]
 */
export const item = (step, content, kind = "") =>
  html`<button class="item ${kind}" data-step=${step} title="Step ${step}">${content}</button>`;

/**
 * @param {unknown} caption
 * @param {unknown} content
 * @param {string} [kind]
 */
export const part = (caption, content, kind = "") =>
  html`<figure class=${kind}><figcaption>${caption}</figcaption><div>${content}</div></figure>`;

/**
 * A fold whose content is drawn only while it is open, since there can be thousands of items.
 * @param {string} label
 * @param {() => unknown} content
 * @param {(details: HTMLElement) => unknown} [boxOf] Finds the element to draw it in.
 */
export function fold(label, content, boxOf = (details) => details.lastElementChild) {
  const onToggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
    render(target.open ? content() : nothing, /** @type {HTMLElement} */ (boxOf(target)));
  return html`<details @toggle=${onToggle}><summary>${label}</summary><div></div></details>`;
}

/**
 * The entries to show, and those to fold.
 * @template T
 * @param {T[]} entries
 * @param {number} most A longer list keeps only its first half in sight.
 */
export function shownAndFolded(entries, most = LONGEST_UNFOLDED) {
  const count = entries.length > most ? Math.floor(most / 2) : most;
  return [entries.slice(0, count), entries.slice(count)];
}

/**
 * A table's rows, with the end of a long run folded.
 * @template T
 * @param {T[]} entries
 * @param {(entry: T) => unknown} row
 * @param {{ columns: number, noun: string, most?: number }} options
 */
export function foldedRows(entries, row, { columns, noun, most }) {
  const [shown, folded] = shownAndFolded(entries, most);
  const nextBody = (/** @type {Element} */ it) => it.closest("tbody")?.nextElementSibling;
  const more = fold(`${folded.length} more ${noun}`, () => folded.map(row), nextBody);
  const last = folded.length > 0 ? html`<tr><td colspan=${columns}>${more}</td></tr>` : nothing;
  return html`<tbody>${shown.map(row)}${last}</tbody><tbody></tbody>`;
}

/** @param {unknown[]} headings */
export const head = (headings) =>
  html`<thead><tr>${headings.map((it) => html`<th scope="col">${it}</th>`)}</tr></thead>`;

/** @param {unknown[]} contents */
export const cells = (contents) => contents.map((it) => html`<td>${it}</td>`);
