// The fold that holds a problem's statement.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Lazy } from "../widgets/lazy.js";

export class StatementPanel {
  #texts;
  #exits;

  /**
   * @param {() => void} redraw
   * @param {import("./texts.js").Exits} exits
   */
  constructor(redraw, exits) {
    this.#texts = new Lazy("statement", () => import("./texts.js"), redraw);
    this.#exits = exits;
  }

  /** Fetches the texts, which a first visit does without. */
  load() {
    this.#texts.load();
  }

  /**
   * @param {import("workings").ProblemInfo} problem
   * @param {object} fold
   * @param {boolean} fold.isOpen
   * @param {() => void} [fold.toggle] Without it, the fold is only a heading.
   */
  render(problem, { isOpen, toggle }) {
    const onClick = (/** @type {Event} */ event) => {
      event.preventDefault();
      toggle?.();
    };
    const texts = this.#texts;
    return html`
      <details class="statement ${toggle ? "" : "fixed"}" .open=${live(isOpen)}>
        <summary tabindex=${toggle ? nothing : -1} @click=${onClick}>The problem, with hints <span>${problem.gist}</span></summary>
        ${isOpen ? (texts.value?.statement(problem, this.#exits) ?? texts.placeholder()) : nothing}
      </details>
    `;
  }
}
