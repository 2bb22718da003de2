// Where a press leads in a recording, and what to say on arriving.

import { changesAt, lastChange, returnedAt, valueIn } from "./history.js";

/** @import { Recording } from "../../../runners/recording.js" */
/** @typedef {[step: number, remark: string]} Jump */

/**
 * @param {Recording} recording
 * @param {import("./history.js").Slot & { name: string }} slot
 * @param {number} step
 * @returns {Jump}
 */
export function toLastChange(recording, slot, step) {
  const { name } = slot;
  const returned = returnedAt(recording, step);
  const isReturned = returned && returned.value === valueIn(recording.values, slot, step);
  if (isReturned && changesAt(recording, slot, step)) return intoCall(recording, step);
  const change = lastChange(recording, slot, step);
  if (recording.skipped > 0 && !change?.step) {
    return [step, `${name} last changed before the steps that were kept.`];
  }
  if (!change) return [step, `Nothing earlier changed ${name}.`];
  const line = `Line ${recording.lines[change.step]}`;
  /** @type {Record<typeof change.kind, Jump>} */
  const jumps = {
    set: [change.step, `${line} set ${name}.`],
    kept: [change.step, `${line} set ${name}, to the value that it had.`],
    changed: [change.step, `${line} changed ${name}.`],
    argument: [change.step, `${line} made the call that gave ${slot.variable.name} its value.`],
    earlier: [step, `${name} had its value before this call.`],
    unseen: [step, `There was too much in view to follow ${name} all the time.`],
  };
  return jumps[change.kind];
}

/**
 * To the end of the call that has just returned.
 * @param {Recording} recording
 * @param {number} step
 * @returns {Jump}
 */
export function intoCall(recording, step) {
  const { call, value } = returnedAt(recording, step) ?? {};
  const [line, what] = [
    recording.lines[step - 1],
    typeof value === "string" ? value : "this value",
  ];
  return [step - 1, `Line ${line} was the last that ${call?.name}() ran before it gave ${what}.`];
}

/**
 * @param {Recording} recording
 * @param {number} line
 * @param {number} step
 * @returns {Jump}
 */
export function toNextVisit({ lines }, line, step) {
  const [next, first] = [lines.indexOf(line, step + 1), lines.indexOf(line)];
  if (next >= 0) return [next, `Line ${line} has just run.`];
  if (first >= 0) return [first, `Line ${line} doesn't run later. This is its first step.`];
  return [step, `No step of this recording starts on line ${line}.`];
}
