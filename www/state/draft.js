import { load, save } from "./storage.js";

/** One problem's input, and the earlier ones that it replaced. */
export class Draft {
  #problem;
  input = "";
  /** Whether the user brought or changed the text, so that it can't simply be had again. */
  #isOwn = false;
  /** Newest first. @type {string[]} */
  earlier;

  /**
   * @param {string} problem
   * @param {string} sample
   */
  constructor(problem, sample) {
    this.#problem = problem;
    const { input, own } = load(`draft:${problem}`, { input: sample, own: false });
    [this.input, this.#isOwn, this.earlier] = [input, own, this.#storedEarlier()];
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
    const kept = [...new Set([...setAside, ...this.#storedEarlier()])];
    const wasKept = kept.includes(input);
    [this.input, this.#isOwn] = [input, isOwn || wasKept];
    // Saving the input first frees the room that the old one needs in the list.
    const isSaved = this.#save();
    if (!this.#keep(kept.filter((text) => text !== input))) {
      // With no room for both, storage keeps what could otherwise be lost for good.
      for (const own of setAside) save(`draft:${this.#problem}`, { input: own, own: true });
    } else if (!isSaved) {
      this.#save();
    }
  }

  /** @param {string} text */
  forget(text) {
    this.#keep(this.#storedEarlier().filter((other) => other !== text));
    this.#save();
  }

  #save() {
    return save(`draft:${this.#problem}`, { input: this.input, own: this.#isOwn });
  }

  /** Read afresh each time, since another window may have added to it. */
  #storedEarlier() {
    const { inputs } = load(`earlier:${this.#problem}`, { inputs: /** @type {string[]} */ ([]) });
    return inputs.filter((input) => typeof input === "string");
  }

  /** @param {string[]} inputs */
  #keep(inputs) {
    this.earlier = inputs;
    return save(`earlier:${this.#problem}`, { inputs });
  }
}
