// One line's splits: as its digits are cut, and as the search chooses among them.

import { html, nothing } from "lit";
import { windowOn } from "../layout.js";

/** @import { ReportEvent, ReportPicture } from "../../../index.js" */
/** @typedef {ReportPicture["rows"][number]} ReportRow */

/** A line with more digits than this has no split, so the rest need not be drawn. */
const MOST_DIGITS = 70;

/**
 * The digits as this step cuts them, over the splits that are kept so far.
 * @param {ReportRow} row
 * @param {ReportEvent} step
 * @param {number} number The step's number.
 * @param {number} room How many splits fit.
 */
export function cutting({ name, digits, splits, tries, firstStep }, step, number, room) {
  const [split] = splitIn(step);
  let lengths = split?.map((it) => String(it).length) ?? [0];
  if (step.kind === "reject") lengths = [...step.lengths, step.totalLength];
  const totalStart = digits.length - lengths[lengths.length - 1];
  const cuts = [0];
  for (const length of lengths.slice(0, -1)) cuts.push(cuts[cuts.length - 1] + length);

  const shown = [...digits.slice(0, MOST_DIGITS)].map((digit, at) => {
    const isCut = at > 0 && (at === totalStart || cuts.includes(at));
    const kind = at >= totalStart ? "total" : at >= Math.max(...cuts) ? "more" : "";
    return html`<span class="${kind} ${isCut ? "cut" : ""}">${digit}</span>`;
  });
  const triesSoFar = [...tries.slice(0, Math.max(0, number - firstStep - 1)), step];
  const kept = step.kind === "splits" ? splits : triesSoFar.flatMap(splitIn);
  const focus = step.kind === "splits" ? 0 : kept.length - 1;
  return html`
    <p class="note clipped">Cutting ${name}'s digits</p>
    <div class="digits ${step.kind}" style="--count: ${shown.length}">${shown}</div>
    ${list(kept, room, focus, Boolean(split), () => html`<small class="passed">✓ adds up</small>`)}
  `;
}

/**
 * The splits in the order in which the search takes them.
 * @param {ReportRow} row
 * @param {number} chosen
 * @param {ReportEvent["kind"]} kind
 * @param {number} room How many splits fit.
 */
export function choosing({ name, splits }, chosen, kind, room) {
  /** @param {number} index */
  const outcome = (index) => {
    if (index > chosen) return nothing;
    if (index === chosen && kind === "choose") return html`<small>◂ taken</small>`;
    const words = index < chosen ? "✕ tried" : kind === "back" ? "↩ undone" : "✕ dead end";
    return html`<small class="failed">${words}</small>`;
  };
  return html`
    <p class="note clipped">Choosing ${name}'s split: ${chosen + 1} of ${splits.length}</p>
    ${list(splits, room, chosen, true, outcome)}
  `;
}

/** @param {ReportEvent} step */
const splitIn = (step) => (step.kind === "split" ? [[...step.numbers, step.total]] : []);

/**
 * @param {number[][]} splits Each ends in its total.
 * @param {number} room
 * @param {number} focus The split to keep in view.
 * @param {boolean} isCurrent Whether the step is about that split.
 * @param {(index: number) => unknown} outcome
 */
function list(splits, room, focus, isCurrent, outcome) {
  // With less room than this, the marks of the cut ends would leave none for a split.
  if (room < Math.min(3, splits.length)) return nothing;
  const lines = windowOn(splits.length, room, focus).map((index) => {
    if (index === null) return html`<li class="more">⋮</li>`;
    const split = splits[index];
    return html`
      <li class=${isCurrent && index === focus ? "current" : ""}>
        <span class="clipped">${split.slice(0, -1).join(" + ")} = ${split.at(-1)}</span>${outcome(index)}
      </li>
    `;
  });
  return html`<ul class="options">${lines}</ul>`;
}
