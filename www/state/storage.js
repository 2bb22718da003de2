// Records in `localStorage`. `docs/page.md` has their formats; a change needs a new version.

import { redraw } from "./redraw.js";

const VERSION = 1;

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
    return JSON.parse(localStorage.getItem(`workings:${key}`) ?? "null");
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
  const [record, wasSaving] = [{ version: VERSION, ...fields }, isSaving()];
  try {
    localStorage.setItem(`workings:${key}`, JSON.stringify(record));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, record);
  }
  if (wasSaving !== isSaving()) redraw();
  return !unsaved.has(key);
}
