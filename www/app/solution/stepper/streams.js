// What the program has read and printed so far.

import { html } from "lit-html";
import { listing } from "../../widgets/listings.js";
import { valueAt } from "./history.js";

/** @import { Recording } from "../../../runners/recording.js" */

/** How many characters are shown on either side of the place that the program has reached. */
const REACH = 1500;

/**
 * @param {string} input
 * @param {Recording} recording
 * @param {number} step
 * @param {number | undefined} wrongAt Where the output's first wrong value starts.
 */
export function streamsView(input, { output, read, printed }, step, wrongAt = Infinity) {
  const [wasRead, isRead] = [step - 1, step].map((it) => valueAt(read, it) ?? 0);
  const [wasPrinted, isPrinted] = [step - 1, step].map((it) => valueAt(printed, it) ?? 0);
  const text = output.slice(0, isPrinted);
  const isWrongNow = wasPrinted <= wrongAt && wrongAt < isPrinted;
  const wrong = text.slice(wrongAt, wrongAt + REACH).match(/^\S*/)?.[0] ?? "";
  const soFar = isWrongNow
    ? html`${upTo(text, wrongAt)}<mark class="here">${wrong}</mark>${from(text, wrongAt + wrong.length)}`
    : html`${upTo(text, wasPrinted)}<ins class="here">${from(text, wasPrinted)}</ins>`;
  const justRead = from(input.slice(0, isRead), wasRead);
  const marked = html`${upTo(input, wasRead)}<ins class="here">${justRead}</ins><i title="Not read yet">${from(input, isRead)}</i>`;
  return html`<div class="listings">${listing("Input", marked)} ${listing("Printed so far", soFar)}</div>`;
}

/** @type {(text: string, end: number) => string} */
const upTo = (text, end) => (end > REACH ? "…" : "") + text.slice(Math.max(0, end - REACH), end);

/** @type {(text: string, start: number) => string} */
const from = (text, start) =>
  text.slice(start, start + REACH) + (text.length > start + REACH ? "…" : "");
