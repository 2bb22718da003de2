// Both methods draw the same three parts: the input's rows, the candidate as dots, and the working.

import { html, nothing } from "lit";
import { columnSums } from "./column-sums.js";
import { grid, ROW_HEIGHT } from "./grid.js";
import { plot } from "./plot.js";
import { isReinsertion, reinsertion } from "./reinsertion.js";

/**
 * What a method shows at one step.
 * @typedef {object} Parts
 * @property {import("./grid.js").Marks} marks
 * @property {import("./plot.js").Dots} dots
 * @property {(width: number) => unknown} working
 */

const GAP = 12;
const LEAST_PLOT = 120;
/** A sample's six rows, with the lines above and below them. */
const LEAST_ROWS = 8;
/** Narrower than this, the parts stand one under another. */
const NARROW = 440;
/** From these widths on, two or all three stand side by side if the frame is low. */
const MEDIUM = 520;
const WIDE = 760;

/**
 * Longer numbers leave the working's words less width, so they take more lines.
 * @param {number} n
 * @param {number} width
 */
function workingHeight(n, width) {
  if (n < 10) return 100;
  return width < NARROW ? 145 : 110;
}

/**
 * @param {import("../../../index.js").PermutationPicture} scene
 * @param {import("../../../index.js").PermutationEvent} step
 * @param {import("../index.js").Frame} frame
 */
export function draw(scene, step, { width, height }) {
  const { marks, dots, working } = isReinsertion(step)
    ? reinsertion(scene, step)
    : columnSums(scene, step);
  const room = height - workingHeight(scene.n, width);
  const isCramped = width >= MEDIUM && room < LEAST_ROWS * ROW_HEIGHT;
  if (isCramped || (width >= WIDE && height < 380)) {
    // Where only two parts fit, the dots give way: the working shows the candidate too.
    const side = width >= WIDE ? Math.floor(Math.min(height, width * 0.28)) : 0;
    const share = (width - side) / 2 - GAP;
    return html`
      <div class="pair abreast">
        ${grid(scene, marks, { width: share, height })} ${side ? plot(dots, side) : nothing}
        <div class="working" style="width: ${share}px">${working(share)}</div>
      </div>
    `;
  }
  // The rows come first, since a reader has to search them. In a narrow frame they get the whole
  // width, and the dots stand under them if there is room.
  const isStacked = width < NARROW;
  const rowsHeight = isStacked ? Math.min((scene.n + 2) * ROW_HEIGHT, room) : room;
  const side = Math.floor(
    isStacked ? Math.min(room - rowsHeight - 6, width) : Math.min(room, width * 0.42),
  );
  return html`
    <div class="pair ${isStacked ? "stacked" : ""}">
      ${grid(scene, marks, { width: isStacked ? width : width - side - GAP, height: rowsHeight })}
      ${isStacked && side < LEAST_PLOT ? nothing : plot(dots, side)}
    </div>
    <div class="working">${working(width)}</div>
  `;
}
