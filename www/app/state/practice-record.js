import * as storage from "./storage.js";

/** @import { PracticeProgress } from "workings/player" */

/** @type {PracticeProgress} */
const NONE = { input: "", caseNumber: 1, method: "", frontier: 1, marks: [], wrongAnswer: "" };

/** How far the practice of one problem has come, as one saved record. */
export class PracticeRecord {
  #key;
  #input;

  /**
   * @param {string} problem
   * @param {import("./draft.js").Draft} input
   */
  constructor(problem, input) {
    this.#key = `practice:${problem}`;
    this.#input = input;
    const stored = storage.load(this.#key, NONE);
    /** What the player is given. It starts afresh if this is of other steps. */
    this.progress = stored.marks.every(Array.isArray) ? stored : NONE;
  }

  /**
   * After a reload of the window that was practising, gives the place to go on from, and shows its
   * input even if another window has stored a different one since.
   */
  resume() {
    const { input, caseNumber, method, frontier } = this.progress;
    if (!input || !storage.isClaimed(this.#key)) return null;
    this.#input.hold(input);
    return { caseNumber, method, step: frontier, practice: true };
  }

  /** @param {{ caseNumber: number, method: string }} place */
  endUnlessAt({ caseNumber, method }) {
    const own = this.progress;
    if (own.input && (own.caseNumber !== caseNumber || own.method !== method)) this.keep(undefined);
  }

  /**
   * Saves the player's progress or, given none, ends the practice. A record that another window
   * made stays in storage for that window.
   * @param {PracticeProgress | undefined} progress
   */
  keep(progress) {
    if (progress) storage.save(this.#key, progress);
    else if (storage.isClaimed(this.#key)) storage.remove(this.#key);
    storage.claim(this.#key, Boolean(progress));
    this.#input.hold(progress?.input);
    // A new object each time, so that the player notices.
    this.progress = progress ?? { ...NONE };
  }
}
