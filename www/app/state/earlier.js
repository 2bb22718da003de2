// The texts that a draft held before. Each has a record of its own, so that two windows can add to
// the list at once, and so that a large text that doesn't fit costs no other its place.

import * as storage from "./storage.js";

/**
 * @typedef {object} EarlierDraft
 * @property {string} key
 * @property {string} text
 * @property {number} keptAt Milliseconds since 1970, or 0 if that isn't known.
 * @property {string} replacedBy Such as "a link". It is empty if that isn't known.
 */

/** A text longer than this came from a file or a generator, and can probably be had again. */
const LARGE = 100_000;
const BLANK = { text: "", keptAt: 0, replacedBy: "" };

/** A record never changes once it is written, so it is parsed once. @type {Map<string, EarlierDraft>} */
const parsed = new Map();

/** @param {{ key: string }} draft */
const numberOf = ({ key }) => Number.parseInt(key.split(":").at(-1) ?? "", 10) || 0;

/**
 * Newest first.
 * @param {string} prefix
 */
function recordsAt(prefix) {
  const records = storage.keys(prefix).map((key) => {
    const draft = parsed.get(key) ?? { key, ...storage.load(key, BLANK) };
    parsed.set(key, draft);
    return draft;
  });
  return records.sort((a, b) => b.keptAt - a.keptAt || numberOf(b) - numberOf(a));
}

/**
 * Newest first. Two windows may keep the same text at the same moment, and this has it once.
 * @param {string} name The name of the draft that they belong to.
 */
export const of = (name) =>
  recordsAt(`earlier:${name}:`).filter(
    ({ text }, at, all) => text && all.findIndex((it) => it.text === text) === at,
  );

/**
 * Returns whether the text reached storage.
 * @param {string} name
 * @param {Omit<EarlierDraft, "key">} draft
 */
export function add(name, { text, keptAt, replacedBy }) {
  remove(name, text);
  // The number keeps drafts in order when their times are equal, and the rest keeps windows apart.
  const id = `${1 + Math.max(0, ...of(name).map(numberOf))}-${Math.random().toString(36).slice(2, 8)}`;
  return storage.save(`earlier:${name}:${id}`, { text, keptAt, replacedBy });
}

/**
 * Returns whether the text was in the list.
 * @param {string} name
 * @param {string} text
 */
export function remove(name, text) {
  const copies = recordsAt(`earlier:${name}:`).filter((draft) => draft.text === text);
  for (const { key } of copies) {
    storage.remove(key);
    parsed.delete(key);
  }
  return copies.length > 0;
}

/**
 * Moves large earlier drafts from storage to memory, oldest first, until `save` succeeds. If it
 * never does, they are all put back. Returns whether it succeeded.
 * @param {() => boolean} save
 */
export function makeRoom(save) {
  const large = recordsAt("earlier:").filter(
    (it) => it.text.length > LARGE && storage.isSaved(it.key),
  );
  for (const { key } of large.toReversed()) {
    storage.evict(key);
    if (save()) return true;
  }
  for (const { key, ...fields } of large) storage.save(key, fields);
  return false;
}
