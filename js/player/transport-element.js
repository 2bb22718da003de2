import { html, LitElement, unsafeCSS } from "lit";
import base from "./styles/base.css?inline";
import transport from "./styles/transport.css?inline";
import { Transport } from "./transport.js";

/** `<workings-transport>`: the player's buttons and slider, for steps that something else draws. */
export class WorkingsTransport extends LitElement {
  static properties = { label: {}, step: { type: Number }, total: { type: Number } };
  static styles = [base, transport].map(unsafeCSS);

  /** @type {Transport} */
  #transport = new Transport(this, {
    position: () => this,
    goTo: (step) => this.#goTo(step),
    playOn: () => this.#goTo(1),
  });

  constructor() {
    super();
    this.label = "Step";
    this.step = 1;
    this.total = 1;
  }

  pause() {
    this.#transport.pause();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    this.#transport.takeKey(event);
  }

  render() {
    return html`<div class="root" @keydown=${this.#transport.onKey}>${this.#transport.render(this.label)}</div>`;
  }

  /** @param {number} step */
  #goTo(step) {
    this.step = step;
    this.dispatchEvent(new CustomEvent("seek", { detail: { step } }));
  }
}
