import { html, nothing } from "lit";
import { windowOn } from "../window.js";
import { grid } from "./grid.js";
import { plot } from "./plot.js";

/** @import { PermutationEvent, PermutationPicture } from "../../../index.js" */

const WORKING_HEIGHT = 82;
/** Narrower than this, the plot goes under the grid if there is height for both. */
const NARROW = 440;

/** @param {number} position */
const p = (position) => html`p<sub>${position}</sub>`;

/**
 * @param {PermutationPicture} scene
 * @param {PermutationEvent} step
 * @param {import("../index.js").Frame} frame
 */
export function draw(scene, step, { width, height }) {
  const attempt = scene.attempts.find(
    ({ values }) => "candidate" in step && values[0] === step.candidate,
  );
  const newest =
    step.kind === "candidate" ? 1 : step.kind === "value" ? step.column + 1 : undefined;
  const values = attempt?.values.slice(0, newest) ?? [];
  const explained = "removed" in step ? step.removed : step.kind === "found" ? scene.n : 0;
  const position = "position" in step ? step.position : undefined;

  const isNarrow = width < NARROW && height > width;
  const room = isNarrow ? (height - WORKING_HEIGHT - 30) / 2 : height - WORKING_HEIGHT;
  const side = Math.max(120, Math.floor(Math.min(room, isNarrow ? width : width * 0.42)));
  const focus = {
    column: step.kind === "median" ? 1 : "column" in step ? step.column : undefined,
    row: step.kind === "explain" ? step.row : undefined,
    position,
    explains: attempt?.explains.slice(0, explained) ?? [],
  };
  const dots = {
    n: scene.n,
    values,
    guesses: step.kind === "median" ? step.candidates : [],
    newest,
    struck: position,
    stuck: step.kind === "stuck" ? step.column + 1 : undefined,
    isDone: step.kind === "found",
  };
  return html`
    <div class="pair ${isNarrow ? "stacked" : ""}">
      ${grid(scene, focus, { width: isNarrow ? width : width - side - 16, height: room })}
      ${plot(dots, side)}
    </div>
    <div class="working">${working(scene, step, values, width)}</div>
  `;
}

/**
 * The arithmetic or the comparison behind a step.
 * @param {PermutationPicture} scene
 * @param {PermutationEvent} step
 * @param {number[]} values
 * @param {number} width
 */
function working({ n, rows }, step, values, width) {
  const room = (width - 150) / (16 + 10 * String(n).length);
  switch (step.kind) {
    case "median":
      return html`<p>Median of column 1: <b>${step.median}</b>.<br />Candidates for ${p(1)}: <b>${step.candidates.join(" and ")}</b>.</p>`;
    case "candidate":
      return html`<p>${p(1)} = <b>${step.candidate}</b>. Each column's sum now fixes the next value.</p>`;
    case "value":
    case "stuck":
      return arithmetic(n, step);
    case "found":
      return strips(values, windowOn(n, room, 0));
    default: {
      const gives = step.kind === "explain" ? rows[step.row - 1] : step.gives;
      const label = step.kind === "explain" ? `✓ row ${step.row}` : "✕ no row";
      return strips(values, windowOn(n, room, step.position - 1), {
        at: step.position - 1,
        gives,
        label,
      });
    }
  }
}

/**
 * @param {number} n
 * @param {Extract<PermutationEvent, { column: number }>} step
 */
function arithmetic(n, step) {
  const { column, sum, previous, smallerAfter, known, rest } = step;
  const rowsShow = (/** @type {number} */ count) =>
    count === 1 ? "1 row shows" : `${count} rows show`;
  const next =
    step.kind === "value"
      ? html`<th scope="row">${rowsShow(column)} ${p(column + 1)}, ${step.smallerBefore} lowered</th>
          <td>${column} × <mark>${step.value}</mark> − ${step.smallerBefore} = ${rest}</td>`
      : html`<th scope="row">${rowsShow(column)} ${p(column + 1)}</th>
          <td class="failed">✕ no unused value makes ${rest}</td>`;
  return html`
    <table class="sum">
      <tr><th scope="row">${rowsShow(n - column)} ${p(column)}, ${smallerAfter} lowered</th>
        <td>${n - column} × ${previous} − ${smallerAfter} = ${known}</td></tr>
      <tr>${next}</tr>
      <tr class="sums"><th scope="row">Sum of column ${column}</th><td>${sum}</td></tr>
    </table>
  `;
}

/**
 * `p` in a row and, when one value is struck out, what is left beneath it.
 * @param {number[]} values
 * @param {ReturnType<typeof windowOn>} window
 * @param {{ at: number, gives: number[], label: string }} [removal]
 */
function strips(values, { indexes, hasBefore, hasAfter }, removal) {
  /**
   * @param {string} label
   * @param {(index: number) => unknown} cell
   */
  const strip = (label, cell) => html`
    <tr><th scope="row">${label}</th><td>${hasBefore ? "⋯" : ""}</td>
      ${indexes.map((index) => html`<td>${cell(index)}</td>`)}<td>${hasAfter ? "⋯" : ""}</td></tr>
  `;
  if (!removal)
    return html`<table class="strips answer">${strip("✓ p =", (index) => values[index])}</table>`;
  const { at, gives, label } = removal;
  return html`
    <table class="strips">
      ${strip("p", (index) => (index === at ? html`<s>${values[index]}</s>` : values[index]))}
      ${strip("lowered", (index) => (values[index] > values[at] ? html`<small>−1</small>` : nothing))}
      ${strip(label, (index) => (index === at ? nothing : gives[index < at ? index : index - 1]))}
    </table>
  `;
}
