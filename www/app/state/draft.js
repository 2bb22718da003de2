import { load, save, write } from "./storage.js";

/** Past this, a text came from a file or a generator sooner than from the keyboard. */
const LARGE = 100_000;

/** One problem's input, and the earlier ones that it replaced. */
export class Draft {
  #problem;
  input = "";
  /** Whether the user brought or changed the text, so that it can't simply be had again. */
  #isOwn = false;
  /** What this window last put in storage. Anything else there is another window's. */
  #lastSaved = "";
  /** Newest first. @type {string[]} */
  earlier;

  /**
   * @param {string} problem
   * @param {string} sample
   */
  constructor(problem, sample) {
    this.#problem = problem;
    const { input, own } = load(`draft:${problem}`, { input: sample, own: false });
    [this.input, this.#lastSaved, this.#isOwn] = [input, input, own];
    this.earlier = this.#storedEarlier();
  }

  /** @param {string} input */
  edit(input) {
    [this.input, this.#isOwn] = [input, true];
    this.#save();
  }

  /**
   * Sets the user's own text aside, and takes `input` in its place.
   * @param {string} input
   * @param {boolean} isOwn
   */
  replace(input, isOwn) {
    const setAside = this.#isOwn && this.input.trim() ? [this.input] : [];
    const wasKept = [...setAside, ...this.#storedEarlier()].includes(input);
    [this.input, this.#isOwn] = [input, isOwn || wasKept];
    // Saving the input first frees the room that the old one needs in the list.
    const isSaved = this.#save();
    if (!this.#keep([...setAside, ...this.#storedEarlier()].filter((text) => text !== input))) {
      // With no room for both, storage keeps what could otherwise be lost for good.
      for (const own of setAside) this.#save(own, true);
    } else if (!isSaved) {
      this.#save();
    }
  }

  /** @param {string} text */
  forget(text) {
    this.#keep(this.#storedEarlier().filter((other) => other !== text));
    this.#save();
  }

  #save(input = this.input, own = this.#isOwn) {
    const key = `draft:${this.#problem}`;
    const stored = load(key, { input: "", own: false });
    const isAnothers = stored.own && stored.input !== this.#lastSaved && stored.input !== input;
    if (isAnothers && stored.input.trim()) this.#keep([stored.input, ...this.#storedEarlier()]);
    this.#lastSaved = input;
    return save(key, { input, own });
  }

  /** Read afresh each time, since another window may have added to it. */
  #storedEarlier() {
    const { inputs } = load(`earlier:${this.#problem}`, { inputs: /** @type {string[]} */ ([]) });
    return inputs.filter((input) => typeof input === "string");
  }

  /** @param {string[]} texts */
  #keep(texts) {
    const key = `earlier:${this.#problem}`;
    let inputs = [...new Set(texts)];
    this.earlier = inputs;
    if (save(key, { inputs })) return true;
    // A large text that doesn't fit must not take the small ones with it.
    for (const large of inputs.filter((text) => text.length > LARGE)) {
      inputs = inputs.filter((text) => text !== large);
      if (write(key, { inputs })) break;
    }
    return false;
  }
}
