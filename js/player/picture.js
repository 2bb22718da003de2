// The frame of the picture. Pictures are drawn to its size and not scaled, so that text stays legible.

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { draw } from "./views/index.js";

export class Picture {
  /** @type {HTMLElement | null} */
  element = null;
  #size = { width: 600, height: 300 };
  #resizes;

  /** @param {import("lit").LitElement} host */
  constructor(host) {
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0) return;
      this.#size = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
      host.requestUpdate();
    });
  }

  /** @param {import("./player.js").Moment} moment */
  render({ playback, step, number }) {
    const { scene, lines } = playback;
    return html`
      <div class="picture ${scene.problem}" role="group" aria-label="Picture" tabindex="0" ${ref(this.#measure)}>
        ${guard([step, this.#size], () => draw(scene, step, { ...this.#size, number, lines }))}
      </div>
    `;
  }

  /** @param {Element | undefined} element */
  #measure = (element) => {
    this.#resizes.disconnect();
    this.element = element instanceof HTMLElement ? element : null;
    if (element) this.#resizes.observe(element);
  };
}
