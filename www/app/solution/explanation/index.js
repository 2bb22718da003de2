// From a verdict to its reason: steps that run one after another, each shown as it arrives.

import { check } from "./check.js";
import { diagnose } from "./diagnose.js";
import { mend } from "./mend.js";

/** @import { Clue, Inquiry, Step } from "./step.js" */

/** In the order in which they run. @type {Step[]} */
const STEPS = [diagnose, check, mend];

/**
 * Runs the steps until the last has ended or the job's signal aborts.
 * @param {Omit<Inquiry, "clues" | "showEarly">} inquiry
 * @param {(clues: Clue[]) => void} onClues Gets all the clues so far, after each step.
 */
export async function explain(inquiry, onClues) {
  /** @type {Clue[]} */
  const clues = [];
  /** @param {Clue[]} found */
  const showEarly = (found) => onClues([...clues, ...found]);
  for (const step of STEPS) {
    // The verdict stands even if a step breaks down, and the next step may still find something.
    const found = await step({ ...inquiry, clues, showEarly }).catch((error) => [
      { message: `A search for the cause could not be finished: ${error?.message}` },
    ]);
    if (inquiry.job.signal.aborted) return;
    clues.push(...found);
    onClues([...clues]);
  }
}
