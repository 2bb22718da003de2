// The fold that holds a problem's statement. While it is open the player is hidden, since the
// player shows the method.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

export class StatementPanel {
  #app;
  #isOpen = false;
  /** The texts load only when asked for. @type {typeof import("./texts.js") | null} */
  #texts = null;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  close() {
    this.#isOpen = false;
    this.#app.redraw();
  }

  async #open() {
    this.#isOpen = true;
    this.#app.player.pause();
    this.#app.redraw();
    try {
      this.#texts ??= await import("./texts.js");
    } catch {
      this.#isOpen = false;
      this.#app.notices.warn(
        "The statement could not be loaded. Check the connection and reload the page.",
      );
    }
    this.#app.redraw();
  }

  /** @param {import("../state/session.js").Session} session */
  render({ problem }) {
    const toggle = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (this.#isOpen) this.close();
      else this.#open();
    };
    const loading = html`<p class="hint" aria-busy="true">Loading the statement…</p>`;
    return html`
      <details class="statement" .open=${live(this.#isOpen)}>
        <summary @click=${toggle}>The problem, with hints <span>${problem.gist}</span></summary>
        ${this.#isOpen ? (this.#texts?.statement(this.#app, problem) ?? loading) : nothing}
      </details>
    `;
  }
}
