// The answer over the input's rows, and beside it the candidates that the method tried.

import { html, nothing } from "lit";
import { cells, foldedRows, head, item, part } from "../items.js";
import { p, signed, without } from "./marks.js";

/** @typedef {import("../../../index.js").Overview<"permutation">} Overview */

/** The crate gives whole rows, and every candidate, up to this `n`. */
const LARGEST_IN_FULL = 16;
/** And past that, at most this many candidates. */
const MOST_LISTED = 300;
const most = LARGEST_IN_FULL;

/** @param {number} n */
const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);

/** @param {Overview} overview */
function answer({ n, values, step, rows, error }) {
  const isInFull = n <= LARGEST_IN_FULL;
  const [name, kind] = error ? ["✕ Nearest", "failed"] : ["Answer", "passed"];
  /** @param {Overview["rows"][number]} row */
  const line = (row) => {
    const inFull = () => (row.lost ? without(values, row.lost) : [...row.values, ""]);
    return html`<tr data-step=${row.step}><th scope="row">row ${rows.indexOf(row) + 1}</th>
      ${cells(isInFull ? inFull() : [`${row.values.slice(0, 8).join(" ")} …`])}
      <td class="why">${item(row.step, row.lost ? `lost ${row.lost}` : "not explained")}</td></tr>`;
  };
  const top = isInFull
    ? html`<thead><tr><th scope="row">place</th>${upTo(n).map((it) => html`<th scope="col">${it}</th>`)}<td></td></tr>
      <tr class="result ${kind}" data-step=${step}><th scope="row">${item(step, name)}</th>${cells(values)}<td></td></tr></thead>`
    : nothing;
  const whole = item(step, html`<b class=${kind}>${name}:</b> ${values.join(" ")}`, "long");
  const body = foldedRows(rows, line, { columns: isInFull ? n + 2 : 3, noun: "rows", most });
  if (values.length === 0) return part("The input's rows.", html`<table>${body}</table>`);
  return [
    isInFull ? nothing : whole,
    part(
      isInFull
        ? "Each row is the answer without the struck value, and with larger values lowered by 1 (↓)."
        : "Each row lost one value, and larger ones fell by 1.",
      html`<table class="lost ruled">${top}${body}</table>`,
    ),
  ];
}

/** @param {Overview} overview */
function reinsertion({ n, candidates, error }) {
  /** @param {Overview["candidates"][number]} candidate */
  const outcome = ({ explained, step }) =>
    explained === n ? item(step, `${n}/${n}`, "fit") : item(step, explained);
  if (n > LARGEST_IN_FULL) {
    /** @param {Overview["candidates"][number]} it */
    const line = (it) =>
      html`<tr data-step=${it.step}>${cells([it.value, it.place, outcome(it)])}</tr>`;
    const { value, place } = candidates[candidates.length - 1];
    const tried = error ? n * n : (value - 1) * n + place;
    const dropped = foldedRows(candidates.slice(0, -1), line, {
      columns: 3,
      noun: "dropped",
      most,
    });
    return part(
      `Of ${tried.toLocaleString("en")} candidates tried, ${candidates.length < MOST_LISTED ? "only these" : "these and more"} matched three rows or more.`,
      html`<table>${head(["value", "place", "rows matched"])}${dropped}${candidates.slice(-1).map(line)}</table>`,
    );
  }
  /** @param {number} value */
  const line = (value) => {
    const row = upTo(n).map((place) => {
      const it = candidates[(value - 1) * n + place - 1];
      return it
        ? html`<td style="--share: ${it.explained / n}">${outcome(it)}</td>`
        : html`<td></td>`;
    });
    return html`<tr><th scope="row">value ${value}</th>${row}</tr>`;
  };
  return part(
    "Rows matched before the first miss, removing values from the left. More rows, more colour.",
    html`<table class="candidates">${head(["place", ...upTo(n)])}${upTo(Math.ceil(candidates.length / n)).map(line)}</table>`,
  );
}

/**
 * What a value adds to a column's sum, as its rows times the value, less those where it fell.
 * @param {number} rows
 * @param {number} value
 * @param {number} total
 */
const share = (rows, value, total) => `${rows} × ${value} − ${rows * value - total}`;

/**
 * @param {number} n
 * @param {Overview["starts"][number]} start
 */
function columnSums(n, { value: first, columns, explained, step }) {
  /** @param {typeof columns[number]} column */
  const line = (column) => {
    const { sum, known, rest, value } = column;
    const j = columns.indexOf(column) + 1;
    const previous = columns[j - 2]?.value ?? first;
    const how = value ? share(j, value, rest) : signed(rest);
    const gives = value
      ? item(column.step, html`${p(j + 1)} = <b>${value}</b>`)
      : item(column.step, "✕ none", "failed");
    return html`<tr data-step=${column.step}><th scope="row">${j}</th>${cells([sum, share(n - j, previous, known), how, gives])}</tr>`;
  };
  const isStuck = columns.at(-1)?.value === null;
  const ending = isStuck ? "no unused value fits" : `gives ${explained} of the ${n} rows`;
  const kind = explained === n ? "passed" : "failed";
  return part(
    item(
      step,
      html`If ${p(1)} = ${first}: ${explained === n ? "✓" : "✕"} ${ending}`,
      `title ${kind}`,
    ),
    html`<table>${head(["j", "sum", html`= from ${p("j")}`, html`+ from ${p("j+1")}`, "gives"])}${foldedRows(columns, line, { columns: 5, noun: "columns", most })}</table>`,
  );
}

/** @param {Overview} overview */
export function drawOverview(overview) {
  const { n, candidates, starts } = overview;
  const rule = html`<p class="remark">Column j shows ${p("j")} in n − j rows and ${p("j+1")} in the other j, less 1 for each row where it fell.</p>`;
  return [
    answer(overview),
    candidates.length > 0 ? reinsertion(overview) : nothing,
    starts.length > 0 ? [rule, starts.map((start) => columnSums(n, start))] : nothing,
  ];
}
