// The open calls and their variables. Each variable and each cell leads back to its last change.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { counted } from "../../text/amounts.js";
import { moveAmongCells } from "./cell-keys.js";
import { NONE, openCalls, partOf, valueAt } from "./history.js";

/** @import { Call, Recording, Value, Variable } from "../../../runners/recording.js" */
/** @import { Path } from "./history.js" */
/** @typedef {Exclude<Value, string>} Collection */

/**
 * A variable or a part of one. `now` and `before` are its places in `values`, a step apart.
 * @typedef {{ values: Value[], now: number, before: number, path: Path, goBack: (path: Path) => void }} Part
 */

/** Of a deep recursion, this many of the innermost calls are shown, and the top level. */
const MOST_CALLS = 5;
const GO_BACK = "Go to where it last changed";
/** @type {Record<string, string>} */
const BRACKETS = { tuple: "()", set: "{}", frozenset: "{}" };

/**
 * @param {Recording} recording
 * @param {number} step
 * @param {(variable: Variable, path: Path) => void} goBack
 */
export function variablesView(recording, step, goBack) {
  const { values, skipped } = recording;
  const open = openCalls(recording, step);
  const hidden = open.splice(MOST_CALLS, Math.max(0, open.length - MOST_CALLS - 1)).length;
  // What came before a recording's first step is unknown, so that step marks nothing.
  const previous = step === 0 && skipped > 0 ? 0 : step - 1;

  /** @type {(at: { call: Call, line: number }, depth: number) => unknown} */
  const callView = ({ call, line }, depth) => {
    const parts = call.variables
      .map((variable) => ({
        ...{ values, name: variable.name, path: [] },
        ...{ now: valueAt(variable, step), before: valueAt(variable, previous) },
        goBack: (/** @type {Path} */ path) => goBack(variable, path),
      }))
      .filter(({ now }) => now !== NONE);
    const isText = (/** @type {Part} */ { now }) => typeof values[now] === "string";
    const ordered = [...parts.filter(isText), ...parts.filter((it) => !isText(it))];
    return html`
      ${depth === MOST_CALLS && hidden ? html`<p class="hint">… ${counted(hidden, "more call")}</p>` : nothing}
      <h2>${call.name ? html`<code>${call.name}()</code>` : "Top level"} <small>line ${line}</small></h2>
      <div class="call">${repeat(ordered, (it) => it.name, variableView)}</div>
    `;
  };
  return open.map(callView);
}

/** @param {Part & { name: string }} part */
function variableView(part) {
  const { name, values, now, before, goBack } = part;
  const value = values[now];
  const isText = typeof value === "string";
  const summary = isText
    ? html`${formerly(part)}<code>${value}</code>`
    : html`<small>${value.type} of ${value.length.toLocaleString("en")}</small>`;
  return html`
    <div class=${isText && value.length + name.length < 20 ? "" : "wide"}>
      <button class="variable ${now === before ? "" : "fresh"}" title=${GO_BACK} @click=${() => goBack([])}>
        <b>${name}</b> ${summary}
      </button>
      ${isText || value.length === 0 ? nothing : collectionView(part, value)}
    </div>
  `;
}

/**
 * A collection of sequences is a table, and any other is one row of cells.
 * @param {Part} part
 * @param {Collection} collection
 */
function collectionView(part, collection) {
  const { values } = part;
  const rows = collection.items.map((place) => values[place]);
  const labels = labelsOf(collection);
  if (!rows.every(isSequence)) {
    const labelled = partsOf(part).map(
      (it, index) =>
        html`<span><small>${labels[index]}</small>${cell(it, index === 0, formerly(it))}</span>`,
    );
    return html`<div class="cells-row" @keydown=${moveAmongCells}>${labelled}${rest(collection)}</div>`;
  }
  const width = Math.max(...rows.map((row) => row.items.length));
  const firstFilled = rows.findIndex((row) => row.items.length > 0);
  /** @type {(row: Part, index: number) => unknown} */
  const rowView = (row, index) => html`
    <tr>
      <th scope="row">${labels[index]}</th>
      ${partsOf(row).map((it, at) => html`<td>${cell(it, index === firstFilled && at === 0)}</td>`)}
      <td>${rest(rows[index])}</td>
    </tr>
  `;
  return html`
    <table @keydown=${moveAmongCells}>
      <tr><td></td>${Array.from({ length: width }, (_, index) => html`<th scope="col">${index}</th>`)}</tr>
      ${partsOf(part).map(rowView)}
    </table>
    ${rest(collection)}
  `;
}

/**
 * @param {Value} value
 * @returns {value is Collection}
 */
function isSequence(value) {
  return typeof value === "object" && !value.keys && !isSet(value);
}

/** @param {Collection} collection */
const isSet = ({ type }) => type.endsWith("set");

/** @param {Collection} collection */
const labelsOf = (collection) =>
  collection.keys ?? collection.items.map((_, index) => (isSet(collection) ? "" : index));

/** @param {Collection} collection */
const rest = ({ length, items }) =>
  length > items.length
    ? html`<small class="rest">… ${(length - items.length).toLocaleString("en")} more</small>`
    : nothing;

/**
 * @param {Part} part A collection.
 * @returns {Part[]}
 */
function partsOf(part) {
  const { values, now, before, path } = part;
  const { items, keys } = /** @type {Collection} */ (values[now]);
  return items.map((place, index) => {
    const key = keys?.[index] ?? index;
    const was = now === before ? place : partOf(values, before, key);
    return { ...part, now: place, before: was, path: [...path, key] };
  });
}

/**
 * @param {Part} part
 * @param {boolean} isFirst Tab stops only at a collection's first cell, and the arrows go on from it.
 * @param {unknown} [prefix]
 */
function cell({ values, now, before, path, goBack }, isFirst, prefix) {
  /** @param {MouseEvent & { currentTarget: HTMLElement }} event */
  const onClick = ({ detail: clicks, currentTarget }) => {
    // After a press of the mouse, the arrows should still step through the program.
    if (clicks > 0) currentTarget.blur();
    goBack(path);
  };
  return html`
    <button class="cell ${now === before ? "" : "fresh"}" tabindex=${isFirst ? 0 : -1} title=${GO_BACK}
      @click=${onClick}>${prefix}${textOf(values, now)}</button>
  `;
}

/**
 * What a value that has just changed was before, struck through.
 * @param {Part} part
 */
const formerly = ({ values, now, before }) =>
  now !== before && typeof values[before] === "string"
    ? html`<del>${values[before]}</del> `
    : nothing;

/** @type {(values: Value[], place: number) => string} */
function textOf(values, place) {
  const value = values[place];
  if (typeof value === "string") return value;
  const { type, length, items, keys } = value;
  const texts = items.map((it, index) => (keys ? `${keys[index]}: ` : "") + textOf(values, it));
  if (length > items.length) texts.push("…");
  const [open, close] = keys ? "{}" : (BRACKETS[type] ?? "[]");
  return open + texts.join(", ") + close;
}
