// Questions about a recording at one of its steps.

import { RETURNED } from "../../../runners/recording.js";

/** @import { Collection, Contents, History, Recording, Value, Variable } from "../../../runners/recording.js" */

/** @typedef {number | string} Key An index, or a key of a collection. */

/**
 * A variable, or the part of it that `path` leads to.
 * @typedef {{ variable: Variable, path: Key[] }} Slot
 */

/**
 * @typedef {object} Change
 * @property {number} step
 * @property {"set" | "kept" | "changed" | "argument" | "earlier" | "unseen"} kind It got its first
 *   value; the one that it had; another; the caller's; one from before its call; one while it wasn't
 *   followed.
 */

export const NONE = -1;

/**
 * The place in a history of its last entry up to a step, that step's included.
 * @param {History<unknown>} history
 * @param {number} step
 */
function entryAt({ steps }, step) {
  let [low, high] = [0, steps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (steps[middle] <= step) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @type {<T>(history: History<T>, step: number) => T | undefined} */
export const valueAt = (history, step) => history.values[entryAt(history, step)];

/** @type {(contents: Contents | null | undefined, key: Key) => number} */
const itemOf = (contents, key) =>
  contents?.items[typeof key === "number" ? key : (contents.keys?.indexOf(key) ?? NONE)] ?? NONE;

/** @type {(value: Value | undefined, step: number) => Contents | undefined} */
export const contentsAt = (value, step) =>
  (typeof value === "object" && valueAt(value, step)) || undefined;

/** @type {(values: Value[], slot: Slot, step: number) => Value | undefined} */
export function valueIn(values, { variable, path }, step) {
  let value = values[valueAt(variable, step) ?? NONE];
  for (const key of path) value = values[itemOf(contentsAt(value, step), key)];
  return value;
}

/**
 * The last step before `step` that assigned a slot, or changed anything that it holds.
 * @param {Recording} recording
 * @param {Slot} slot
 * @param {number} step
 * @returns {Change | undefined}
 */
export function lastChange({ values }, slot, step) {
  // The step may have put a new collection in the slot, which has no past to look into.
  const find = (/** @type {number} */ at) => changeBetween(values, slot, at, 0, step - 1);
  return find(step) ?? find(step - 1);
}

/** @type {(recording: Recording, slot: Slot, step: number) => boolean} */
export const changesAt = ({ values }, slot, step) =>
  Boolean(changeBetween(values, slot, step, step, step));

/**
 * @param {Value[]} values
 * @param {Slot} slot
 * @param {number} at The step at which the slot's path is followed.
 * @param {number} first
 * @param {number} last
 * @returns {Change | undefined}
 */
function changeBetween(values, slot, at, first, last) {
  const value = valueIn(values, slot, at);
  /** @type {(path: Key[]) => Change | undefined} */
  const assignment = (path) => {
    if (path.length === 0) return assignmentOf(slot.variable, last);
    const holder = valueIn(values, { ...slot, path: path.slice(0, -1) }, at);
    if (typeof holder !== "object") return undefined;
    // Equal tuples may be one object, so what counts is where the tuple was put.
    if (holder.isFixed) return assignment(path.slice(0, -1));
    return storeInto(holder, path[path.length - 1], first, last);
  };
  const own = assignment(slot.path);
  const inside = lastChangeInside(values, value, at, last);
  const isOwn = own && (own.step > inside || (own.step === inside && own.kind !== "kept"));
  /** @type {Change} */
  const change = isOwn ? own : { step: inside, kind: "changed" };
  return change.step >= first ? change : undefined;
}

/** @type {(variable: Variable, last: number) => Change | undefined} */
function assignmentOf(variable, last) {
  const { steps, values, origin = "set" } = variable;
  const entry = entryAt(variable, last);
  if (entry < 0) return undefined;
  const again = values[entry] === values[entry - 1] ? "kept" : "changed";
  return { step: steps[entry], kind: entry === 0 ? origin : again };
}

/** @type {(collection: Collection, key: Key, first: number, last: number) => Change | undefined} */
function storeInto(collection, key, first, last) {
  const { steps, values } = collection;
  for (let entry = entryAt(collection, last); steps[entry] >= first; entry--) {
    const [step, now, before] = [steps[entry], values[entry], values[entry - 1]];
    if (now === null || before === null) return { step, kind: "unseen" };
    const was = itemOf(before, key);
    if (itemOf(now, key) !== was) return { step, kind: was === NONE ? "set" : "changed" };
    if (now.assigned.includes(key)) return { step, kind: "kept" };
  }
  return undefined;
}

/** @type {(values: Value[], value: Value | undefined, at: number, last: number) => number} */
function lastChangeInside(values, value, at, last) {
  let latest = NONE;
  const reached = new Set([value]);
  for (const each of reached) {
    if (typeof each !== "object") continue;
    let entry = entryAt(each, last);
    // Going out of view and coming back are no changes of the program's.
    while (each.values[entry] === null || each.values[entry - 1] === null) entry--;
    latest = Math.max(latest, each.steps[entry] ?? NONE);
    for (const place of contentsAt(each, at)?.items ?? []) reached.add(values[place]);
  }
  return latest;
}

/**
 * The call that has just handed a value back to the line of `step`, if one has.
 * @param {Recording} recording
 * @param {number} step
 */
export function returnedAt({ calls, innermost, scopes, values }, step) {
  const call = calls[innermost[step - 1]];
  if (call?.caller !== innermost[step]) return undefined;
  const variable = scopes[call.scope].find(({ name }) => name === RETURNED);
  const entry = variable?.steps.lastIndexOf(step - 1) ?? NONE;
  return variable && entry >= 0 ? { call, value: values[variable.values[entry]] } : undefined;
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
