import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { markedTable, toCells } from "./difference.js";

/**
 * Says whether the answer is certain, and shows the others if it isn't.
 * @param {import("workings").Alternatives | null} alternatives
 */
export const alternativesNote = (alternatives) =>
  guard([alternatives], () => {
    if (!alternatives) return html`<p class="certainty">${nothing}</p>`;
    const { answers, complete } = alternatives;
    if (answers.length === 1) {
      const text = complete
        ? "✓ This case has only one valid answer."
        : "The search for a second answer ran out of work.";
      return html`<p class="certainty">${text}</p>`;
    }
    const smallest = toCells(answers[0]);
    const figure = (/** @type {string} */ answer, /** @type {number} */ index) => html`
      <figure>
        <figcaption>${index === 0 ? "Printed: the smallest" : `Reading ${index + 1}`}</figcaption>
        ${markedTable(toCells(answer), smallest)}
      </figure>
    `;
    return html`
      <details class="certainty several">
        <summary>This case has ${complete ? "" : "at least "}${answers.length} valid readings. Compare them</summary>
        <div tabindex="0" role="group" aria-label="Valid readings">${answers.map(figure)}</div>
      </details>
    `;
  });
