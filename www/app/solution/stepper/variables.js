// The open calls and their variables. Each variable and each cell leads back to its last change.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { counted } from "../../text/amounts.js";
import { moveAmongCells } from "./cell-keys.js";
import { changesAt, contentsAt, openCalls, returnedAt, valueIn } from "./history.js";

/** @import { Call, Collection, Contents, Recording, Value } from "../../../runners/recording.js" */

/**
 * @typedef {object} View
 * @property {Recording} recording
 * @property {number} step
 * @property {Set<string>} opened The names of the nested values that are shown in full.
 * @property {(name: string) => void} toggle
 * @property {(part: Part) => void} goBack
 * @property {() => void} goIntoCall
 */

/**
 * A variable or a part of one, with its name as a program would write it.
 * @typedef {import("./history.js").Slot & { view: View, name: string, value?: Value, contents?: Contents }} Part
 */

/** Past this many of the innermost calls, only the outermost call of each function is shown. */
const MOST_CALLS = 5;
/** A cell shows this many items of a nested value. */
const MOST_IN_BRIEF = 6;
const GO_BACK = "Go to where it last changed";

/** @param {View} view */
export function variablesView(view) {
  const open = openCalls(view.recording, view.step);
  const outermost = new Map(open.map((it) => [it.call.name, it]));
  const shown = open.filter(
    (it, depth) => depth < MOST_CALLS || outermost.get(it.call.name) === it,
  );
  const hidden = open.length - shown.length;

  /** @type {(at: { call: Call, line: number }, depth: number) => unknown} */
  const callView = ({ call, line }, depth) => {
    const parts = view.recording.scopes[call.scope]
      .map((variable) => partOf({ view, variable, path: [], name: variable.name }))
      .filter(
        ({ value, contents }) =>
          value !== undefined && !(Object(value).type === "class" && !contents?.length),
      );
    const ordered = [...parts.filter((it) => !it.contents), ...parts.filter((it) => it.contents)];
    return html`
      ${depth === MOST_CALLS && hidden ? html`<p class="hint">… ${counted(hidden, "more call")}</p>` : nothing}
      <h2>${call.name ? html`<code>${call.name}()</code>` : "Top level"} <small>line ${line}</small></h2>
      <div class="call">${depth === 0 ? returnedView(view) : nothing}${repeat(ordered, (it) => it.name, variableView)}</div>
    `;
  };
  return shown.map(callView);
}

/**
 * What a call has just given to this line, which may put it in no variable, as in `print(f())`.
 * @param {View} view
 */
function returnedView(view) {
  const returned = returnedAt(view.recording, view.step);
  if (!returned) return nothing;
  return html`
    <div class="wide">
      <button class="variable fresh" title="Go into the call" @click=${view.goIntoCall}>
        <b>${returned.call.name}() gave</b> <code>${briefOf(view, returned.value)}</code>
      </button>
    </div>
  `;
}

/** @type {(part: Part) => Part} */
function partOf(part) {
  const { recording, step } = part.view;
  const value = valueIn(recording.values, part, step);
  return { ...part, value, contents: contentsAt(value, step) };
}

/** @type {(whole: Part) => Part[]} */
function partsOf(whole) {
  const { name, path, value, contents } = whole;
  const { kind } = /** @type {Collection} */ (value);
  return (contents?.items ?? []).map((_, index) => {
    const key = contents?.keys?.[index] ?? index;
    const member = kind === "fields" ? `${name}.${key}` : `${name}[${key}]`;
    const part = { ...whole, path: [...path, key] };
    return partOf({ ...part, name: kind === "set" ? `${key} in ${name}` : member });
  });
}

/** @type {(part: Part) => unknown} */
function variableView(part) {
  const { view, name, value, contents } = part;
  const text = briefOf(view, value);
  const { type, kind } = /** @type {Collection} */ (value);
  const summary = contents
    ? html`<small>${type}${kind === "fields" ? "" : ` of ${contents.length.toLocaleString("en")}`}</small>`
    : html`${formerly(part)}<code>${text}</code>`;
  const parts = contents ? partsOf(part) : [];
  const rows = rowsAmong(parts);
  const opened = (rows?.flatMap(partsOf) ?? parts).filter(
    (it) => it.contents && view.opened.has(it.name),
  );
  const width = contents || text.length + name.length >= 20 ? "wide" : "";
  return html`
    <div class=${rows ? "wide tabular" : width}>
      <button class="variable ${freshness(part)}" title=${GO_BACK} @click=${() => view.goBack(part)}>
        <b>${name}</b> ${summary}
      </button>
      ${rows ? tableView(part, rows) : rowView(part, parts)}
    </div>
    ${opened.map(variableView)}
  `;
}

/**
 * Sequences make the rows of a table, and so do objects with the same fields.
 * @param {Part[]} parts
 */
