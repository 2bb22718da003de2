import { checkOptions, checkProblem, flag, mustBe, text } from "./arguments.js";
import * as core from "./generated/solver/core.js";
import { call } from "./module.js";

/**
 * What a checked run found at one line.
 * @typedef {object} Defect
 * @property {core.DefectKind} kind
 * @property {string[]} [values] What the kind's sentence takes, in order.
 * @property {string} [printed] The program's output up to that moment.
 */

/**
 * Words a defect. It is a second fault, and no cause, if the wrong value was printed before it.
 * @param {core.Problem} problem
 * @param {string} input
 * @param {string} output That of the failing run, or nothing if the run didn't finish.
 * @param {Defect} defect
 * @param {{ anyReading?: boolean }} [options]
 * @returns {{ message: string, isSecond: boolean }}
 */
export function describeDefect(problem, input, output, defect, options = {}) {
  checkProblem(problem);
  const { kind, values = [], printed = "" } = Object(defect);
  for (const [name, value] of Object.entries({ input, output, kind, printed })) text(value, name);
  if (!Array.isArray(values)) throw new TypeError(mustBe("values", "an array", values));
  const { anyReading } = checkOptions(options, { anyReading: flag });
  const [message, isSecond] = call(() =>
    core.describeDefect(problem, input, output, kind, values.map(String), printed, anyReading),
  );
  return { message, isSecond };
}
