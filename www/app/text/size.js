// Which view can hold a text, and the loading of the one for long texts.

import { lineStart } from "../state/lines.js";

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

/** Fetches CodeMirror the first time that a text needs it. */
export class LongViewLoader {
  #app;
  /** @type {typeof import("./long-view.js").LongView | null} */
  LongView = null;
  isLoading = false;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {string[]} texts */
  async loadFor(...texts) {
    if (this.LongView || this.isLoading || !texts.some((text) => sizeOf(text) === "long")) return;
    this.isLoading = true;
    // If it can't be fetched, the text box says that it shows only the start.
    const loaded = await import("./long-view.js").catch(() => null);
    // Starting CodeMirror and giving it megabytes are two long tasks, which would freeze the page as one.
    await new Promise((resolve) => setTimeout(resolve));
    this.LongView = loaded?.LongView ?? null;
    this.isLoading = false;
    this.#app.redraw();
  }
}
