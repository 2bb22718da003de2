// The table beside the chart: one species' meals.

import { html } from "lit";
import { windowOn } from "../window.js";
import { grouped } from "./counts.js";
import { aliveBefore } from "./moment.js";

/** @import { EcosystemEvent, EcosystemPicture } from "../../../index.js" */
/** @typedef {{ rows: number, width: number }} Room */
/** @typedef {{ cells: string[], isCurrent: boolean, isLimit?: boolean }} Row */

/** Of a row of the table, and of a line of the legend. */
export const LINE_HEIGHT = 21;
const CHARACTER_WIDTH = 7.8;
const CELL_PADDING = 8;

/**
 * The feeding species' prey, filled in as far as this step has come.
 * @param {EcosystemPicture} scene
 * @param {EcosystemEvent} step
 * @param {number | null} limit
 * @param {Room} room
 */
export function meals(scene, step, limit, room) {
  const { diet } = scene.species[step.species - 1];
  if (diet.length === 0)
    return html`<p class="aside">Species ${step.species} eats no other species.</p>`;
  const current = "prey" in step ? step.prey : null;
  const weighedUpTo = step.kind === "turn" ? 0 : step.kind === "prey" ? step.prey : step.species;
  const indexOf = (/** @type {number | null} */ wanted) =>
    diet.findIndex(({ prey }) => prey === wanted);
  const { indexes } = windowOn(diet.length, room.rows, indexOf(current ?? limit));
  // The limiting prey stays in sight when the table has moved on.
  if (limit && indexOf(limit) < indexes[0]) indexes[0] = indexOf(limit);

  const rows = indexes.map((index) => {
    const { prey, need, enoughFor, left } = diet[index];
    const stock = aliveBefore(scene, prey, step.species);
    const isEaten = step.kind === "eat" && prey <= step.prey;
    const cells = [
      `${prey}${prey === limit ? " ◂ limits" : ""}`,
      grouped(stock),
      grouped(need),
      prey <= weighedUpTo ? grouped(enoughFor) : "",
      isEaten ? grouped(stock - BigInt(left)) : "",
    ];
    return { cells, isCurrent: prey === current, isLimit: prey === limit };
  });
  const prey = diet.length > room.rows ? `Prey (of ${diet.length})` : "Prey";
  return table([prey, "Alive", "÷ Need", "= Feeds", "Eaten"], rows, room);
}

/**
 * Where the numbers are too long to stand side by side, only the row that matters is shown, upright.
 * @param {string[]} headings
 * @param {Row[]} rows
 * @param {Room} room
 */
function table(headings, rows, { width }) {
  const widthOf = (/** @type {string} */ heading, /** @type {number} */ at) =>
    CELL_PADDING +
    CHARACTER_WIDTH * Math.max(0.85 * heading.length, ...rows.map(({ cells }) => cells[at].length));
  const classOf = (/** @type {Row} */ row) =>
    `${row.isCurrent ? "current" : ""} ${row.isLimit ? "limit" : ""}`;
  if (headings.map(widthOf).reduce((sum, it) => sum + it) > width) {
    const row = rows.find((it) => it.isCurrent) ?? rows.find((it) => it.isLimit) ?? rows[0];
    const line = (/** @type {string} */ heading, /** @type {number} */ at) =>
      html`<tr class=${at === 0 ? classOf(row) : ""}><th scope="row">${heading}</th><td>${row.cells[at]}</td></tr>`;
    return html`<table class="ledger">${headings.map(line)}</table>`;
  }
  /** @param {Row} row */
  const line = (row) => html`
    <tr class=${classOf(row)}>
      <th scope="row">${row.cells[0]}</th>${row.cells.slice(1).map((cell) => html`<td>${cell}</td>`)}
    </tr>
  `;
  return html`
    <table class="ledger">
      <tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr>
      ${rows.map(line)}
    </table>
  `;
}
