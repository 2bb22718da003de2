import { html, nothing } from "lit-html";
import { counted } from "../panels/controls.js";
import { lineAt } from "../state/lines.js";
import { AreaView } from "./area-view.js";
import { opening, sizeOf } from "./size.js";

/** @import { LongView } from "./long-view.js" */

/**
 * @typedef {object} Options
 * @property {string} key A text with another key starts afresh, scrolled to its top.
 * @property {string} text
 * @property {import("../state/draft.js").Draft} [draft] Takes edits. Without it, the text is read-only.
 * @property {{ line: number, isError: boolean } | null} [mark] A line to single out.
 * @property {string} [placeholder]
 * @property {(line: number) => void} [onLine] Takes a line that is picked by a click or by keys.
 */

const PAGE = 10;

/** A text with line numbers, in the view that suits its size. */
export class TextBox {
  #loader;
  #id;
  #label;
  #area;
  /** @type {LongView | null} */
  #long = null;
  /** @type {AreaView | LongView} */
  #view;
  #text = "";
  #size = sizeOf("");
  /** The line last picked, from which the keys move on. */
  #picked = 0;

  /**
   * @param {import("../app.js").App} app
   * @param {string} id
   * @param {string} label
   */
  constructor(app, id, label) {
    this.#loader = app.longViews;
    this.#id = id;
    this.#label = label;
    this.#area = new AreaView(id);
    this.#view = this.#area;
  }

  /** @param {Options} options */
  render(options) {
    const { text, draft, mark } = options;
    if (text !== this.#text) [this.#text, this.#size, this.#picked] = [text, sizeOf(text), 0];
    this.#use(this.#viewThatFits());
    const isCut = this.#size !== "ordinary" && this.#view === this.#area;
    const isLoading = isCut && this.#loader.isLoading;

    /** @param {number} line */
    const onLine = (line) => {
      this.#picked = line;
      options.onLine?.(line);
    };
    /** @param {KeyboardEvent} event */
    const pickByKey = (event) => {
      const line = options.onLine && !event.shiftKey && this.#lineFor(event.key);
      if (!line) return;
      event.preventDefault();
      onLine(line);
    };
    const shown = isCut ? { text: opening(text), draft: undefined } : {};
    const clear = html`<button class="plain" @click=${() => draft?.replace("", { by: "Clear" })}>Clear</button>`;
    const remark = html`
      <p class="hint">The start of ${counted(text.length, "character")}, all of which are used. ${draft && clear}</p>
    `;
    return html`
      <div class="text-box ${mark?.isError ? "has-error" : ""}" aria-busy=${isLoading}
        @keydown=${{ capture: true, handleEvent: pickByKey }}>
        ${this.#view.render({ ...options, onLine, ...shown })}
      </div>
      ${isCut && !isLoading ? remark : nothing}
    `;
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  focusAt(line, column) {
    this.#view.focusAt(line, column);
  }

  #viewThatFits() {
    const { LongView } = this.#loader;
    if (this.#size !== "long" || !LongView) return this.#area;
    this.#long ??= new LongView(this.#id, this.#label);
    return this.#long;
  }

  /**
   * Changes views, and takes the focus and the caret along.
   * @param {AreaView | LongView} view
   */
  #use(view) {
    if (view === this.#view) return;
    if (document.activeElement?.id === this.#id) {
      const { line, column } = this.#view.caret;
      queueMicrotask(() => view.focusAt(line, column));
    }
    this.#view = view;
  }

  /**
   * The line that a key picks, if it picks one.
   * @param {string} key
   */
  #lineFor(key) {
    const moves = { Enter: 0, ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE, PageDown: PAGE };
    const move = { ...moves, Home: -Infinity, End: Infinity }[key];
    if (move === undefined) return undefined;
    const last = lineAt(this.#text, this.#text.trimEnd().length);
    return Math.max(1, Math.min(this.#picked + move, last));
  }
}
