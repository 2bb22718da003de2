// The page's messages. A warning takes the place of the last warning, and plain news that of the
// last news. One with a button is displaced by none.

import { redraw } from "./redraw.js";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {boolean} [isWarning]
 * @property {{ label: string, run: () => void }} [action] A button, such as Undo.
 * @property {string} [link] Text to copy by hand.
 */

const BRIEF_MS = 4000;

/** Oldest first. @type {Set<Notice>} */
export const all = new Set();

/** @param {Notice} notice */
export function show(notice) {
  for (const it of all) {
    if (!it.action && !notice.action && it.isWarning === notice.isWarning) all.delete(it);
  }
  all.add(notice);
  redraw();
}

/** @param {Notice | undefined} notice */
export function dismiss(notice) {
  if (notice && all.delete(notice)) redraw();
}

/** A warning is about what the user last did, so it goes once they do something else. */
export const dropWarning = () => dismiss([...all].find(({ isWarning }) => isWarning));

/**
 * Says that something went well, for a moment.
 * @param {string} text
 */
export function confirm(text) {
  const notice = { text };
  dropWarning();
  show(notice);
  setTimeout(() => dismiss(notice), BRIEF_MS);
}

/**
 * Says what went wrong, until it is dismissed or the user moves on.
 * @param {unknown} trouble An error, or a sentence.
 */
export function warn(trouble) {
  show({ text: trouble instanceof Error ? trouble.message : String(trouble), isWarning: true });
}
