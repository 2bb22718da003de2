// The list of steps. Only the rows in view exist, so its length costs nothing.
//
// Rows differ in height, since their sentences wrap. So the scroll bar doesn't move the rows itself:
// it picks a place in the list, and the rows around that place are drawn in the middle of the box.

import { html, nothing, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { StepRows } from "./step-rows.js";
import base from "./styles/base.css?inline";
import outline from "./styles/outline.css?inline";

/** @import { Fold } from "../index.js" */
/** @import { Playback } from "./playback.js" */

/** The least heights of the box and of a row, in pixels. */
const LEAST_BOX = 144;
const LEAST_ROW = 24;
const SCROLL_PER_ROW = 32;
/** Browsers cap an element's height, so a longer list scrolls faster than its rows move. */
const TALLEST = 4_000_000;

export class StepList {
  #host;
  #seek;
  /** The scrolling box, wherever it was last drawn. @type {Element | null | undefined} */
  #box;
  /** Folds that the reader has opened or closed. @type {WeakMap<Fold, boolean>} */
  #toggled = new WeakMap();
  /** @type {{ step: number, count: number, folds: Fold[] }} */
  #content = { step: 0, count: 0, folds: [] };
  #rows = new StepRows([], 0, () => false);
  /** The place at the middle of the box, in rows from the top: 2.5 is halfway down the third row. */
  #middle = 0;
  /** Where the scroll bar was last put, to tell the reader's scrolling from our own. */
  #scrollTop = 0;
  /** A step that the reader has just clicked, which should stay under the pointer. */
  #clicked = 0;
  /** Rows drawn on each side of the middle one: enough to fill the box. */
  #reach = 1 + LEAST_BOX / LEAST_ROW / 2;
  /** The host's element that was last given the list. @type {HTMLElement | undefined} */
  #borrower;
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#reach = 1 + Math.ceil(Math.max(LEAST_BOX, contentRect.height) / LEAST_ROW / 2);
    this.#host.requestUpdate();
  });

  /**
   * @param {import("lit").LitElement} host
   * @param {(step: number) => void} seek
   */
  constructor(host, seek) {
    this.#host = host;
    this.#seek = seek;
  }

  /**
   * Lists `count` steps, and moves to `step` if it has changed.
   * @param {{ step: number, count: number, folds: Fold[] }} content
   */
  follow(content) {
    const hasMoved = content.step !== this.#content.step || content.folds !== this.#content.folds;
    this.#content = content;
    this.#rows = new StepRows(content.folds, content.count, (fold) => this.#isOpen(fold));
    if (!hasMoved) return;
    if (content.step !== this.#clicked) this.#middle = this.#rows.rowOf(content.step) + 0.5;
    this.#clicked = 0;
  }

  /** The steps whose sentences are needed. */
  get steps() {
    return this.#indexes
      .map((it) => this.#rows.at(it))
      .flatMap((it) => ("step" in it ? it.step : []));
  }

  /**
   * Whether the list belongs in the host's element, which a narrow page doesn't display.
   * @param {HTMLElement | undefined} element
   */
  goesTo(element) {
    return Boolean(element?.offsetParent);
  }

  /**
   * Draws the list in the host's element if it belongs there, and slides it to its place either way.
   * @param {HTMLElement | undefined} element
   * @param {Playback | null | undefined} playback
   * @param {boolean} isAway Whether the overview is on show, so that no step is current.
   */
  finish(element, playback, isAway) {
    if (element !== this.#borrower) {
      this.#resizes.disconnect();
      if (element) this.#resizes.observe(element);
    }
    this.#borrower = element;
    if (element) {
      const list = playback && this.goesTo(element) ? this.render(playback, isAway) : nothing;
      const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
      render(html`<style>${base + outline}</style><div class="root lent">${list}</div>`, root);
    }
    const box =
      this.#host.renderRoot.querySelector(".steps") ?? element?.shadowRoot?.querySelector(".steps");
    if (box !== this.#box) [this.#box, this.#scrollTop] = [box, 0];
    this.#position();
  }

  /**
   * @param {Playback} playback
   * @param {boolean} [isAway]
   */
  render(playback, isAway) {
    const current = isAway ? -1 : this.#rows.rowOf(this.#content.step);
    /** @param {number} index */
    const row = (index) => {
      const entry = this.#rows.at(index);
      const state = index === current ? "step" : "false";
      if ("fold" in entry) {
        const { fold, isOpen } = entry;
        return html`
          <button tabindex="-1" class="fold ${fold.deadEnd ? "dead-end" : ""}" aria-expanded=${isOpen}
            aria-current=${state} @click=${() => this.#toggle(fold)}>
            <span class="number">${isOpen ? "▾" : "▸"}</span>
            <span>${fold.last - fold.first + 1} ${fold.label} (${fold.first}–${fold.last})</span>
          </button>
        `;
      }
      const step = playback.stepAt(entry.step);
      return html`
        <button tabindex="-1" class="${step?.deadEnd ? "dead-end" : ""} ${entry.isFolded ? "folded" : ""}"
          aria-current=${state} @click=${(/** @type {Event} */ event) => this.#onClick(event, entry.step)}>
          <span class="number">${entry.step}</span>
          <span>${step?.deadEnd ? "✕ " : nothing}${step?.text ?? "…"}</span>
        </button>
      `;
    };
    return html`
      <div class="steps" role="group" aria-label="All steps" tabindex="0"
        @scroll=${this.#onScroll} @keydown=${this.#onKey} @click=${this.#focus}>
        <div class="in-view"><div class="lines">${repeat(this.#indexes, (index) => index, row)}</div></div>
        <div class="way"></div>
      </div>
    `;
  }

  get #indexes() {
    const { count } = this.#rows;
    const length = Math.min(2 * this.#reach + 1, count);
    const first = Math.max(0, Math.min(Math.floor(this.#middle) - this.#reach, count - length));
    return Array.from({ length }, (_, index) => first + index);
  }

  /** Slides the rows that were drawn to their place, and the scroll bar to match. */
  #position() {
    const box = this.#box;
    const lines = box?.querySelector("div.lines");
    const way = box?.querySelector("div.way");
    if (!box || !(lines instanceof HTMLElement && way instanceof HTMLElement)) return;
    const { count } = this.#rows;
    const index = Math.min(Math.floor(this.#middle), count - 1);
    const row = lines.children[index - this.#indexes[0]];
    if (!(row instanceof HTMLElement)) return;
    const depth = row.offsetTop + Math.min(1, this.#middle - index) * row.offsetHeight;
    const hidden = Math.max(0, lines.offsetHeight - box.clientHeight);
    const shift = Math.max(0, Math.min(depth - box.clientHeight / 2, hidden));
    lines.style.translate = `0 ${-Math.round(shift)}px`;
    const length = hidden > 0 ? Math.min(count * SCROLL_PER_ROW, TALLEST) : 0;
    // This is read first, because a shorter list moves the scroll bar too.
    const isReaderScrolling = box.scrollTop !== this.#scrollTop;
    way.style.height = `${length}px`;
    if (isReaderScrolling) return;
    const scrollTop = (this.#middle / count) * length;
    // Setting it needlessly would stop a scroll that is still gliding.
    if (Math.abs(box.scrollTop - scrollTop) >= 1) box.scrollTop = scrollTop;
    this.#scrollTop = box.scrollTop;
  }

  /** A row is no tab stop, and may be gone after a scroll, so the box takes the focus. */
  #focus = () => this.#box instanceof HTMLElement && this.#box.focus();

  #onScroll = () => {
    const box = this.#box;
    if (!box || box.scrollTop === this.#scrollTop) return;
    this.#scrollTop = box.scrollTop;
    const length = box.scrollHeight - box.clientHeight;
    if (length > 0) this.#middle = (box.scrollTop / length) * this.#rows.count;
    this.#host.requestUpdate();
  };

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const fold = event.key === "Enter" && this.#content.folds.find((it) => this.#holdsStep(it));
    if (direction) this.#seek(this.#rows.stepBeside(this.#content.step, direction));
    else if (fold) this.#toggle(fold);
    else return;
    event.preventDefault();
  };

  /**
   * @param {Event} event
   * @param {number} step
   */
  #onClick(event, step) {
    const row = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const box = /** @type {Element} */ (this.#box).getBoundingClientRect();
    const isWhole = row.top >= box.top && row.bottom <= box.bottom;
    // Leaving a fold can close it, which moves the rows after it.
    const leavesFold = this.#content.folds.some(
      (fold) => this.#holdsStep(fold) && fold.last < step,
    );
    this.#clicked = isWhole && !leavesFold ? step : 0;
    this.#seek(step);
  }

  /** @param {Fold} fold */
  #holdsStep(fold) {
    return fold.first <= this.#content.step && this.#content.step <= fold.last;
  }

  /** @param {Fold} fold */
  #isOpen(fold) {
    return this.#toggled.get(fold) ?? this.#holdsStep(fold);
  }

  /** @param {Fold} fold */
  #toggle(fold) {
    const wasOpen = this.#isOpen(fold);
    this.#toggled.set(fold, !wasOpen);
    this.follow(this.#content);
    // The fold's own row stays in view, with its first steps under it.
    this.#middle = this.#rows.rowOf(fold.first) + 0.5;
    this.#host.requestUpdate();
  }
}
