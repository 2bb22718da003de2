// `p` as dots: position across, value up.

import { html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";

const MARGIN = 30;
/** Dots with a smaller radius hold no number, and don't move one by one. */
const LEAST_NUMBERED = 5;

/**
 * @typedef {object} Dots
 * @property {number} n
 * @property {number[]} values As far as they are known.
 * @property {number[]} [guesses] Candidates for the first value.
 * @property {number} [newest] The position just found, from 1.
 * @property {number} [struck] The position just removed.
 * @property {number} [stuck] The position for which no value fits.
 * @property {number} [inserted] The position at which a value was just put in.
 * @property {boolean} [isDone]
 */

/**
 * @param {Dots} dots
 * @param {number} side
 */
export function plot({ n, values, guesses = [], newest, struck, stuck, inserted, isDone }, side) {
  const inner = side - MARGIN - 12;
  const cell = inner / n;
  const x = (/** @type {number} */ position) => MARGIN + cell * (position - 0.5);
  const y = (/** @type {number} */ value) => 6 + cell * (n - value + 0.5);
  const radius = Math.max(1.3, Math.min(13, cell * 0.42));
  const isRoomy = cell >= 12;
  const ticks = isRoomy
    ? Array.from({ length: n }, (_, index) => index + 1)
    : [1, Math.round(n / 2), n];
  const removed = struck && values[struck - 1];

  /** Round caps on lines of no length draw any number of dots as one element. */
  const dots = values.map((value, at) => `M${x(at + 1)} ${y(value)}h0`).join("");
  const grid = isRoomy
    ? ticks.map((it) => `M${x(it)} 6v${inner}M${MARGIN} ${y(it)}h${inner}`).join("")
    : "";
  /**
   * @param {number} position
   * @param {number} value
   * @param {string} kind
   */
  const ring = (position, value, kind) =>
    svg`<circle class="ring ${kind}" cx=${x(position)} cy=${y(value)} r=${radius + 3} />`;
  const added = inserted && values[inserted - 1];
  /**
   * A dot of its own. After an insertion, it comes from where it stood in row 1.
   * @param {number} value
   * @param {number} at
   */
  const numbered = (value, at) => {
    const [slide, rise] =
      inserted && added ? [at >= inserted ? cell : 0, value > added ? cell : 0] : [0, 0];
    const kind = value === added ? "added" : value === removed ? "struck" : added ? "moved" : "";
    const [cx, cy] = [x(at + 1), y(value)];
    return svg`
      ${rise ? svg`<path class="rise" d="M${cx} ${cy + rise}V${cy + radius + 1}m-3 4 3-4 3 4" />` : nothing}
      <g class="dot ${kind}" style="--slide: ${-slide}px; --rise: ${rise}px">
        <circle cx=${cx} cy=${cy} r=${radius} />
        <text x=${cx} y=${cy} dy=".36em" style="font-size: ${Math.min(13, 1.6 * radius)}px">${value}</text>
      </g>
    `;
  };

  return html`
    <svg class="plot ${isDone ? "done" : ""}" width=${side} height=${side} role="img"
      aria-label="The permutation so far as dots, with position across and value up">
      <rect class="frame" x=${MARGIN} y="6" width=${inner} height=${inner} />
      <path class="grid" d=${grid} />
      ${removed ? svg`<rect class="band current" x=${MARGIN} y="6" width=${inner} height=${Math.max(0, y(removed) - 6)} />` : nothing}
      ${inserted ? svg`<rect class="band opened" x=${x(inserted) - cell / 2} y="6" width=${Math.max(cell, 2)} height=${inner} />` : nothing}
      ${ticks.map(
        (it) => svg`
        <text class="name" x=${x(it)} y=${inner + 20}>${it}</text>
        <text class="name end" x=${MARGIN - 4} y=${y(it) + 4}>${it}</text>`,
      )}
      <text class="name caption" x=${MARGIN + inner / 2} y=${side - 3}>position</text>
      <text class="name caption" transform="translate(9 ${6 + inner / (isRoomy ? 2 : 4)}) rotate(-90)">value</text>
      ${struck && removed ? svg`<path class="strike" d="M${x(struck)} 6v${inner}M${MARGIN} ${y(removed)}h${inner}" />` : nothing}
      ${radius >= LEAST_NUMBERED ? keyed(added && values, values.map(numbered)) : svg`<path class="dots" stroke-width=${2 * radius} d=${dots} />`}
      ${struck && removed ? ring(struck, removed, "struck") : nothing}
      ${inserted && added ? ring(inserted, added, "added") : nothing}
      ${guesses.map((value) => ring(1, value, "guess"))}
      ${newest ? ring(newest, values[newest - 1], "") : nothing}
      ${
        stuck
          ? svg`
        <path class="strike" d="M${x(stuck)} 6v${inner}" />
        <text class="need limit" x=${Math.min(x(stuck) + 32, side - 30)} y="22">none fits</text>`
          : nothing
      }
    </svg>
  `;
}
