/** @import { OnProgress, RuntimeFiles } from "./language.js" */

/** A runtime's files. They are fetched once and kept, so restarting a worker downloads nothing. */
export class Download {
  #title;
  #listing;
  #loadedBytes = 0;
  /** @type {Set<OnProgress>} */
  #watchers = new Set();
  /** @type {Promise<RuntimeFiles> | undefined} */
  #files;
  /** After a failure, the browser's cache may hold the bad reply. @type {RequestCache} */
  #cache = "default";

  /**
   * @param {string} title
   * @param {RuntimeListing | undefined} listing
   */
  constructor(title, listing) {
    this.#title = title;
    this.#listing = listing;
    this.totalBytes = listing?.files.reduce((sum, file) => sum + file.bytes, 0) ?? 0;
  }

  /** @param {OnProgress} [onProgress] */
  async files(onProgress = () => {}) {
    this.#files ??= this.#fetchAll().catch((error) => {
      this.#files = undefined;
      this.#loadedBytes = 0;
      throw error;
    });
    this.#watchers.add(onProgress);
    onProgress(this.#loadedBytes, this.totalBytes);
    return this.#files.finally(() => this.#watchers.delete(onProgress));
  }

  async #fetchAll() {
    if (!this.#listing) throw new Error(`This site was built without ${this.#title}.`);
    /** @type {RuntimeFiles} */
    const files = {};
    for (const { name, servedAs, bytes } of this.#listing.files) {
      try {
        files[name] = await this.#fetch(this.#listing.folder + servedAs, bytes);
      } catch (cause) {
        this.#cache = "reload";
        const detail = `${name}: ${/** @type {Error} */ (cause).message}`;
        const advice = "Check your connection and try again.";
        throw new Error(`Could not download ${this.#title} (${detail}). ${advice}`, { cause });
      }
    }
    return files;
  }

  /**
   * @param {string} url
   * @param {number} expectedBytes
   */
  async #fetch(url, expectedBytes) {
    const response = await fetch(url, { cache: this.#cache });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      this.#loadedBytes += read.value.length;
      for (const watcher of this.#watchers) watcher(this.#loadedBytes, this.totalBytes);
    }
    const file = new Blob(chunks);
    // Some hosts answer for a missing file with the front page and a success status.
    if (file.size !== expectedBytes) throw new Error(`${file.size} of ${expectedBytes} bytes`);
    return file;
  }
}
