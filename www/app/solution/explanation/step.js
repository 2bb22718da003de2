// What a step of a failure's explanation is given, and what it gives.

/**
 * @typedef {object} Inquiry
 * @property {import("../jobs/job.js").Job} job Its signal aborts on Stop, an edit or another press,
 *   and its `onStatus` shows the step's progress.
 * @property {import("workings").Failure} failure On the smallest input that is known to fail.
 * @property {import("../../../runners/language.js").Language} language
 * @property {string} source
 * @property {Clue[]} clues What the steps before this one have found.
 * @property {(clues: Clue[]) => void} showEarly For what a step has found while it looks for more.
 */

/**
 * One thing that a step has found out, or has ruled out.
 * @typedef {object} Clue
 * @property {string} message Whole sentences.
 * @property {boolean} [isDiagnosis] A diagnosis stands above the verdict, and other clues below it.
 * @property {number} [line] It is marked in the editor, and gets Go to line.
 * @property {boolean} [isSecond] Its line ran after the wrong value was printed, so it is no cause.
 * @property {unknown} [detail] A template to show under the message, such as a fold with evidence.
 */

/** @typedef {(inquiry: Inquiry) => Promise<Clue[]>} Step */

export {};
