// Inputs and outputs, shown side by side.

import { html, nothing } from "lit-html";
import { markedText } from "./difference.js";

/** @import { Run } from "workings" */

/**
 * @param {string} title
 * @param {unknown} content
 */
export const listing = (title, content) =>
  html`<figure><figcaption>${title}</figcaption><pre tabindex="0">${content}</pre></figure>`;

/** @param {Run | undefined} run */
export const standardError = (run) =>
  run?.stderr ? listing("Standard error", run.stderr) : nothing;

/**
 * @param {string} expected
 * @param {string} output
 * @param {number} [line] Of the first difference.
 */
export const outputs = (expected, output, line = 0) => html`
  ${listing("Expected", markedText(expected, output, line))}
  ${listing("Your program printed", markedText(output, expected, line))}
`;
