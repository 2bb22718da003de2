// The texts that a draft held before. Each has a record of its own, so that two windows can add to
// the list at once, and so that a large text that doesn't fit costs no other its place.

/** @import { Records } from "./storage.js" */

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

export class EarlierDrafts {
  #storage;
  #prefix;
  /** Newest first. @type {EarlierDraft[]} */
  all = [];

  /**
   * @param {Records} storage
   * @param {string} name The name of the draft that they belong to.
   */
  constructor(storage, name) {
    this.#storage = storage;
    this.#prefix = `earlier:${name}:`;
    this.#read();
  }

  /** Two windows may keep the same text at the same moment. This list has it once. */
  get distinct() {
    return this.all.filter(({ text }, at) => this.all.findIndex((it) => it.text === text) === at);
  }

  /**
   * Returns whether the text reached storage.
   * @param {Omit<EarlierDraft, "key">} draft
   */
  add({ text, keptAt, replacedBy }) {
    this.remove(text);
    // The number keeps drafts in order when their times are equal, and the rest keeps windows apart.
    const number = 1 + Math.max(0, ...this.all.map(({ key }) => this.#numberOf(key)));
    const key = `${this.#prefix}${number}-${Math.random().toString(36).slice(2, 8)}`;
    const isSaved = this.#storage.save(key, { text, keptAt, replacedBy });
    this.#read();
    return isSaved;
  }

  /**
   * Returns whether the text was in the list.
   * @param {string} text
   */
  remove(text) {
    this.#read();
    const copies = this.all.filter((draft) => draft.text === text);
    for (const { key } of copies) this.#storage.remove(key);
    this.#read();
    return copies.length > 0;
  }

  /** @param {string} key A record that another window has changed. */
  noticeChange(key) {
    if (key.startsWith(this.#prefix)) this.#read();
  }

  #read() {
    // A record never changes once it is written, so only new ones need parsing.
    const known = new Map(this.all.map((draft) => [draft.key, draft]));
    this.all = this.#storage
      .keys(this.#prefix)
      .map((key) => known.get(key) ?? { key, ...this.#storage.load(key, BLANK) })
      .filter(({ text }) => text)
      .sort((a, b) => b.keptAt - a.keptAt || this.#numberOf(b.key) - this.#numberOf(a.key));
  }

  /** @param {string} key */
  #numberOf(key) {
    return Number.parseInt(key.slice(this.#prefix.length), 10) || 0;
  }
}

/**
 * Moves large earlier drafts from storage to memory, oldest first, until `save` succeeds. If it
 * never does, they are all put back. Returns whether it succeeded.
 * @param {Records} storage
 * @param {() => boolean} save
 */
export function makeRoom(storage, save) {
  const large = storage
    .keys("earlier:")
    .filter((key) => storage.isSaved(key))
    .map((key) => ({ key, fields: storage.load(key, BLANK) }))
    .filter(({ fields }) => fields.text.length > LARGE)
    .sort((a, b) => a.fields.keptAt - b.fields.keptAt);
  for (const { key } of large) {
    storage.evict(key);
    if (save()) return true;
  }
  for (const { key, fields } of large) storage.save(key, fields);
  return false;
}
