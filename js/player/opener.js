// Keeps a playback open for whatever the player's settings ask for.

import { Playback } from "./playback.js";

/** @import { Subject } from "./playback.js" */

export class Opener {
  #onChange;
  #onOpen;
  /** What was last asked for. @type {Subject | null} */
  #subject = null;
  /** Undefined until the subject is open, and null if it has no steps. @type {Playback | null | undefined} */
  playback;
  /** Why the subject could not be opened. @type {Error | null} */
  error = null;

  /**
   * @param {(playback: Playback | null) => void} onOpen Called with the outcome of `open`.
   * @param {() => void} onChange Called when anything has arrived.
   */
  constructor(onOpen, onChange) {
    this.#onOpen = onOpen;
    this.#onChange = onChange;
  }

  /**
   * The fields in which `subject` differs from what was last asked for.
   * @param {Subject} subject
   */
  changesIn(subject) {
    return Object.keys(subject).filter(
      (key) => Object(subject)[key] !== Object(this.#subject)[key],
    );
  }

  /**
   * @param {Subject} subject
   * @param {number} step The step that is wanted first.
   */
  async open(subject, step) {
    this.playback?.close();
    [this.#subject, this.playback, this.error] = [subject, undefined, null];
    const [outcome] = await Promise.allSettled([Playback.open(subject, step, this.#onChange)]);
    if (subject !== this.#subject) return;
    if (outcome.status === "rejected") this.error = outcome.reason;
    this.playback = outcome.status === "fulfilled" ? outcome.value : null;
    // An input with too few cases opens on its last.
    this.#subject = this.playback?.subject ?? subject;
    this.#onOpen(this.playback);
    this.#onChange();
  }

  /** @param {number} step */
  tryAgain(step) {
    if (this.playback) this.playback.tryAgain();
    else if (this.#subject) this.open(this.#subject, step);
    this.#onChange();
  }
}
