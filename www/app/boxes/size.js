// Which view can hold a text.

import { lineStart } from "../text/lines.js";

/** A text area gets slow past these. */
const AREA = { characters: 60_000, lines: 4000 };
/** CodeMirror draws only what is in view, but it still keeps every line as a string. */
const LONG_VIEW = { characters: 20_000_000, lines: 500_000 };

/**
 * @param {string} text
 * @param {typeof AREA} most
 */
const fits = (text, most) =>
  text.length <= most.characters && lineStart(text, most.lines) === text.length;

/** @param {string} text */
export function sizeOf(text) {
  if (fits(text, AREA)) return "ordinary";
  return fits(text, LONG_VIEW) ? "long" : "huge";
}

/**
 * The first lines of a text, for a text area to show in its place. No item is cut in two.
 * @param {string} text
 */
export const opening = (text) => `${text.slice(0, 6000).replace(/(?<=\s)\S+$/, "")}…`;
