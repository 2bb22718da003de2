// Text in and out of the page, as files.

import { html } from "lit-html";
import { MAX_INPUT_BYTES } from "../state/link.js";
import * as notices from "../state/notices.js";
import { redraw } from "../state/redraw.js";

/** @import { Draft } from "../state/draft.js" */

/** The files that are still on their way. @type {Map<Draft, FileReader>} */
export const readers = new Map();

/**
 * @param {File} file
 * @param {Draft} draft
 */
export function openFile(file, draft) {
  if (file.size > MAX_INPUT_BYTES) {
    return notices.warn(`${file.name} is larger than the limit of 128 MiB.`);
  }
  // A slow file must not arrive on top of one that was opened after it.
  readers.get(draft)?.abort();
  // Unlike `file.text()`, a FileReader honours the byte order mark of UTF-16.
  const reader = new FileReader();
  reader.onload = () => draft.replace(String(reader.result), { by: file.name, isOwn: true });
  reader.onerror = () => notices.warn(`${file.name} could not be read.`);
  reader.onloadend = () => {
    if (readers.get(draft) === reader) readers.delete(draft);
    redraw();
  };
  readers.set(draft, reader);
  reader.readAsText(file);
  redraw();
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => void} onFile
 */
export function openButton(label, onFile) {
  /** @param {{ target: HTMLInputElement }} event */
  const onChange = ({ target }) => {
    const file = target.files?.[0];
    if (file) onFile(file);
    // Otherwise the browser would ignore the same file when it is chosen again.
    target.value = "";
  };
  const pick = (/** @type {{ target: Element }} */ { target }) =>
    /** @type {HTMLElement} */ (target.nextElementSibling).click();
  return html`<button class="quiet" @click=${pick}>${label}</button><input type="file" hidden @change=${onChange} />`;
}

/**
 * Takes every file that is dropped on the page, before an editor can splice it into its text.
 * @param {(file: File, target: Element | null) => void} onFile
 */
export function takeDroppedFiles(onFile) {
  /** @param {DragEvent} event */
  const listener = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    const target = event.target instanceof Element ? event.target : null;
    if (event.type === "drop" && file) onFile(file, target);
  };
  addEventListener("dragover", listener, { capture: true });
  addEventListener("drop", listener, { capture: true });
}

/**
 * @param {string} name
 * @param {string | Blob} contents
 */
export function saveFile(name, contents) {
  const type = typeof contents === "string" ? "text/plain" : contents.type;
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
