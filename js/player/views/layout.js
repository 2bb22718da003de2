// How the picture of a step fits its frame. Pictures are tables, measured in ems and lines.

import { html, nothing } from "lit";

/** In ems, as in the style sheet. */
const LINE_HEIGHT = 1.5;
// In pixels.
const SMALLEST_FONT = 13;
const LARGEST_FONT = 22;
const BORDERS = 4;

/**
 * The largest font in which a picture of this size fits the frame, and the frame's size in that font.
 * @param {{ width: number, height: number }} frame
 * @param {number} ems
 * @param {number} lines
 */
export function roomFor({ width, height }, ems, lines) {
  const oneLineFont = (height - BORDERS) / LINE_HEIGHT;
  const fitting = Math.floor(Math.min(LARGEST_FONT, width / ems, oneLineFont / lines));
  const font = Math.max(SMALLEST_FONT, fitting);
  return { font, ems: width / font, lines: Math.floor(oneLineFont / font) };
}

/**
 * The indexes of `count` things. If they don't fit, those around `focus`, with null for each end
 * that is cut off.
 * @param {number} count
 * @param {number} room How many fit.
 * @param {number} focus
 * @param {number} mark The room that the mark of a cut end takes.
 */
export function windowOn(count, room, focus, mark = 1) {
  const length = count <= room ? count : Math.min(count, Math.max(1, Math.floor(room - 2 * mark)));
  const first = Math.max(0, Math.min(focus - Math.floor((length - 1) / 2), count - length));
  const indexes = Array.from({ length }, (_, index) => first + index);
  return [...(first > 0 ? [null] : []), ...indexes, ...(first + length < count ? [null] : [])];
}

/**
 * A table, with any second part beside it or under it.
 * @param {unknown} table
 * @param {unknown} aside
 * @param {{ font: number, isStacked: boolean }} layout
 */
export const pair = (table, aside, { font, isStacked }) => html`
  <div class="pair ${isStacked ? "stacked" : ""}" style="font-size: ${font}px">
    ${table} ${aside ? html`<div class="aside">${aside}</div>` : nothing}
  </div>
`;
