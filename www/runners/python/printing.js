// Works out which step printed each part of a recorded run's output. The step that flushed it may
// be much later, so the texts that were handed to a `write` are laid along the output.

/** @import { History } from "../recording.js" */
/** @typedef {[step: number, sink: number, text: string]} Write A sink is what was written to. */

/**
 * How far into the output the writes had got at each step. A text may pass through several sinks on
 * its way out, and the first one counts.
 * @param {string} output
 * @param {Write[]} writes
 * @param {History} flushed How much had really come out.
 * @returns {History}
 */
export function writtenHistory(output, writes, flushed) {
  const written = emptyHistory();
  /** How far each sink has got, or NaN once it has had a text that isn't in the output. */
  const reached = new Map();
  let flushes = 0;
  for (const [step, sink, text] of writes) {
    while (flushed.steps[flushes] < step) flushes++;
    const start = Math.max(reached.get(sink) ?? 0, flushed.values[flushes - 1] ?? 0);
    const end = Number.isNaN(start) ? start : endOf(text, output, start);
    reached.set(sink, end);
    rise(written, step, end);
  }
  return written;
}

/**
 * A program's own buffer may join its texts with spaces or newlines.
 * @param {string} text
 * @param {string} output
 * @param {number} start
 */
function endOf(text, output, start) {
  if (output.startsWith(text, start)) return start + text.length;
  const blanks = /\s*/y;
  blanks.lastIndex = start;
  blanks.test(output);
  const words = text.trim();
  return output.startsWith(words, blanks.lastIndex) ? blanks.lastIndex + words.length : Number.NaN;
}

/** @type {() => History} */
export const emptyHistory = () => ({ steps: [], values: [] });

/**
 * Adds a value to a history that only grows.
 * @param {History} history
 * @param {number} step
 * @param {number} value
 */
export function rise({ steps, values }, step, value) {
  if (!(value > (values.at(-1) ?? 0))) return;
  steps.push(step);
  values.push(value);
}

/** @type {(histories: History[]) => History} */
export function highestOf(histories) {
  const highest = emptyHistory();
  const changes = histories.flatMap(({ steps, values }) => steps.map((it, i) => [it, values[i]]));
  for (const [step, value] of changes.sort((a, b) => a[0] - b[0])) rise(highest, step, value);
  return highest;
}
