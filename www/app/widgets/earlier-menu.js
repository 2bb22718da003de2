import { html, nothing } from "lit-html";
import * as earlier from "../state/earlier.js";
import * as notices from "../state/notices.js";
import { counted } from "../text/amounts.js";
import { menu, menuItem } from "./menu.js";

const PREVIEW = 60;

/** The notice that offers to undo the last deletion. @type {notices.Notice | undefined} */
let offer;

/**
 * The menu of a text's earlier drafts. It appears once there is one.
 * @param {import("../state/draft.js").Draft} draft
 */
export function earlierMenu(draft) {
  const rows = earlier.of(draft.name).filter(({ text }) => text !== draft.text);
  if (rows.length === 0) return nothing;

  /** @param {earlier.EarlierDraft} row */
  const rowView = (row) => {
    /** @param {MouseEvent} event */
    const forget = ({ detail: clicks }) => {
      // The second click of a double click lands on the next draft.
      if (clicks > 1) return;
      earlier.remove(draft.name, row.text);
      notices.dismiss(offer);
      const action = { label: "Undo", run: () => earlier.add(draft.name, row) };
      offer = { text: "The earlier draft was deleted.", action };
      notices.show(offer);
    };
    const label = html`<code>${preview(row.text, draft.text)}</code> <small>${history(row)}</small>`;
    return html`
      <div class="earlier">
        ${menuItem(label, () => draft.replace(row.text, { by: "an earlier draft", isOwn: true }))}
        <button aria-label="Delete this draft" @click=${forget} @keydown=${ignoreRepeats}>✕</button>
      </div>
    `;
  };
  return menu("Earlier", html`<h3 class="hint">Your earlier drafts</h3>${rows.map(rowView)}`);
}

/** A key that is held would delete one draft after another. @param {KeyboardEvent} event */
const ignoreRepeats = (event) => event.repeat && event.key === "Enter" && event.preventDefault();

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
