import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { counted } from "../text/amounts.js";
import { closeMenu, menu } from "./menu.js";

/** @import { Draft } from "../state/draft.js" */
/** @import { EarlierDraft } from "../state/earlier.js" */

const PREVIEW = 60;

/** The menu of a text's earlier drafts. It appears once there is one. */
export class EarlierMenu {
  #redraw;
  /**
   * The rows as they stood at the first deletion. Until the menu closes they stay put, so a second
   * click can't land on another draft, and each deletion can be undone.
   * @type {EarlierDraft[] | null}
   */
  #heldRows = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** @param {Draft} draft */
  render(draft) {
    const rows = this.#heldRows ?? draft.earlier.distinct.filter(({ text }) => text !== draft.text);
    if (rows.length === 0) return nothing;
    const onClose = () => {
      this.#heldRows = null;
      this.#redraw();
    };
    const list = repeat(
      rows,
      ({ key }) => key,
      (row) => this.#row(draft, row, rows),
    );
    const content = html`<h3>Your earlier drafts</h3>${list}`;
    return html`<div class="earlier-menu">${menu("Earlier", content, onClose)}</div>`;
  }

  /**
   * @param {Draft} draft
   * @param {EarlierDraft} row
   * @param {EarlierDraft[]} rows
   */
  #row(draft, row, rows) {
    const isDeleted = !draft.earlier.all.some(({ text }) => text === row.text);
    /** @param {Event} event */
    const choose = (event) => {
      if (isDeleted) {
        draft.earlier.add(row);
        return this.#redraw();
      }
      closeMenu(event);
      draft.replace(row.text, { by: "an earlier draft", isOwn: true });
    };
    const forget = () => {
      this.#heldRows = rows;
      draft.earlier.remove(row.text);
      this.#redraw();
    };
    return html`
      <div class="earlier ${isDeleted ? "deleted" : ""}">
        <button @click=${choose}>
          <code>${preview(row.text, draft.text)}</code>
          <small>${isDeleted ? html`Deleted. <u>Undo</u>` : history(row)}</small>
        </button>
        <button aria-label="Delete this draft" aria-disabled=${isDeleted} @click=${forget}>✕</button>
      </div>
    `;
  }
}

/**
 * The start of a text on one line. Programs often begin alike, so where that start is the same as
 * the current text's, it shows the first line that differs.
 * @param {string} text
 * @param {string} current
 */
function preview(text, current) {
  let same = 0;
  while (same < Math.min(text.length, 20_000) && text[same] === current[same]) same++;
  const from =
    same < PREVIEW / 2 ? 0 : text.lastIndexOf("\n", Math.min(same, text.length - 1) - 1) + 1;
  const piece = text.slice(from, from + 4 * PREVIEW).trim();
  return (from > 0 ? "… " : "") + piece.replace(/\s*[\r\n]\s*/g, " ⏎ ").slice(0, PREVIEW);
}

/** @param {EarlierDraft} draft */
function history({ text, keptAt, replacedBy }) {
  const time = new Date(keptAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [keptAt && time, replacedBy && `replaced by ${replacedBy}`];
  return [...facts.filter(Boolean), counted(text.length, "character")].join(" · ");
}