function rowsAmong(parts) {
  const unseen = parts.findIndex(({ value, contents }) => typeof value === "object" && !contents);
  const rows = unseen < 0 ? parts : parts.slice(0, unseen);
  const fits = (/** @type {Part} */ { value, contents }) =>
    ["sequence", "fields"].includes(Object(value).kind) &&
    `${contents?.keys}` === `${rows[0].contents?.keys}`;
  return rows.length > 0 && rows.every(fits) ? rows : undefined;
}

/** @type {(whole: Part, parts: Part[]) => unknown} */
function rowView(whole, parts) {
  if (parts.length === 0) return nothing;
  const labelled = parts.map(
    (it, index) =>
      html`<span><small>${labelOf(whole, it)}</small>${cell(it, index === 0, formerly(it))}</span>`,
  );
  return html`<div class="cells-row" @keydown=${moveAmongCells}>${labelled}${rest(whole, parts)}</div>`;
}

/** @type {(whole: Part, rows: Part[]) => unknown} */
function tableView(whole, rows) {
  const cells = rows.map(partsOf);
  const widest = cells.reduce((most, row) => (row.length > most.length ? row : most));
  const first = cells.flat()[0];
  /** @type {(row: Part, index: number) => unknown} */
  const lineView = (row, index) => html`
    <tr>
      <th scope="row">${labelOf(whole, row)}</th>
      ${cells[index].map((it) => html`<td>${cell(it, it === first)}</td>`)}
      <td>${rest(row, cells[index])}</td>
    </tr>
  `;
  return html`
    <table @keydown=${moveAmongCells}>
      <tr><td></td>${widest.map((it) => html`<th scope="col">${it.path.at(-1)}</th>`)}</tr>
      ${rows.map(lineView)}
    </table>
    ${rest(whole, rows)}
  `;
}

/** @type {(whole: Part, part: Part) => unknown} */
const labelOf = ({ value }, { path }) => (Object(value).kind === "set" ? "" : path.at(-1));

/** @type {(whole: Part, shown: Part[]) => unknown} */
function rest({ contents }, shown) {
  const more = (contents?.length ?? 0) - shown.length;
  return more ? html`<small class="rest">… ${more.toLocaleString("en")} more</small>` : nothing;
}

/**
 * @param {Part} part
 * @param {boolean} isFirst Tab stops only at a collection's first cell, and the arrows go on from it.
 * @param {unknown} [prefix]
 */
function cell(part, isFirst, prefix) {
  const { view, name, value } = part;
  /** @param {MouseEvent & { currentTarget: HTMLElement }} event */
  const onClick = ({ detail: clicks, currentTarget }) => {
    // After a press of the mouse, the arrows should still step through the program.
    if (clicks > 0) currentTarget.blur();
    view.goBack(part);
  };
  const button = html`
    <button class="cell ${freshness(part)}" tabindex=${isFirst ? 0 : -1} title=${GO_BACK}
      @click=${onClick}>${prefix}${briefOf(view, value)}</button>
  `;
  if (!part.contents?.length) return button;
  const isOpen = view.opened.has(name);
  return html`
    <span class="nested">${button}<button class="cell opener" tabindex="-1" aria-label="Open ${name}"
      aria-expanded=${isOpen} @click=${() => view.toggle(name)}>${isOpen ? "▾" : "▸"}</button></span>
  `;
}

/**
 * What came before a recording's first step is unknown, so that step marks nothing.
 * @param {Part} part
 */
function freshness(part) {
  const { recording, step } = part.view;
  return (step > 0 || recording.skipped === 0) && changesAt(recording, part, step) ? "fresh" : "";
}

/**
 * What a value that has just changed was before, struck through.
 * @param {Part} part
 */
function formerly(part) {
  const before = valueIn(part.view.recording.values, part, part.view.step - 1);
  return typeof before === "string" && before !== part.value
    ? html`<del>${before}</del> `
    : nothing;
}

/** @type {(view: View, value: Value | undefined, levels?: number) => string} */
function briefOf(view, value = "", levels = 2) {
  if (typeof value === "string") return value;
  const contents = contentsAt(value, view.step);
  if (!contents || levels === 0) return `<${value.type}>`;
  const { kind, type } = value;
  const texts = contents.items.slice(0, MOST_IN_BRIEF).map((place, index) => {
    const key = contents.keys?.[index];
    const label = { fields: `${key}=`, mapping: `${key}: `, set: "", sequence: "" }[kind];
    return label + briefOf(view, view.recording.values[place], levels - 1);
  });
  const list = [...texts, ...(contents.length > texts.length ? ["…"] : [])].join(", ");
  if (kind === "fields") return `${type}(${list})`;
  return kind !== "sequence" ? `{${list}}` : type === "tuple" ? `(${list})` : `[${list}]`;
}
