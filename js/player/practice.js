// One go through a case's questions: how far the reader may see, and how they have done.

import { readAnswer } from "./typed-answer.js";

/** @typedef {"right" | "hinted" | "missed"} Mark */

export class Practice {
  #onSettled;
  /** The last step that may be shown. */
  frontier;
  /** The wrong answer that has earned the open question's hint. @type {string | null} */
  wrongAnswer = null;
  /** Whether what was last typed could not be read. That costs nothing. */
  isUnread = false;
  /** How each question went, by the number of the step that answers it. @type {Map<number, Mark>} */
  marks = new Map();

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {number} start Questions are asked from this step on.
   * @param {(step: number, isRight: boolean) => void} onSettled
   */
  constructor(playback, start, onSettled) {
    this.#onSettled = onSettled;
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

  /**
   * Whether `playback` has the same steps as the one that is being practised.
   * @param {import("./playback.js").Playback} playback
   */
  fits({ subject, method }) {
    const own = this.playback.subject;
    const isSameCase = subject.input === own.input && subject.caseNumber === own.caseNumber;
    return isSameCase && method.id === this.playback.method.id;
  }

  /** Moves the frontier up to the next question. Returns false if that needs steps yet to come. */
  advance() {
    while (!this.question && this.playback.stepAt(this.frontier + 1)) this.frontier++;
    return this.isOver || this.question !== null;
  }

  /** @param {string} typed */
  answer(typed) {
    if (!this.question) return;
    const given = readAnswer(typed, this.question);
    this.isUnread = given === null;
    // The same answer again is a double press, and doesn't spend the second try.
    if (given === null || given === this.wrongAnswer) return;
    const isFirstTry = this.wrongAnswer === null;
    if (given === this.question.answer) this.#close(isFirstTry ? "right" : "hinted");
    else if (isFirstTry) this.wrongAnswer = given;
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
    [this.wrongAnswer, this.isUnread] = [null, false];
    this.#onSettled(this.frontier, mark === "right");
  }
}
