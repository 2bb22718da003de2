/** @import { Notices } from "../state/notices.js" */

/**
 * Returns whether the browser took the text. Safari allows a write only during the press itself,
 * so text that is still being made is handed over as a promise.
 * @param {string | Promise<string>} text
 */
async function writeToClipboard(text) {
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
 * @param {Notices} notices
 * @param {string} text
 */
export async function copy(notices, text) {
  if (await writeToClipboard(text)) notices.confirm("Copied.");
  else notices.warn("The browser refused to copy. Select the text, or save it instead.");
}

/**
 * Copies a text that is still being made, and returns it. If the browser refuses, shows it to be
 * copied by hand, and returns null.
 * @param {Notices} notices
 * @param {Promise<string>} making
 * @param {string} noun What the text is.
 */
export async function copyOrShow(notices, making, noun) {
  const [text, isCopied] = await Promise.all([making, writeToClipboard(making)]);
  if (isCopied) return text;
  const refusal = `The browser refused to copy. Here is the ${noun}:`;
  notices.show({ text: refusal, isWarning: true, link: text });
  return null;
}
