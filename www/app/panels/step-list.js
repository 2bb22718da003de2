// The list of steps. Only the rows in view exist, so its length costs nothing.

import { html } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { redraw } from "../state/redraw.js";
import { StepRows } from "./step-rows.js";
import { seek } from "./transport.js";

/** @import { Fold } from "workings" */

/** As in the style sheet. */
const ROW_HEIGHT = 24;
const ROWS_IN_VIEW = 6;
/** Browsers cap an element's height, so a longer list scrolls faster than its rows move. */
const TALLEST = 4_000_000;

/** @type {import("lit-html/directives/ref.js").Ref<HTMLElement>} */
const list = createRef();
/** Folds that the user has opened or closed. @type {WeakMap<Fold, boolean>} */
const toggled = new WeakMap();
/** The top row in view, which may be fractional, and the step that it was last moved to show. */
let view = { top: 0, scrollTop: 0, step: 0, playback: {} };

/**
 * @param {import("./player.js").Cursor} session
 * @param {import("../state/playback.js").Playback} playback
 */
export function stepList(session, playback) {
  const { step } = session.place;
  const holdsStep = (/** @type {Fold} */ fold) => fold.first <= step && step <= fold.last;
  const isOpen = (/** @type {Fold} */ fold) => toggled.get(fold) ?? holdsStep(fold);
  const rows = new StepRows(playback.scene.folds, playback.total, isOpen);
  const height = Math.min(rows.count * ROW_HEIGHT, TALLEST);
  const lastTop = Math.max(0, rows.count - ROWS_IN_VIEW);
  const pixelsPerRow = lastTop ? (height - ROWS_IN_VIEW * ROW_HEIGHT) / lastTop : ROW_HEIGHT;

  const current = rows.rowOf(step);
  if (view.step !== step || view.playback !== playback) {
    const kept = Math.min(Math.max(view.top, current - ROWS_IN_VIEW + 2), current - 1);
    const top = Math.max(0, Math.min(Math.round(kept), lastTop));
    view = { top, scrollTop: Math.round(top * pixelsPerRow), step, playback };
    queueMicrotask(() => list.value?.scrollTo(0, view.scrollTop));
  }
  const onScroll = () => {
    const scrollTop = list.value?.scrollTop ?? 0;
    if (Math.abs(scrollTop - view.scrollTop) < 1) return;
    view = { ...view, scrollTop, top: scrollTop / pixelsPerRow };
    redraw();
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const fold = event.key === "Enter" && playback.scene.folds.find(holdsStep);
    if (direction) seek(session, rows.stepBeside(step, direction));
    else if (fold) setOpen(fold, !isOpen(fold));
    else return;
    event.preventDefault();
  };

  /** @param {number} index */
  const row = (index) => {
    const entry = rows.at(index);
    if ("fold" in entry) return foldRow(entry.fold, entry.isOpen, index === current);
    const known = playback.stepAt(entry.step);
    return html`
      <button tabindex="-1" class="${known?.deadEnd ? "dead-end" : ""} ${entry.isFolded ? "folded" : ""}"
        aria-current=${index === current ? "step" : "false"} @click=${() => seek(session, entry.step)}>
        <span class="number">${entry.step}</span>${known?.deadEnd ? "✕ " : ""}${known?.text ?? "…"}
      </button>
    `;
  };
  const first = Math.min(Math.floor(view.top), lastTop);
  const length = Math.min(ROWS_IN_VIEW + 1, rows.count - first);
  const indexes = Array.from({ length }, (_, index) => first + index);
  const offset = view.scrollTop - (view.top - first) * ROW_HEIGHT;
  return html`
    <div class="steps" role="group" aria-label="All steps" tabindex="0" ${ref(list)}
      @scroll=${onScroll} @keydown=${onKey} @click=${() => list.value?.focus()}>
      <div style="height: ${height}px">
        <div style="translate: 0 ${offset}px">${repeat(indexes, (index) => index, row)}</div>
      </div>
    </div>
  `;
}

/**
 * @param {Fold} fold
 * @param {boolean} isOpen
 */
function setOpen(fold, isOpen) {
  toggled.set(fold, isOpen);
  redraw();
}

/**
 * @param {Fold} fold
 * @param {boolean} isOpen
 * @param {boolean} isCurrent
 */
function foldRow(fold, isOpen, isCurrent) {
  return html`
    <button tabindex="-1" class="fold ${fold.deadEnd ? "dead-end" : ""}" aria-expanded=${isOpen}
      aria-current=${isCurrent ? "step" : "false"} @click=${() => setOpen(fold, !isOpen)}>
      <span class="number">${isOpen ? "▾" : "▸"}</span>${fold.last - fold.first + 1} ${fold.label}
      (${fold.first}–${fold.last})
    </button>
  `;
}
