import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import * as earlier from "../state/earlier.js";
import { redraw } from "../state/redraw.js";
import { counted } from "../text/amounts.js";
import { closeMenu, menu } from "./menu.js";

/** @import { Draft } from "../state/draft.js" */

const PREVIEW = 60;

/**
 * The open menu's rows as they stood at the first deletion. Until it closes they stay put, so a
 * second click can't land on another draft, and each deletion can be undone.
 * @type {Map<Draft, earlier.EarlierDraft[]>}
 */
const heldRows = new Map();

/**
 * The menu of a text's earlier drafts. It appears once there is one.
 * @param {Draft} draft
 */
export function earlierMenu(draft) {
  const kept = earlier.of(draft.name);
  const rows = heldRows.get(draft) ?? kept.filter(({ text }) => text !== draft.text);
  if (rows.length === 0) return nothing;

  /** @param {earlier.EarlierDraft} row */
  const rowView = (row) => {
    const isDeleted = !kept.some(({ text }) => text === row.text);
    /** @param {Event} event */
    const choose = (event) => {
      closeMenu(event);
      draft.replace(row.text, { by: "an earlier draft", isOwn: true });
    };
    const start = preview(row.text, draft.text);
    const undo = () => {
      earlier.add(draft.name, row);
      redraw();
    };
    const forget = () => {
      heldRows.set(draft, rows);
      earlier.remove(draft.name, row.text);
      redraw();
    };
    return html`
      <div class="earlier">
        <button @click=${isDeleted ? undo : choose}>
          <code>${isDeleted ? html`<del>${start}</del>` : start}</code>
          <small>${isDeleted ? html`Deleted. <u>Undo</u>` : history(row)}</small>
        </button>
        <button aria-label="Delete this draft" aria-disabled=${isDeleted} @click=${forget}>✕</button>
      </div>
    `;
  };
  const onClose = () => {
    heldRows.clear();
    redraw();
  };
  const list = html`<h3 class="hint">Your earlier drafts</h3>${repeat(rows, ({ key }) => key, rowView)}`;
  return menu("Earlier", list, onClose);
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

/** @param {earlier.EarlierDraft} draft */
function history({ text, keptAt, replacedBy }) {
  const time = new Date(keptAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [keptAt && time, replacedBy && `replaced by ${replacedBy}`];
  return [...facts.filter(Boolean), counted(text.length, "character")].join(" · ");
}
