// The frame of a step's picture, or of the overview. Each is drawn to the frame's size and not
// scaled, so that text stays legible.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { controlOf } from "./controls.js";
import { draw, drawOverview } from "./views/index.js";

export class Picture {
  /** @type {HTMLElement | null} */
  #frame = null;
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

  /** All that is drawn. An overview can be taller than its frame. */
  get element() {
    return /** @type {HTMLElement | null} */ (this.#frame?.querySelector(".slide") ?? this.#frame);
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

  /**
   * @param {import("../index.js").Overview} overview
   * @param {((step: number) => void) | null} goTo Takes the step of an item that is pressed.
   */
  renderOverview(overview, goTo) {
    const { problem, summary, leftOut } = overview;
    /** @param {Event} event */
    const onClick = (event) => {
      const step = controlOf(event).closest("[data-step], summary")?.getAttribute("data-step");
      if (step) goTo?.(Number(step));
    };
    const { width } = this.#size;
    // Keyed, so that another case starts at the top, with its folds closed.
    return keyed(
      overview,
      html`
        <section class="picture overview ${problem}" aria-label="Overview" tabindex="0" @click=${onClick} ${ref(this.#measure)}>
          <div class="slide">
            <p class="summary">${summary}</p>
            ${leftOut ? html`<p class="remark">${leftOut}</p>` : nothing}
            ${guard([width], () => drawOverview(overview, width))}
          </div>
        </section>
      `,
    );
  }

  /** @param {Element | undefined} element */
  #measure = (element) => {
    this.#resizes.disconnect();
    this.#frame = element instanceof HTMLElement ? element : null;
    if (element) this.#resizes.observe(element);
  };
}
