// Records in `localStorage`. `docs/page.md` has their formats; a change needs a new version.

const VERSION = 2;
const PREFIX = "workings:";

/** @param {"localStorage" | "sessionStorage"} name */
function unlessBlocked(name) {
  try {
    window[name].key(0);
    return window[name];
  } catch {
    return null;
  }
}

const shared = unlessBlocked("localStorage");
/** The records that the browser has refused, held while the page is open. @type {Map<string, object>} */
const unsaved = new Map();

/** Whether the browser allows this page no storage at all. */
export const isBlocked = shared === null;

/** @param {string} key */
export const isSaved = (key) => !unsaved.has(key);

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(shared?.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns `fallback`, with each field replaced by the stored one if that has the same type.
 * @template {object} T
 * @param {string} key
 * @param {T} fallback
 * @param {{ version?: number, isShared?: boolean }} [options] A record that `isShared` is the one
 *   that other windows see, even if this one holds an unsaved one.
 * @returns {T}
 */
export function load(key, fallback, { version = VERSION, isShared = false } = {}) {
  const record = isShared || isSaved(key) ? read(key) : unsaved.get(key);
  if (record?.version !== version) return fallback;
  const fields = Object.entries(fallback).map(([name, value]) => [
    name,
    record[name]?.constructor === value.constructor ? record[name] : value,
  ]);
  return Object.fromEntries(fields);
}

/**
 * Returns whether the record reached storage.
 * @param {string} key
 * @param {object} fields
 */
export function save(key, fields, version = VERSION) {
  const record = { version, ...fields };
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(record));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, record);
  }
  return isSaved(key);
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  shared?.removeItem(PREFIX + key);
}

/**
 * Takes a record out of storage to make room, and holds it in memory.
 * @param {string} key
 */
export function evict(key) {
  unsaved.set(key, read(key));
  shared?.removeItem(PREFIX + key);
}

/** @param {string} start How the wanted keys begin. */
export function keys(start) {
  const stored = Object.keys(shared ?? {})
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/**
 * Notes that a record is this window's work, or no longer is. The note outlasts a reload.
 * @param {string} key
 * @param {boolean} isOwn
 */
export function claim(key, isOwn) {
  try {
    sessionStorage.setItem(PREFIX + key, isOwn ? "claimed" : "");
  } catch {
    // Then a reload starts afresh.
  }
}

/** @param {string} key */
export const isClaimed = (key) => Boolean(unlessBlocked("sessionStorage")?.getItem(PREFIX + key));

/** @param {(key: string) => void} listener */
export function onSavedElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
