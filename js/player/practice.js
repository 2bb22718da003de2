// One go through a case's questions: how far the reader may see, and how they have done.

import { clamp } from "./controls.js";
import { readAnswer } from "./typed-answer.js";

/** @import { Playback } from "./playback.js" */
/** @import { PracticeProgress } from "./types.js" */
/** @typedef {PracticeProgress["marks"][number][1]} Mark */

/**
 * Whether `progress` was made on the steps of `playback`.
 * @param {PracticeProgress | undefined} progress
 * @param {Playback} playback
 */
const isOf = (progress, { subject, method }) =>
  progress?.input === subject.input &&
  progress.caseNumber === subject.caseNumber &&
  progress.method === method.id;

export class Practice {
  #onAnswer;
  /** The last step that may be shown. */
  frontier;
  /** The wrong answer that has earned the open question's hint. */
  wrongAnswer;
  /** Whether what was last typed could not be read. That costs nothing. */
  isUnread = false;
  /** How each question went, by the number of the step that answers it. @type {Map<number, Mark>} */
  marks;

  /**
   * @param {Playback} playback
   * @param {PracticeProgress | undefined} earlier It is taken up if it is of the same steps.
   * @param {number} start Otherwise, questions are asked from this step on.
   * @param {(mark?: Mark) => void} onAnswer Gets a mark if the answer settles its question.
   */
  constructor(playback, earlier, start, onAnswer) {
    const progress = isOf(earlier, playback) ? earlier : undefined;
    this.#onAnswer = onAnswer;
    this.playback = playback;
    this.frontier = clamp(progress?.frontier ?? start, playback.total);
    this.wrongAnswer = progress?.wrongAnswer ?? "";
    this.marks = new Map(progress?.marks);
  }

  /** @returns {PracticeProgress} */
  get progress() {
    const { playback, frontier, wrongAnswer } = this;
    const { input, caseNumber } = playback.subject;
    const method = playback.method.id;
    return { input, caseNumber, method, frontier, marks: [...this.marks], wrongAnswer };
  }

  /** The first question that has no mark, once its step has arrived. */
  get question() {
    const { playback, frontier } = this;
    return (playback.scene.canPractise && playback.stepAt(frontier + 1)?.question) || null;
  }

  get isFresh() {
    return this.marks.size === 0 && !this.wrongAnswer;
  }

  get isOver() {
    return this.frontier === this.playback.total;
  }

  /** Moves the frontier up to the next question. Returns false if that needs steps yet to come. */
  advance() {
    if (!this.playback.scene.canPractise) return true;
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
    const isFirstTry = this.wrongAnswer === "";
    if (given === this.question.answer) this.#close(isFirstTry ? "right" : "hinted");
    else if (!isFirstTry) this.#close("missed");
    else {
      this.wrongAnswer = given;
      this.#onAnswer();
    }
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
    [this.wrongAnswer, this.isUnread] = ["", false];
    this.#onAnswer(mark);
  }
}
