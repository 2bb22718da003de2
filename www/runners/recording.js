// The optional part of a language: a run recorded line by line, for the stepper to play.

/** How many steps a recording keeps. Of a longer run it keeps those that lead to its `opening`. */
export const MOST_STEPS = 100_000;

/** The name of the variable that a call has at a step where it returns or yields. */
export const RETURNED = "return value";

/**
 * Gives a `Diagnostic` for a run that can't be recorded.
 * @typedef {(input: string, options: RecordOptions) => Promise<Recording | Diagnostic>} Recorder
 * @typedef {import("./language.js").Diagnostic} Diagnostic
 */

/**
 * @typedef {object} RecordOptions
 * @property {(output: string) => Promise<number | undefined>} findWrong Where the first wrong value
 *   starts in the output of a run that finished, if one is wrong.
 * @property {number} outputLimit In bytes.
 * @property {AbortSignal} signal
 */

/**
 * A step is a line that has just run, with the state that it left. Steps count from 0.
 * @typedef {object} Recording
 * @property {number[]} lines The line of each step.
 * @property {number[]} innermost The call that each step is in, as a place in `calls`.
 * @property {Call[]} calls
 * @property {Variable[][]} scopes
 * @property {Value[]} values Each text is listed once, and so is each collection.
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
 * @property {"start" | "printed" | "wrote" | "ended" | "raised" | "thread" | "running"} reason
 *   Nothing is known to be wrong; it printed the first wrong value; it was the last to write before
 *   that came out; the output stops short; it raised, in the program or in a thread; it didn't end.
 * @property {string} [message] What it raised.
 */

/**
 * @typedef {object} Call
 * @property {string} name Empty for the top level.
 * @property {number | null} caller A place in `calls`.
 * @property {number | null} callerLine
 * @property {number} scope A place in `scopes`. A generator's calls share one.
 */

/**
 * A value, and the steps that set it.
 * @template [T=number]
 * @typedef {{ steps: number[], values: T[] }} History
 */

/**
 * Its values are places in `values`, or -1 for none. With an `origin`, it had its first value when
 * the call began, and that value's step is the caller's.
 * @typedef {History & { name: string, origin?: "argument" | "earlier" }} Variable
 */

/** @typedef {string | Collection} Value A text is shown as it is. */

/**
 * One object, which many variables may hold. Its contents are null while there is too much in view
 * for it to be followed. One that `isFixed`, such as a tuple, gets its items when it is made.
 * @typedef {History<Contents | null>
 *   & { type: string, kind: "sequence" | "set" | "mapping" | "fields", isFixed: boolean }} Collection
 */

/**
 * @typedef {object} Contents
 * @property {number} length
 * @property {number[]} items Places in `values`. A long collection has only its first.
 * @property {string[] | null} keys A sequence has none.
 * @property {(number | string)[]} assigned The indices or keys that the step stored into.
 */
