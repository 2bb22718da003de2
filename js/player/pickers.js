// The controls that choose what is played.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { clamp, controlOf } from "./controls.js";

const MOST_LISTED_CASES = 200;

/**
 * @param {number} caseNumber
 * @param {number} cases
 * @param {(caseNumber: number) => void} choose
 */
export function casePicker(caseNumber, cases, choose) {
  /** @param {Event} event */
  const onChange = (event) => {
    const control = controlOf(event);
    const chosen = control.value === "" ? caseNumber : clamp(control.value, cases);
    control.value = String(chosen);
    if (chosen !== caseNumber) choose(chosen);
  };
  if (cases > MOST_LISTED_CASES) {
    return html`
      <span>Case <input type="number" aria-label="Case" min="1" max=${cases} .value=${String(caseNumber)}
        @change=${onChange} /> of ${cases}</span>
    `;
  }
  const option = (/** @type {unknown} */ _, /** @type {number} */ index) => html`
    <option value=${index + 1} .selected=${live(index + 1 === caseNumber)}>Case ${index + 1} of ${cases}</option>
  `;
  return html`
    <select aria-label="Case" ?hidden=${cases === 1} @change=${onChange}>
      ${Array.from({ length: cases }, option)}
    </select>
  `;
}

/**
 * @param {import("./playback.js").Playback} playback
 * @param {boolean} showsTotals
 * @param {(method: string) => void} choose
 */
export function methodPicker({ methods, method, totals }, showsTotals, choose) {
  if (methods.length === 1) return nothing;
  /** @param {import("../index.js").MethodInfo} each */
  const option = (each) => {
    const total = showsTotals ? totals.get(each.id) : undefined;
    const steps = total
      ? `${total.toLocaleString("en")} step${total === 1 ? "" : "s"}`
      : "too large";
    const label = total === undefined ? each.title : `${each.title}, ${steps}`;
    return html`<option value=${each.id} .selected=${live(each === method)}>${label}</option>`;
  };
  const onChange = (/** @type {Event} */ event) => choose(controlOf(event).value);
  return html`<select class="method" aria-label="Method" @change=${onChange}>${methods.map(option)}</select>`;
}
