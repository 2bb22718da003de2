import { html } from "lit-html";
import { redraw } from "../state/redraw.js";

/**
 * A part of the page that is fetched only when it is first needed.
 * @template T
 */
export class Lazy {
  #name;
  #fetch;
  /** @type {Promise<T | null> | null} */
  #loading = null;
  /** @type {T | null} */
  value = null;

  /**
   * @param {string} name What to call it, after "the".
   * @param {() => Promise<T>} fetch
   */
  constructor(name, fetch) {
    this.#name = name;
    this.#fetch = fetch;
  }

  get isLoading() {
    return this.#loading !== null && !this.value;
  }

  /** Gives null if the part can't be fetched. The next call then tries again. */
  async load() {
    this.#loading ??= this.#fetch().catch(() => null);
    this.value = await this.#loading;
    if (!this.value) this.#loading = null;
    redraw();
    return this.value;
  }

  /** What stands in the part's place while there is no `value`. */
  placeholder() {
    if (this.isLoading)
      return html`<p class="hint" aria-busy="true">Loading the ${this.#name}…</p>`;
    return html`<p class="error" role="alert">The ${this.#name} could not be loaded. Check the connection and reload the page.</p>`;
  }
}
