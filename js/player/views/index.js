// Each folder here is named for a problem. Its `index.js` exports `draw`, its `overview.js` exports
// `drawOverview`, and `style.css` styles both.

import { html } from "lit";

/** @import { Overview, Scene, Step } from "../../index.js" */

/**
 * What a view has beside the scene and the step.
 * @typedef {object} Frame
 * @property {number} width The room for the picture, in pixels.
 * @property {number} height
 * @property {number} number The step's number.
 * @property {import("../lines.js").Lines} lines The input.
 */

/** @type {Record<string, typeof draw>} */
const views = import.meta.glob("./*/index.js", { eager: true, import: "draw" });

/** @type {Record<string, typeof drawOverview>} */
const overviews = import.meta.glob("./*/overview.js", { eager: true, import: "drawOverview" });

/** @type {string[]} */
export const viewStyles = Object.values(
  import.meta.glob("./*/style.css", { eager: true, query: "?inline", import: "default" }),
);

/**
 * @param {Scene} scene
 * @param {Step} step One of that scene's steps.
 * @param {Frame} frame
 * @returns {unknown}
 */
export function draw(scene, step, frame) {
  return (views[`./${scene.problem}/index.js`] ?? drawPlainly)(scene, step, frame);
}

/**
 * @param {Overview} overview
 * @param {number} width The room, in pixels.
 * @returns {unknown}
 */
export function drawOverview(overview, width) {
  return overviews[`./${overview.problem}/overview.js`](overview, width);
}

/** @param {string} problem */
export const hasOverview = (problem) => `./${problem}/overview.js` in overviews;

const PLAIN_ROW_HEIGHT = 22;

/**
 * For a problem with no view: the input, around the line that the step reads.
 * @type {typeof draw}
 */
function drawPlainly(_, { line }, { height, lines }) {
  const room = Math.max(1, Math.floor(height / PLAIN_ROW_HEIGHT));
  const first = Math.max(1, line - Math.floor(room / 2));
  const row = (/** @type {number} */ number) => html`
    <p class="clipped ${number === line ? "current" : ""}"><small>${number}</small> <code>${lines.excerpt(number)}</code></p>
  `;
  const numbers = Array.from({ length: room }, (_, index) => first + index);
  return numbers.filter((it) => lines.excerpt(it).trim()).map(row);
}
