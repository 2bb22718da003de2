// Questions about a recording at one of its steps.

/** @import { History, Recording, Value, Variable } from "../../../runners/recording.js" */

/** @typedef {(number | string)[]} Path The indices and keys that lead from a variable to a part of it. */

export const NONE = -1;

/**
 * How many changes a history has had up to a step, that step's included.
 * @param {History} history
 * @param {number} step
 */
function changesUpTo({ steps }, step) {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (steps[middle] <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {History} history
 * @param {number} step
 * @param {number} [initial] What it is before its first change.
 */
export const valueAt = (history, step, initial = NONE) =>
  history.values[changesUpTo(history, step) - 1] ?? initial;

/**
 * @param {Value[]} values
 * @param {number} place Of a collection.
 * @param {Path[number]} key
 */
export function partOf(values, place, key) {
  const whole = values[place];
  if (typeof whole !== "object") return NONE;
  return whole.items[typeof key === "number" ? key : (whole.keys?.indexOf(key) ?? NONE)] ?? NONE;
}

/**
 * The last step before `step` that changed a variable, or the part of it at `path`.
 * @param {Recording} recording
 * @param {Variable} variable
 * @param {Path} path
 * @param {number} step
 */
export function lastChange({ values }, variable, path, step) {
  /** @param {number} change */
  const after = (change) =>
    path.reduce(
      (/** @type {number} */ place, key) => partOf(values, place, key),
      variable.values[change] ?? NONE,
    );
  for (let change = changesUpTo(variable, step - 1) - 1; change >= 0; change--) {
    if (after(change) !== after(change - 1)) return variable.steps[change];
  }
  return undefined;
}

/**
 * The calls that are open at a step, the innermost first, each with the line that it is on.
 * @param {Recording} recording
 * @param {number} step
 */
export function openCalls({ calls, innermost, lines }, step) {
  const open = [{ call: calls[innermost[step]], line: lines[step] }];
  for (let { call } = open[0]; call.caller !== null; call = calls[call.caller]) {
    open.push({ call: calls[call.caller], line: call.callerLine ?? 0 });
  }
  return open;
}
