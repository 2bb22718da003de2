// From a verdict to its reason: steps that run one after another, each shown as it arrives.

import { check } from "./check.js";
import { diagnose } from "./diagnose.js";

/** @import { Clue, Inquiry, Step } from "./step.js" */

/** @type {Step[]} */
const STEPS = [
  // In the order in which they run.
  diagnose,
  check,
];

/**
 * Runs the steps until the last has ended or the job's signal aborts.
 * @param {Omit<Inquiry, "clues">} inquiry
 * @param {(clues: Clue[]) => void} onClues Gets all the clues so far, after each step.
 */
export async function explain(inquiry, onClues) {
  /** @type {Clue[]} */
  const clues = [];
  for (const step of STEPS) {
    // The verdict stands even if a step breaks down, and the next step may still find something.
    const found = await step({ ...inquiry, clues }).catch((error) => [
      { message: `A search for the cause could not be finished: ${error?.message}` },
    ]);
    if (inquiry.job.signal.aborted) return;
    clues.push(...found);
    onClues([...clues]);
  }
}
