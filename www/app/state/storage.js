// Records in `localStorage`. `docs/page.md` has their formats; a change needs a new version.

export const VERSION = 2;
const PREFIX = "workings:";

/** The page's records. One that the browser refuses is held in memory while the page is open. */
export class Records {
  /** @type {Map<string, object>} */
  #unsaved = new Map();
  /** Whether the browser allows this page no storage at all. */
  isBlocked = false;

  /**
   * Returns `fallback`, with each field replaced by the stored one if that has the same type.
   * @template {object} T
   * @param {string} key
   * @param {T} fallback
   * @returns {T}
   */
  load(key, fallback, version = VERSION) {
    return fieldsOf(this.#unsaved.get(key) ?? this.#read(key), fallback, version);
  }

  /**
   * Like `load`, but gives what other windows see, even if this one holds an unsaved record.
   * @template {object} T
   * @param {string} key
   * @param {T} fallback
   */
  loadShared(key, fallback) {
    return fieldsOf(this.#read(key), fallback, VERSION);
  }

  /**
   * Returns whether the record reached storage.
   * @param {string} key
   * @param {object} fields
   */
  save(key, fields, version = VERSION) {
    const record = { version, ...fields };
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(record));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, record);
    }
    return this.isSaved(key);
  }

  /** @param {string} key */
  isSaved(key) {
    return !this.#unsaved.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    this.#use((storage) => storage.removeItem(PREFIX + key));
  }

  /**
   * Takes a record out of storage to make room, and holds it in memory.
   * @param {string} key
   */
  evict(key) {
    const record = this.#read(key);
    if (!record) return;
    this.remove(key);
    this.#unsaved.set(key, record);
  }

  /** @param {string} start How the wanted keys begin. */
  keys(start) {
    const stored = (this.#use(Object.keys) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    const all = new Set([...stored, ...this.#unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }

  /**
   * Notes that a record is this window's work, or no longer is. The note outlasts a reload.
   * @param {string} key
   * @param {boolean} isClaimed
   */
  claim(key, isClaimed) {
    this.#use(() => sessionStorage.setItem(PREFIX + key, isClaimed ? "claimed" : ""));
  }

  /** @param {string} key */
  isClaimed(key) {
    return Boolean(this.#use(() => sessionStorage.getItem(PREFIX + key)));
  }

  /** @param {(key: string) => void} listener */
  onSavedElsewhere(listener) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
    });
  }

  /** @param {string} key */
  #read(key) {
    try {
      return JSON.parse(this.#use((storage) => storage.getItem(PREFIX + key)) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} action
   */
  #use(action) {
    try {
      return action(localStorage);
    } catch {
      this.isBlocked = true;
    }
  }
}

/**
 * @template {object} T
 * @param {any} record
 * @param {T} fallback
 * @param {number} version
 * @returns {T}
 */
function fieldsOf(record, fallback, version) {
  if (record?.version !== version) return fallback;
  const fields = Object.entries(fallback).map(([name, value]) => [
    name,
    record[name]?.constructor === value.constructor ? record[name] : value,
  ]);
  return Object.fromEntries(fields);
}
