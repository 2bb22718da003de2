import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { LINE_BREAK, lineAt, lineStart } from "../text/lines.js";
import { sizeOf } from "./size.js";

/** @import { Options } from "./box.js" */

/** The height of a text area's line in pixels, as `look.css` sets it. */
const LINE_HEIGHT = 20;

/** A real text area with line numbers, for a text of ordinary size. */
export class AreaView {
  #id;
  #shown = { text: "", value: "", numbers: "1" };
  #markedLine = 0;
  /** How many characters the edit under way takes out. */
  #removed = 0;
  /** Whether the last edit replaced the whole text. The marked line then matters more than the caret. */
  #isNew = false;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /** @param {Options} options */
  render({ key, text, draft, mark, placeholder = "", onLine }) {
    if (text !== this.#shown.text) {
      const lines = text.split(LINE_BREAK);
      const numbers = lines.map((_, index) => index + 1).join("\n");
      this.#shown = { text, value: lines.join("\n"), numbers };
      if (!draft) queueMicrotask(() => this.#parkCaret());
    }
    const line = mark?.line ?? 0;
    if (line && line !== this.#markedLine) queueMicrotask(() => this.#follow(line));
    this.#markedLine = line;

    /**
     * Keeps a long text from ever reaching the text area.
     * @param {Event} event
     * @param {string | null | undefined} added
     */
    const beforeChange = (event, added) => {
      const { value, selectionStart, selectionEnd } = this.#area;
      this.#removed = selectionEnd - selectionStart;
      this.#isNew = this.#removed === value.length;
      if (!draft || !added || sizeOf(added) === "ordinary") return;
      event.preventDefault();
      const result = value.slice(0, selectionStart) + added + value.slice(selectionEnd);
      // Reading a long text from the clipboard is slow, so the page gets a turn before it is used.
      setTimeout(() => draft.replace(result, { by: "a paste", isOwn: true }));
    };
    const onClick = () => {
      const { value, selectionStart, selectionEnd } = this.#area;
      if (selectionStart === selectionEnd) onLine?.(lineAt(value, selectionStart));
    };
    const onScroll = () => {
      /** @type {Element} */ (this.#area.previousElementSibling).scrollTop = this.#area.scrollTop;
    };
    const area = html`
      <div class="gutter" aria-hidden="true" data-numbers=${this.#shown.numbers}></div>
      <textarea id=${this.#id} wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
        style="--marked-row: ${line ? line - 1 : -9}" placeholder=${placeholder} ?readonly=${!draft}
        .value=${live(this.#shown.value)}
        @input=${() => draft?.edit(this.#area.value, this.#removed)}
        @paste=${(/** @type {ClipboardEvent} */ event) => beforeChange(event, event.clipboardData?.getData("text"))}
        @beforeinput=${(/** @type {InputEvent} */ event) => beforeChange(event, event.data)}
        @click=${onClick} @scroll=${onScroll}></textarea>
    `;
    return keyed(key, area);
  }

  get caret() {
    const { value, selectionEnd } = this.#area;
    const line = lineAt(value, selectionEnd);
    return { line, column: selectionEnd - lineStart(value, line) + 1 };
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  focusAt(line, column) {
    const offset = lineStart(this.#area.value, line) + column - 1;
    this.#reveal(line);
    this.#area.setSelectionRange(offset, offset);
    this.#area.focus();
  }

  get #area() {
    return /** @type {HTMLTextAreaElement} */ (document.getElementById(this.#id));
  }

  /** A new text leaves the caret at its end, and the focus would scroll there. */
  #parkCaret() {
    const area = this.#area;
    if (area instanceof HTMLTextAreaElement) area.selectionEnd = 0;
  }

  /**
   * Scrolls to the marked line. Someone who is typing is shown the caret instead, since an error
   * that appears makes the box shorter.
   * @param {number} line
   */
  #follow(line) {
    const area = this.#area;
    if (!(area instanceof HTMLTextAreaElement)) return;
    const isTyping = area === document.activeElement && !area.readOnly && !this.#isNew;
    this.#reveal(isTyping ? this.caret.line : line);
  }

  /** @param {number} line */
  #reveal(line) {
    const area = this.#area;
    const top = (line - 1) * LINE_HEIGHT;
    const isInView =
      top >= area.scrollTop && top + 1.5 * LINE_HEIGHT <= area.scrollTop + area.clientHeight;
    if (!isInView && top < area.scrollHeight) area.scrollTop = top - area.clientHeight / 3;
  }
}
