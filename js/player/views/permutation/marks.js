// How the steps and the overview write a permutation.

import { html } from "lit";

/** @param {unknown} position */
export const p = (position) => html`p<sub>${position}</sub>`;

/** @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/**
 * The values with one struck out, and the larger ones lowered.
 * @param {number[]} values
 * @param {number} lost
 */
export const without = (values, lost) =>
  values.map((value) => {
    if (value === lost) return html`<del>${value}</del>`;
    return value > lost ? html`<span class="lowered">${value - 1}</span>` : value;
  });
