import { html, nothing } from "lit-html";
import { counted } from "../text/amounts.js";
import { lineAt } from "../text/lines.js";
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
  #redraw;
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
  #isLoading = false;
  /** The line that was asked for in a text too long to edit, or 0. */
  #unreachable = 0;

  /**
   * @param {string} id
   * @param {string} label
   * @param {() => void} redraw
   */
  constructor(id, label, redraw) {
    this.#redraw = redraw;
    this.#id = id;
    this.#label = label;
    this.#area = new AreaView(id);
    this.#view = this.#area;
  }

  /** @param {Options} options */
  render(options) {
    const { text, draft, mark } = options;
    if (text !== this.#text) {
      [this.#text, this.#size, this.#picked, this.#unreachable] = [text, sizeOf(text), 0, 0];
      if (this.#size === "long") this.#loadLongView();
    }
    this.#use((this.#size === "long" && this.#long) || this.#area);
    const isCut = this.#size !== "ordinary" && this.#view === this.#area;
    const isLoading = isCut && this.#isLoading;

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
    const why = `This text is too long to edit here. Mend line ${this.#unreachable} in your own editor, and open the file again.`;
    const remark = html`
      <p class="hint">The start of ${counted(text.length, "character")}, all of which are used. ${draft && clear}</p>
      <p class="too-long" aria-live="polite">${this.#unreachable ? why : nothing}</p>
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
    if (this.#size === "ordinary" || this.#view === this.#long) {
      return this.#view.focusAt(line, column);
    }
    this.#unreachable = line;
    this.#redraw();
  }

  /** Fetches CodeMirror. If that fails, the box says that it shows only the text's start. */
  async #loadLongView() {
    if (this.#long || this.#isLoading) return;
    this.#isLoading = true;
    const loaded = await import("./long-view.js").catch(() => null);
    // Starting CodeMirror and giving it megabytes both take long, so the page gets a turn between.
    await new Promise((resolve) => setTimeout(resolve));
    this.#long = loaded && new loaded.LongView(this.#id, this.#label);
    this.#isLoading = false;
    this.#redraw();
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
