// Text in and out of the page: files and the clipboard.

import { html } from "lit-html";
import { MAX_INPUT_BYTES } from "../state/link.js";
import { confirm, warn } from "../state/notice.js";
import { field } from "./controls.js";

/**
 * @param {File | undefined} file
 * @param {(text: string) => void} take
 */
function read(file, take) {
  if (!file) return;
  if (file.size > MAX_INPUT_BYTES) return warn(`${file.name} is larger than the limit of 128 MiB.`);
  const reader = new FileReader();
  reader.onload = () => take(String(reader.result));
  reader.onerror = () => warn(`${file.name} could not be read.`);
  reader.readAsText(file);
}

/**
 * @param {string} label
 * @param {(text: string) => void} take
 */
export function openButton(label, take) {
  /** @param {Event} event */
  const onChange = (event) => {
    read(field(event).files?.[0], take);
    // Otherwise the same file, saved anew, could not be opened twice running.
    field(event).value = "";
  };
  const pick = (/** @type {Event} */ event) =>
    /** @type {HTMLElement} */ (field(event).nextElementSibling).click();
  return html`<button @click=${pick}>${label}</button><input type="file" hidden @change=${onChange} />`;
}

/**
 * A listener for both `dragover` and `drop`.
 * @param {(text: string) => void} take
 */
export const dropFiles = (take) => (/** @type {DragEvent} */ event) => {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") read(event.dataTransfer.files[0], take);
};

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    confirm("Copied.");
  } catch {
    warn("The browser refused to copy. Select the text, or save it instead.");
  }
}
