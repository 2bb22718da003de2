import { html, nothing } from "lit-html";
import * as notices from "../state/notices.js";
import { counted } from "../text/amounts.js";
import { lineAt } from "../text/lines.js";
import { earlierMenu } from "../widgets/earlier-menu.js";
import { Lazy } from "../widgets/lazy.js";
import { AreaView } from "./area-view.js";
import { opening, sizeOf } from "./size.js";

/** @import { LongView } from "./long-view.js" */

/**
 * @typedef {object} Options
 * @property {string} key A text with another key starts afresh, scrolled to its top.
 * @property {string} text
 * @property {import("../state/draft.js").Draft} [draft] Takes edits. Without it, the text is read-only.
 * @property {{ line?: number, isError?: boolean }} [mark] A line to single out, if any.
 * @property {string} [placeholder]
 * @property {(line: number) => void} [onLine] Takes a line that is picked by a click or by keys.
 * @property {boolean} [isBusy] Whether the text is about to be replaced.
 * @property {string} [hint] Stands beside the title, as do `tools`.
 * @property {unknown} tools
 * @property {unknown} [footer]
 */

const PAGE = 10;
/** No box is taller than this many lines. */
const TALLEST = 40;

/** A panel that holds a text with line numbers, in the view that suits its size. */
export class TextBox {
  #id;
  #label;
  #area;
  /** If it can't be fetched, the box says that it shows only the text's start. */
  #long;
  /** @type {AreaView | LongView} */
  #view;
  #text = "";
  #size = sizeOf("");
  /** The line last picked, from which the keys move on. */
  #picked = 0;

  /**
   * @param {string} id Of the text, and the class of the panel.
   * @param {string} label
   */
  constructor(id, label) {
    this.#id = id;
    this.#label = label;
    this.#area = new AreaView(id);
    this.#view = this.#area;
    this.#long = new Lazy("editor", async () => {
      const { LongView } = await import("./long-view.js");
      // Starting CodeMirror and giving it megabytes both take long, so the page gets a turn between.
      await new Promise((resolve) => setTimeout(resolve));
      return new LongView(id, label);
    });
  }

  /** @param {Options} options */
  render(options) {
    const { text, draft, mark, isBusy, hint, tools, footer } = options;
    if (text !== this.#text) {
      [this.#text, this.#size, this.#picked] = [text, sizeOf(text), 0];
      if (this.#size === "long" && !this.#long.value) this.#long.load();
    }
    this.#use((this.#size === "long" && this.#long.value) || this.#area);
    const isCut = this.#size !== "ordinary" && this.#view === this.#area;
    const isLoading = isCut && this.#long.isLoading;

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
    const remark = html`<p class="hint">The start of ${counted(text.length, "character")}, all of which are used. ${draft && clear}</p>`;
    return html`
      <section class="panel ${this.#id}" style="--lines: ${text.split("\n", TALLEST).length}" aria-busy=${isBusy ?? nothing}>
        <div class="bar">
          <h2><label for=${this.#id}>${this.#label}</label></h2>
          ${draft && earlierMenu(draft)} <span class="hint">${hint}</span>
          <div class="bar tools">${tools}</div>
        </div>
        <div class="text-box ${mark?.line && mark.isError ? "has-error" : ""}" aria-busy=${isLoading}
          @keydown=${{ capture: true, handleEvent: pickByKey }}>${this.#view.render({ ...options, onLine, ...shown })}</div>
        ${isCut && !isLoading ? remark : nothing} ${footer}
      </section>
    `;
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  focusAt(line, column) {
    if (this.#size === "ordinary" || this.#view !== this.#area) this.#view.focusAt(line, column);
    else if (!this.#long.isLoading) {
      notices.warn(
        `This text is too long to edit here. Mend line ${line} in your own editor, and open the file again.`,
      );
    }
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
