// Inputs and outputs, shown side by side.

import { html, nothing } from "lit-html";
import { markedText } from "./difference.js";

/**
 * @param {string} title
 * @param {unknown} content
 */
export const listing = (title, content) =>
  html`<figure><figcaption>${title}</figcaption><pre tabindex="0">${content}</pre></figure>`;

/**
 * What a program printed beside what it should have, and under them its standard error.
 * @param {{ expected: string, output: string, line?: number, run?: import("workings").Run }} tried
 *   The line is that of the first difference.
 * @param {unknown} [input] A listing to put first.
 */
export const outputs = ({ expected, output, line = 0, run }, input) => html`
  <div class="listings">
    ${input} ${listing("Expected", markedText(expected, output, line))}
    ${listing("Your program printed", markedText(output, expected, line))}
  </div>
  ${run?.stderr ? listing("Standard error", run.stderr) : nothing}
`;
