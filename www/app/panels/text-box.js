import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { LINE_BREAK, lineAt, lineStart } from "../state/lines.js";
import { redraw } from "../state/redraw.js";
import { counted, field } from "./controls.js";

/** A text area gets slow past these, so a longer text is held outside it. */
const MOST_CHARACTERS = 60_000;
const MOST_LINES = 4000;
const PREVIEW = 6000;
/** As in the style sheet. */
const LINE_HEIGHT = 20;

/** @param {string} text */
const isLarge = (text) =>
  text.length > MOST_CHARACTERS || lineStart(text, MOST_LINES) < text.length;

/**
 * @typedef {object} Options
 * @property {string} text
 * @property {{ line: number, isError: boolean } | null} [mark] A line to single out.
 * @property {string} [placeholder]
 * @property {(text: string, isNew: boolean) => void} [onEdit] `isNew` says that none of the old
 *   text is left. Without this option, the text is read-only.
 * @property {(text: string) => void} [onReplace] Takes a change that Undo can't take back.
 * @property {(line: number) => void} [onLine] Takes the line that was clicked or entered.
 */

/** A text area with line numbers. It shows a large text as a read-only preview. */
export class TextBox {
  #id;
  #text = "";
  #isLarge = false;
  /** What the text area holds, where that starts in the text, and on which line. */
  #shown = { text: "", offset: 0, firstLine: 1, numbers: "1" };
  #markedLine = 0;
  /** Whether the last edit put a whole text in, so that the caret is of no interest. */
  #isNew = false;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /** @param {Options} options */
  render({ text, mark, placeholder = "", onEdit, onReplace, onLine }) {
    if (text !== this.#text) {
      [this.#text, this.#isLarge] = [text, isLarge(text)];
      this.#show(0, 1);
    }
    const row = mark ? mark.line - this.#shown.firstLine : -9;
    if ((mark?.line ?? 0) !== this.#markedLine) queueMicrotask(() => this.#follow(row));
    this.#markedLine = mark?.line ?? 0;

    /** Keeps a large text from ever reaching the text area. */
    const onInsert = (
      /** @type {Event} */ event,
      /** @type {string | null | undefined} */ added,
    ) => {
      const { value, selectionStart, selectionEnd } = this.#area;
      if (event.type === "beforeinput")
        this.#isNew = selectionEnd - selectionStart === value.length;
      if (!onEdit || !added) return;
      const result = value.slice(0, selectionStart) + added + value.slice(selectionEnd);
      if (!(this.#isLarge ? event.type === "paste" : isLarge(result))) return;
      event.preventDefault();
      const next = this.#isLarge ? added : result;
      // Reading the clipboard has been a long enough task already.
      setTimeout(() => onReplace?.(next));
    };
    const pickLine = () => {
      const { value, selectionStart, selectionEnd } = this.#area;
      if (selectionStart === selectionEnd)
        onLine?.(this.#shown.firstLine - 1 + lineAt(value, selectionStart));
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (!onLine) return;
      if (event.key === "Enter") pickLine();
      // A read-only text area has no caret to move, so the arrows pick the next line themselves.
      const move = event.shiftKey ? 0 : { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!move) return;
      event.preventDefault();
      const { value, selectionStart } = this.#area;
      const start = lineStart(value, lineAt(value, selectionStart) + move);
      this.#area.setSelectionRange(start, start);
      pickLine();
    };
    /** @param {Event} event */
    const onScroll = (event) => {
      /** @type {Element} */ (field(event).previousElementSibling).scrollTop =
        field(event).scrollTop;
    };
    return html`
      <div class="text-box ${mark?.isError ? "has-error" : ""}" style="--marked-row: ${row}">
        <div class="gutter" aria-hidden="true" data-numbers=${this.#shown.numbers}></div>
        <textarea id=${this.#id} wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
          placeholder=${placeholder} ?readonly=${!onEdit || this.#isLarge}
          .value=${live(this.#shown.text)}
          @input=${(/** @type {Event} */ event) => onEdit?.(field(event).value, this.#isNew)}
          @paste=${(/** @type {ClipboardEvent} */ event) => onInsert(event, event.clipboardData?.getData("text"))}
          @beforeinput=${(/** @type {InputEvent} */ event) => onInsert(event, event.data)}
          @click=${pickLine} @keydown=${onKey} @scroll=${onScroll}></textarea>
      </div>
      ${this.#isLarge ? this.#previewBar(onReplace) : nothing}
    `;
  }

  /**
   * Puts the caret at a place in the whole text, moving a preview there first.
   * @param {number} line
   * @param {number} column
   */
  focusAt(line, column) {
    if (this.#isLarge) {
      const skipped = column > PREVIEW / 2 ? column - 20 : 0;
      this.#show(lineStart(this.#text, line) + skipped, line);
      redraw();
      column -= skipped;
    }
    const row = line - this.#shown.firstLine;
    queueMicrotask(() => {
      const offset = lineStart(this.#area.value, row + 1) + column - 1;
      this.#reveal(row);
      this.#area.setSelectionRange(offset, offset);
      this.#area.focus();
    });
  }

  get #area() {
    return /** @type {HTMLTextAreaElement} */ (document.getElementById(this.#id));
  }

  /** @param {((text: string) => void) | undefined} onReplace */
  #previewBar(onReplace) {
    const { offset } = this.#shown;
    /** @param {number} pages */
    const turn = (pages) => () => {
      const next = Math.max(0, offset + pages * PREVIEW);
      const between = this.#text.slice(Math.min(offset, next), Math.max(offset, next));
      this.#show(next, this.#shown.firstLine + pages * (lineAt(between, between.length) - 1));
      redraw();
    };
    return html`
      <p class="hint">
        A preview of ${counted(this.#text.length, "character")}.
        <button class="plain" ?disabled=${offset === 0} @click=${turn(-1)}>Earlier</button>
        <button class="plain" ?disabled=${offset + PREVIEW >= this.#text.length} @click=${turn(1)}>Later</button>
        ${onReplace && html`<button class="plain" @click=${() => onReplace("")}>Clear</button>`}
      </p>
    `;
  }

  /**
   * @param {number} offset
   * @param {number} firstLine
   */
  #show(offset, firstLine) {
    const piece = this.#isLarge ? this.#text.slice(offset, offset + PREVIEW) : this.#text;
    const lines = piece.split(LINE_BREAK);
    const numbers = lines.map((_, index) => firstLine + index).join("\n");
    this.#shown = { text: lines.join("\n"), offset, firstLine, numbers };
  }

  /**
   * Shows the marked row or, to someone typing, the caret: a message below may have covered it.
   * @param {number} row
   */
  #follow(row) {
    const area = this.#area;
    if (!area || row < 0) return;
    const isTyping = area === document.activeElement && !area.readOnly && !this.#isNew;
    this.#reveal(isTyping ? lineAt(area.value, area.selectionEnd) - 1 : row);
  }

  /** @param {number} row */
  #reveal(row) {
    const area = this.#area;
    const top = row * LINE_HEIGHT;
    const isInView =
      top >= area.scrollTop && top + 1.5 * LINE_HEIGHT <= area.scrollTop + area.clientHeight;
    if (!isInView && top < area.scrollHeight) area.scrollTop = top - area.clientHeight / 3;
  }
}
