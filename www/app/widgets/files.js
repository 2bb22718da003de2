// Text in and out of the page, as files.

import { html } from "lit-html";
import { field } from "./field.js";

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => void} onFile
 */
export function openButton(label, onFile) {
  /** @param {Event} event */
  const onChange = (event) => {
    const file = field(event).files?.[0];
    if (file) onFile(file);
    // Otherwise the browser would ignore the same file when it is chosen again.
    field(event).value = "";
  };
  const pick = (/** @type {Event} */ event) =>
    /** @type {HTMLElement} */ (field(event).nextElementSibling).click();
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
