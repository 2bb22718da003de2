// Both methods draw the input's rows, with the candidate and what is done to it under them.

import { html } from "lit";
import { pair, roomFor } from "../layout.js";
import { arithmetic, sharesOf } from "./column-sums.js";
import { grid, sizeOf } from "./grid.js";
import { p, without } from "./marks.js";

/** @import { PermutationEvent, PermutationPicture } from "../../../index.js" */
/** @import { Line, Marks } from "./grid.js" */

/** In a frame that is tall, or has fewer pixels across than this, the arithmetic is under the grid. */
const NARROW = 520;
/** The arithmetic's width in ems beside the grid, and its height in lines under it. */
const ASIDE = { ems: 19, lines: 7 };
const BLANK = html`<span class="blank"></span>`;

/**
 * @param {PermutationPicture} scene
 * @param {PermutationEvent} step
 * @param {import("../index.js").Frame} frame
 */
export function draw(scene, step, frame) {
  const { aside, ...marks } = marksOf(scene, step);
  const isStacked = frame.width < Math.max(NARROW, 1.5 * frame.height);
  const size = sizeOf(scene.n, Math.max(scene.n, ...(aside ? scene.sums : [])));
  const ems = aside && !isStacked ? ASIDE.ems : 0;
  const lines = aside && isStacked ? ASIDE.lines : 0;
  const room = roomFor(frame, size.ems + ems, size.lines + lines);
  const left = { ems: room.ems - ems, lines: room.lines - lines };
  return pair(grid(scene, marks, size, left), aside, { font: room.font, isStacked });
}

/**
 * @param {PermutationPicture} scene
 * @param {PermutationEvent} step
 * @returns {Marks & { aside?: unknown }}
 */
function marksOf(scene, step) {
  const { n, rows, attempts } = scene;
  const attempt = attempts.find((it) => "candidate" in step && it.values[0] === step.candidate);
  const values = "values" in step ? step.values : (attempt?.values ?? []);
  const explains = attempt?.explains ?? [];
  // Column sums removes 1, then 2, and so on. Reinsertion removes the values from left to right.
  const crossed = new Map(
    "met" in step
      ? step.met.map((row, at) => [row, values[at]])
      : explains.slice(0, "removed" in step ? step.removed : n).map((row, at) => [row, at + 1]),
  );
  const sums = { label: "sum", values: scene.sums, kind: "result" };
  /** @type {(known: unknown[], label?: string) => Line} */
  const soFar = (known, label = "p") => ({
    label,
    values: rows.map((_, at) => known[at] ?? BLANK),
  });

  switch (step.kind) {
    case "median":
      return {
        column: 1,
        lines: [sums, ...step.candidates.map((it, at) => soFar([it], at ? "or p" : "p"))],
        aside: html`The median of column 1 is <b>${step.median}</b>.`,
      };
    case "candidate":
      return {
        lines: [sums, soFar([filled(step.candidate)])],
        aside: html`${p(1)} = <b>${step.candidate}</b>. Each column's sum gives the next value.`,
      };
    case "value":
    case "stuck": {
      const { column, previous } = step;
      const next = step.kind === "value" ? filled(step.value) : html`<b class="failed">✕</b>`;
      const known = [...values.slice(0, column - 1), html`<b class="boxed">${previous}</b>`, next];
      // The rows that lose a later value come first, where it is known which those are.
      const order = explains.length === n ? values.map((it) => explains[it - 1]).reverse() : null;
      const shares = sharesOf(scene, step, order);
      return { column, shares, lines: [sums, soFar(known)], aside: arithmetic(n, step) };
    }
    case "reinsert":
      return { row: 1, near: step.place, lines: insertion(rows[0], values, step.place) };
    case "explain":
      return { crossed, ...deletion(values, step.position, rows[step.row - 1], step.row) };
    case "meet":
      return { crossed, ...deletion(values, step.position, step.gives, step.met.at(-1)) };
    case "unexplained":
    case "miss":
      return { crossed, ...deletion(values, step.position, step.gives) };
    case "fit":
    case "found":
    case "smallest": {
      const label = step.kind === "fit" ? "✓ fits" : "✓ p";
      return { crossed, lines: [{ label, values, kind: "result passed" }] };
    }
    default:
      return { row: 1, lines: [soFar([], "candidate")] };
  }
}

/** @param {number} value */
const filled = (value) => html`<b class="filled">${value}</b>`;

/**
 * A gap opens in row 1, and the values that are at least the new one rise.
 * @param {number[]} base Row 1.
 * @param {number[]} values The candidate.
 * @param {number} place Where its new value stands, from 1.
 * @returns {Line[]}
 */
function insertion(base, values, place) {
  const added = values[place - 1];
  return [
    { label: "row 1", values: [...base.slice(0, place - 1), BLANK, ...base.slice(place - 1)] },
    {
      label: "raised",
      values: values.map((it) => (it > added ? html`<small>+1</small>` : "")),
      kind: "change",
    },
    {
      label: "candidate",
      values: values.map((it) => (it === added ? filled(it) : it)),
      kind: "result",
    },
  ];
}

/**
 * A candidate loses one value, and what is left lines up with the input's rows.
 * @param {number[]} values
 * @param {number} position From 1.
 * @param {number[]} gives
 * @param {number} [row] The input's row that it meets, if any.
 * @returns {Marks}
 */
function deletion(values, position, gives, row) {
  const lost = values[position - 1];
  const [label, kind] = row ? [`✓ row ${row}`, "passed"] : ["✕ no row", "failed"];
  const lines = [
    { label: "candidate", values },
    { label: `remove ${lost}`, values: without(values, lost) },
    { label, values: gives, kind: `result ${kind}` },
  ];
  return { row, near: position, lines };
}
