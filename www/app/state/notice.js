// The one message under the header.

import { redraw } from "./redraw.js";

const BRIEF_MS = 4000;

/** @type {{ current: { text: string, isWarning: boolean, link?: string } | null }} */
export const notice = { current: null };

/** @param {typeof notice.current} next */
export function showNotice(next) {
  notice.current = next;
  redraw();
}

/**
 * Says that something went well, for a moment.
 * @param {string} text
 */
export function confirm(text) {
  const shown = { text, isWarning: false };
  showNotice(shown);
  setTimeout(() => notice.current === shown && showNotice(null), BRIEF_MS);
}

/**
 * Says what went wrong, until it is dismissed.
 * @param {unknown} problem
 */
export function warn(problem) {
  showNotice({
    text: problem instanceof Error ? problem.message : String(problem),
    isWarning: true,
  });
}
