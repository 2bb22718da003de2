// The optional part of a language: a run recorded line by line, for the stepper to play.

/** How many steps a recording keeps. Of a longer run it keeps those that lead to its `opening`. */
export const MOST_STEPS = 100_000;

/**
 * Gives a `Diagnostic` for a run that can't be recorded.
 * @typedef {(input: string, options: RecordOptions) => Promise<Recording | Diagnostic>} Recorder
 * @typedef {import("./language.js").Diagnostic} Diagnostic
 */

/**
 * @typedef {object} RecordOptions
 * @property {(output: string) => Promise<number | undefined>} findWrong Where the first wrong value
 *   starts in the output of a run that finished, if one is wrong.
 * @property {AbortSignal} signal
 */

/**
 * A step is a line that has just run, with the state that it left. Steps count from 0.
 * @typedef {object} Recording
 * @property {number[]} lines The line of each step.
 * @property {number[]} innermost The call that each step is in, as a place in `calls`.
 * @property {Call[]} calls
 * @property {Value[]} values Each one is listed once, so equal values have the same place.
 * @property {string} output
 * @property {History} read How many characters of the input have been read.
 * @property {History} printed How many characters of the output have been printed.
 * @property {Opening} opening
 * @property {number} skipped How many steps ran before the first that was kept.
 * @property {boolean} goesOn Whether more steps ran after the last that was kept.
 */

/**
 * The step that matters most.
 * @typedef {object} Opening
 * @property {number} step
 * @property {"start" | "printed" | "ended" | "raised" | "running"} reason Nothing is known to be
 *   wrong; it printed the first wrong value; the output stops short; it raised; it didn't end.
 * @property {string} [message] What it raised.
 */

/**
 * @typedef {object} Call
 * @property {string} name Empty for the top level.
 * @property {number | null} caller A place in `calls`.
 * @property {number | null} callerLine
 * @property {Variable[]} variables
 */

/** @typedef {{ steps: number[], values: number[] }} History A number, and the steps that changed it. */

/** @typedef {History & { name: string }} Variable Its values are places in `values`, or -1 for none. */

/**
 * A text to show as it is, or a collection. Of a long one, `items` has only the first.
 * @typedef {string | { type: string, length: number, items: number[], keys: string[] | null }} Value
 */
