// Records in `localStorage`. `docs/page.md` has their formats; a change needs a new version.

import { redraw } from "./redraw.js";

const VERSION = 1;
const PREFIX = "workings:";

/** Records that storage refused. They last as long as the page does. @type {Map<string, object>} */
const unsaved = new Map();
let isReadable = true;

export const isSaving = () => isReadable && unsaved.size === 0;

/**
 * Returns `fallback`, with each field replaced by the stored one if that has the same type.
 * @template {object} T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  const stored = Object(unsaved.get(key) ?? read(key));
  if (stored.version !== VERSION) return fallback;
  const fields = Object.entries(fallback).map(([name, value]) => [
    name,
    stored[name]?.constructor === value.constructor ? stored[name] : value,
  ]);
  return Object.fromEntries(fields);
}

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch (error) {
    if (!(error instanceof SyntaxError)) isReadable = false;
    return null;
  }
}

/**
 * Returns whether the record reached storage.
 * @param {string} key
 * @param {object} fields
 */
export function save(key, fields) {
  const wasSaving = isSaving();
  if (write(key, fields)) unsaved.delete(key);
  else unsaved.set(key, { version: VERSION, ...fields });
  if (wasSaving !== isSaving()) redraw();
  return !unsaved.has(key);
}

/**
 * Like `save`, but with no word to the user and nothing held in memory if it fails.
 * @param {string} key
 * @param {object} fields
 */
export function write(key, fields) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, ...fields }));
    return true;
  } catch {
    return false;
  }
}

/** @param {(key: string) => void} listener */
export function onSavedElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
