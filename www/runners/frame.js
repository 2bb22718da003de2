/** Where the languages' workers live. */
export class Frame {
  /** @param {string} url */
  spawn(url) {
    return new Worker(url, { type: "module" });
  }
}
