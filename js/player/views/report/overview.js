// Every line's splits with what became of each, and the search as a tree.

import { html, nothing } from "lit";
import { cells, fold, foldedRows, head, item, part, shownAndFolded } from "../items.js";

/** @typedef {import("../../../index.js").Overview<"report">} Overview */
/** @typedef {Overview["tree"][number]} Branch */
/** @typedef {Branch & { children: Node[] }} Node */

/** A report with so few splits has room for larger type. */
const BRIEF = 6;
/** The colour of each fate's words. @type {Partial<Record<Branch["fate"], string>>} */
const TONES = { chosen: "passed", "dead-end": "failed", undone: "failed" };

/**
 * What to call a run of splits like this one.
 * @param {Branch} branch
 */
function nounOf({ fate }) {
  if (fate === "dead-end" || fate === "undone") return "ruled out";
  if (fate === "chosen") return fate;
  return fate === "open" ? "left open" : "not tried";
}

/**
 * Groups neighbours that have the same fate.
 * @template {Branch} T
 * @param {T[]} branches
 */
function runsOf(branches) {
  /** @type {T[][]} */
  const runs = [];
  for (const branch of branches) {
    const last = runs.at(-1)?.[0];
    if (!last || nounOf(last) !== nounOf(branch)) runs.push([]);
    runs.at(-1)?.push(branch);
  }
  return runs;
}

/**
 * @param {NonNullable<Branch["miss"]>} miss
 * @param {boolean} isFinal Whether every seller has a split, so that the columns can't change.
 */
function missed({ column, over, bound, by }, isFinal) {
  const limit = isFinal ? "" : over ? "at least " : "at most ";
  return `P${column} sums to ${limit}${bound}, not ${over ? bound - by : bound + by}`;
}

/**
 * @param {Branch} branch
 * @param {boolean} isFinal
 */
function verdict({ fate, miss, columns }, isFinal) {
  if (miss && fate === "untried") return `not tried; swapped in, ${missed(miss, true)}`;
  if (miss) return `✕ ${missed(miss, isFinal)}`;
  const culprits = columns.map((it) => `P${it}`).join(" or ") || "a column";
  if (fate === "undone") return `↩ with it, ${culprits} always misses`;
  if (fate === "larger") return "in another reading, but a smaller one won";
  return fate === "chosen" ? "✓ chosen" : "left open";
}

/** @param {Overview} overview */
function splitsTable({ products, lines }) {
  const columns = products + 3;
  const bodies = lines.map(({ name, digits, count, splits, step }, index) => {
    const label = html`<th scope="row">${item(step, html`<b>${name}</b> <code>${digits}</code>`)}</th>`;
    if (splits.length === 0) {
      const why = count === 0 ? item(step, "✕ no split fits", "failed") : item(step, "not reached");
      return html`<tr class="first">${label}<td class="why" colspan=${columns - 1}>${why}</td></tr>`;
    }
    /** @param {Branch} split */
    const row = (split) => {
      const { numbers, total, fate, miss } = split;
      const isFirst = split === splits[0];
      return html`<tr class="${fate} ${isFirst ? "first" : ""}" data-step=${split.step}>${isFirst ? label : html`<th scope="row"><span class="again">${name}</span></th>`}
        ${numbers.map((it, at) => html`<td class=${at + 1 === miss?.column ? "missed" : ""}>${it}</td>`)}${cells([total])}
        <td class="why">${item(split.step, verdict(split, index >= lines.length - 2), TONES[fate])}</td></tr>`;
    };
    return runsOf(splits).map((run) => foldedRows(run, row, { columns, noun: nounOf(run[0]) }));
  });
  const titles = Array.from({ length: products }, (_, index) => `P${index + 1}`);
  return html`<table class="splits">${head(["Line", ...titles, "Totals", "Outcome"])}${bodies}</table>`;
}

/** @param {Overview} overview */
function searchTree({ lines, tree }) {
  /** The list that the next branch of each line joins. @type {Node[][]} */
  const lists = [[]];
  for (const branch of tree) {
    lists[branch.row] = [];
    lists[branch.row - 1].push({ ...branch, children: lists[branch.row] });
  }
  const match = lines.at(-1)?.splits.find(({ fate }) => fate === "chosen");
  if (match && tree.at(-1)?.fate === "chosen")
    lists[match.row - 1].push({ ...match, children: [] });

  /** @type {(node: Node) => unknown} */
  const branch = ({ row, numbers, fate, miss, deadEnds, step, children }) => {
    let end = "";
    if (miss) end = `✕ ${missed(miss, row === lines.length - 1)}`;
    else if (fate === "undone") end = children.length > 0 ? "↩" : `↩ after ${deadEnds} ✕`;
    else if (row === lines.length) end = "✓";
    const label = html`<small>${lines[row - 1].name}</small> <span class="numbers">${numbers.join(" ")}</span> <small class=${TONES[fate] ?? ""}>${end}</small>`;
    return html`<li class=${fate}>${item(step, label)}${list(children)}</li>`;
  };
  /** @param {Node[]} run */
  const branches = (run) => {
    const [shown, folded] = shownAndFolded(run);
    const more = fold(`${folded.length} more ${nounOf(run[0])}`, () => list(folded, true));
    return [shown.map(branch), folded.length > 0 ? html`<li>${more}</li>` : nothing];
  };
  /** @type {(nodes: Node[], isWhole?: boolean) => unknown} */
  const list = (nodes, isWhole) =>
    nodes.length > 0
      ? html`<ul>${isWhole ? nodes.map(branch) : runsOf(nodes).map(branches)}</ul>`
      : nothing;
  return html`<div class="tree">${list(lists[0])}</div>`;
}

/** @param {Overview} overview */
export function drawOverview(overview) {
  const kind = overview.lines.flatMap(({ splits }) => splits).length <= BRIEF ? "brief" : "";
  const search = "The search (✕ dead end, ↩ step back). A sum counts the later lines too.";
  return [
    part(
      "Each line with its candidate splits, which add up to its total.",
      splitsTable(overview),
      kind,
    ),
    overview.tree.length > 0 ? part(search, searchTree(overview), kind) : nothing,
  ];
}
