// A slow program's times against the input's size, with the time limit across them. Both axes are
// logarithmic, so time that grows like a power of the size is a straight line.

import { html, nothing, svg } from "lit-html";
import { duration } from "../../text/amounts.js";
import "./growth.css";

/** @import { Growth, Timing } from "workings" */

const [WIDTH, HEIGHT] = [380, 170];
const PLOT = { left: 58, right: WIDTH - 44, top: 12, bottom: HEIGHT - 34 };
/** A run shorter than this is drawn at this height, since the browser's clock is coarse. */
const LEAST_SECONDS = 0.001;
/** Labels that are closer than this would overlap. */
const LABEL_GAP = { x: 46, y: 14 };

/**
 * Maps the range of `values` onto the pixels from `start` to `end`.
 * @param {number[]} values
 * @param {number} start
 * @param {number} end
 */
function logScale(values, start, end) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (/** @type {number} */ value) =>
    start + ((end - start) * Math.log(value / least)) / Math.log(most / least);
}

/**
 * Keeps those of `values` that have room for a label, earlier ones first.
 * @param {number[]} values
 * @param {(value: number) => number} scale
 * @param {number} gap
 */
function labelled(values, scale, gap) {
  /** @type {number[]} */
  const kept = [];
  for (const value of values) {
    if (kept.every((other) => Math.abs(scale(other) - scale(value)) >= gap)) kept.push(value);
  }
  return kept;
}

/** @param {Growth} growth */
export function growthPlot({ points, timedOutAt, limit, forecast, symbol, meaning }) {
  const timed = points
    .filter(({ size }) => size > 0)
    .map(({ size, seconds }) => ({ size, seconds: Math.max(seconds, LEAST_SECONDS) }));
  const [first, last] = [timed[0], timed[timed.length - 1]];
  const marks = [forecast ?? [], { size: timedOutAt, seconds: limit }, first, last].flat();
  const [sizes, times] = [marks.map(({ size }) => size), marks.map(({ seconds }) => seconds)];
  const x = logScale(sizes, PLOT.left + 8, PLOT.right);
  const y = logScale([...times, ...timed.map(({ seconds }) => seconds)], PLOT.bottom - 8, PLOT.top);

  /** @param {Timing} point */
  const dot = ({ size, seconds }) => svg`
    <circle cx=${x(size)} cy=${y(seconds)} r="3.5"><title>${symbol} = ${size}: ${duration(seconds)}</title></circle>
  `;
  /** @param {Timing} point */
  const ahead = (point) => svg`
    <g class="forecast">
      <path stroke-dasharray="3" d="M${x(last.size)} ${y(last.seconds)}L${x(point.size)} ${y(point.seconds)}" />${dot(point)}
    </g>
  `;
  /** @param {number} size */
  const sizeLabel = (size) => svg`
    <text x=${x(size)} y=${PLOT.bottom + 14} text-anchor="middle">${size.toLocaleString("en", { notation: "compact" })}</text>
  `;
  /** @param {number} seconds */
  const timeLabel = (seconds) => svg`
    <text x=${PLOT.left - 5} y=${y(seconds) + 4} text-anchor="end">${duration(seconds)}</text>
  `;
  return html`
    <figure class="growth">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Time against ${symbol}, with the time limit">
        <path class="axes" d="M${PLOT.left} ${PLOT.top - 6}V${PLOT.bottom}H${WIDTH}" />
        <path class="limit" d="M${PLOT.left} ${y(limit)}H${WIDTH}" />
        <text class="limit" x=${PLOT.left + 5} y=${y(limit) + 13}>time limit</text>
        ${forecast ? ahead(forecast) : nothing} ${timed.map(dot)}
        <text class="limit" x=${x(timedOutAt)} y=${y(limit) + 4} text-anchor="middle">✕</text>
        ${labelled(sizes, x, LABEL_GAP.x).map(sizeLabel)}
        ${labelled([limit, ...times], y, LABEL_GAP.y).map(timeLabel)}
        <text x=${(PLOT.left + WIDTH) / 2} y=${HEIGHT - 4} text-anchor="middle">${symbol}: ${meaning}</text>
      </svg>
      <figcaption>● right in this time, ✕ out of time${forecast ? ", ○ forecast" : ""}. Both axes are logarithmic.</figcaption>
    </figure>
  `;
}
