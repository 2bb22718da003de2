// The languages that the page can run, their starters, and how far each has got with loading.

import { createLanguages } from "../../runners/index.js";
import * as notices from "../state/notices.js";
import { redraw } from "../state/redraw.js";
import { megabytes } from "../text/amounts.js";

/** @import { Language, OnProgress } from "../../runners/language.js" */

/** @type {Record<string, string>} */
const STARTERS = import.meta.glob("../../../src/problems/*/starters/starter.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const languages = createLanguages();
/** @type {Map<Language, { text: string, fraction?: number }>} */
export const loading = new Map();
/** @type {Set<Language>} */
export const loaded = new Set();

/** @param {string} id */
export const languageWithId = (id) => languages.find((it) => it.available && it.id === id);

/** @param {File} file Its name's extension tells the language. */
export function languageOfFile({ name }) {
  const extension = name.toLowerCase().split(".").at(-1);
  return languages.find((it) => it.available && it.extension === extension);
}

/**
 * @param {string} problem One with no starter gets a comment.
 * @param {Language} language
 */
export const starterFor = (problem, { id, extension }) =>
  STARTERS[`../../../src/problems/${problem}/starters/starter.${extension}`] ??
  `${id === "python" ? "#" : "//"} Your turn: read the cases, and print their answers.\n`;

/** @param {Language} language */
export async function preload(language) {
  /** @type {OnProgress} */
  const onProgress = (bytes, total) => {
    const text = `Loading ${language.name}: ${megabytes(bytes)} of ${megabytes(total)}`;
    const starting = { text: `Starting ${language.name}…` };
    loading.set(language, bytes < total ? { text, fraction: bytes / total } : starting);
    redraw();
  };
  await language.load(onProgress).then(() => loaded.add(language), notices.warn);
  if (loading.delete(language)) redraw();
}
