// Text in and out of the page: files and the clipboard.

import { html } from "lit-html";
import { field } from "./controls.js";

/** @import { App } from "../app.js" */
/** @import { Draft } from "../state/draft.js" */

/**
 * A button that opens a file as the text of `draft`.
 * @param {App} app
 * @param {string} label
 * @param {Draft} draft
 */
export function openButton(app, label, draft) {
  /** @param {Event} event */
  const onChange = (event) => {
    app.files.open(field(event).files?.[0], draft);
    // Otherwise the same file, saved anew, could not be opened twice running.
    field(event).value = "";
  };
  const pick = (/** @type {Event} */ event) =>
    /** @type {HTMLElement} */ (field(event).nextElementSibling).click();
  return html`<button @click=${pick}>${label}</button><input type="file" hidden @change=${onChange} />`;
}

/**
 * A listener for both `dragover` and `drop`, which opens a dropped file as the text of `draft`.
 * @param {App} app
 * @param {Draft} draft
 */
export const dropFiles = (app, draft) => (/** @type {DragEvent} */ event) => {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") app.files.open(event.dataTransfer.files[0], draft);
};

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

/**
 * Returns whether the browser took the text. Safari allows a write only during the press itself,
 * so text that is still being made is handed over as a promise.
 * @param {string | Promise<string>} text
 */
export async function writeToClipboard(text) {
  const type = "text/plain";
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else {
      const blob = text.then((ready) => new Blob([ready], { type }));
      // A text that fails to arrive is the caller's to report.
      blob.catch(() => {});
      await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {App} app
 * @param {string | Promise<string>} text
 */
export async function copy({ notices }, text) {
  try {
    const [, isCopied] = await Promise.all([text, writeToClipboard(text)]);
    if (isCopied) notices.confirm("Copied.");
    else notices.warn("The browser refused to copy. Select the text, or save it instead.");
  } catch (error) {
    notices.warn(error);
  }
}
