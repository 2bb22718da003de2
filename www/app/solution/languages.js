import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { createLanguages } from "../../runners/index.js";
import { megabytes } from "../text/amounts.js";
import { field } from "../widgets/field.js";

/** @import { Language } from "../../runners/language.js" */

/** The languages that the page can run, and how far each has got with loading. */
export class Languages {
  #host;
  #all = createLanguages();
  /** @type {Map<Language, { text: string, fraction?: number }>} */
  loading = new Map();
  /** @type {Set<Language>} */
  loaded = new Set();

  /** @param {Pick<import("../state/draft.js").Host, "notices" | "redraw">} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {string} id */
  withId(id) {
    return this.#all.find((language) => language.available && language.id === id);
  }

  /** @param {File} file Its name's extension tells the language. */
  ofFile({ name }) {
    const extension = name.toLowerCase().split(".").at(-1);
    return this.#all.find((language) => language.available && language.extension === extension);
  }

  /** @param {Language} [language] */
  async preload(language) {
    const { redraw, notices } = this.#host;
    if (!language) return;
    /** @type {import("../../runners/language.js").OnProgress} */
    const onProgress = (loaded, total) => {
      const text = `Loading ${language.name}: ${megabytes(loaded)} of ${megabytes(total)}`;
      const starting = { text: `Starting ${language.name}…` };
      this.loading.set(language, loaded < total ? { text, fraction: loaded / total } : starting);
      redraw();
    };
    await language
      .load(onProgress)
      .then(() => this.loaded.add(language), notices.warn)
      .finally(() => this.loading.delete(language) && redraw());
  }

  /**
   * @param {Language | undefined} chosen
   * @param {(id: string) => void} choose
   */
  picker(chosen, choose) {
    const option = (/** @type {Language} */ { id, name, available }) =>
      html`<option value=${id} ?disabled=${!available} .selected=${live(id === chosen?.id)}>${name}</option>`;
    return html`
      <select id="language" aria-label="Language" @change=${(/** @type {Event} */ event) => choose(field(event).value)}>
        ${this.#all.map(option)}
        <option value="other" .selected=${live(!chosen)}>Another language</option>
      </select>
    `;
  }
}
