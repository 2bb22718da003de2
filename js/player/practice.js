// One go through a case's questions: how far the reader may see, and how they have done.

import { isSameAnswer } from "./typed-answer.js";

/** @typedef {"right" | "hinted" | "missed"} Mark */

export class Practice {
  /** The last step that may be shown. */
  frontier;
  /** The wrong answer that has earned the open question's hint. @type {string | null} */
  wrongAnswer = null;
  /** How each question went, by the number of the step that answers it. @type {Map<number, Mark>} */
  marks = new Map();

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {number} start Questions are asked from this step on.
   */
  constructor(playback, start) {
    this.playback = playback;
    this.frontier = start;
  }

  /** The first question that has no mark, once its step has arrived. */
  get question() {
    return this.playback.stepAt(this.frontier + 1)?.question ?? null;
  }

  get isOver() {
    return this.frontier === this.playback.total;
  }

  /** Moves the frontier up to the next question. Returns false if that needs steps yet to come. */
  advance() {
    while (!this.question && this.playback.stepAt(this.frontier + 1)) this.frontier++;
    return this.isOver || this.question !== null;
  }

  /** @param {string} typed */
  answer(typed) {
    if (!this.question) return;
    const isFirstTry = this.wrongAnswer === null;
    if (isSameAnswer(typed, this.question.answer)) this.#close(isFirstTry ? "right" : "hinted");
    else if (isFirstTry) this.wrongAnswer = typed;
    else this.#close("missed");
  }

  giveUp() {
    if (this.question) this.#close("missed");
  }

  /** @param {Mark} mark */
  count(mark) {
    return [...this.marks.values()].filter((it) => it === mark).length;
  }

  /** @param {Mark} mark */
  #close(mark) {
    this.marks.set(++this.frontier, mark);
    this.wrongAnswer = null;
  }
}
