// The fold that holds a problem's statement.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Lazy } from "../widgets/lazy.js";

/** A first visit does without them. */
export const texts = new Lazy("statement", () => import("./texts.js"));

/**
 * @param {import("workings").ProblemInfo} problem
 * @param {{ isOpen: boolean, toggle?: () => void }} fold Without `toggle`, it is only a heading.
 * @param {import("./texts.js").Exits} exits
 */
export function statementPanel(problem, { isOpen, toggle }, exits) {
  const onClick = (/** @type {Event} */ event) => {
    event.preventDefault();
    toggle?.();
  };
  return html`
    <details class="statement" .open=${live(isOpen)}>
      <summary tabindex=${toggle ? nothing : -1} @click=${onClick}>The problem, with hints <span>${problem.gist}</span></summary>
      ${isOpen ? (texts.value?.statement(problem, exits) ?? texts.placeholder()) : nothing}
    </details>
  `;
}
