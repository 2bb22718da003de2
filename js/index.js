import { cap, checkOptions, checkProblem, flag, mustBe, text, wholeFrom } from "./arguments.js";
import * as core from "./generated/solver/core.js";
import { call } from "./module.js";

export { InputError } from "./input-error.js";
export { diagnose, explain, hunt, submit } from "./judge.js";
export { mend } from "./mend.js";
export * from "./types.js";

/** @import { Alternatives, Answer, Finding, Judgement, Overview, Prepared } from "./types.js" */
/** @import { Problem, ProblemInfo, StepAddress, SuiteCase, Survey, Trace } from "./types.js" */

/**
 * @typedef {object} TraceOptions
 * @property {number} [caseNumber] From 1.
 * @property {number} [from] The first step, from 1.
 * @property {number} [limit] The most steps. 1,000 by default.
 * @property {boolean} [scene] Whether to include the scene, which is the same for every window.
 * @property {string} [method] The id of one of the problem's methods. The first by default.
 */

/**
 * @param {unknown} problem
 * @param {unknown} input
 */
function checkCall(problem, input) {
  checkProblem(problem);
  text(input, "input");
}

/**
 * Describes every problem, with its samples and the shapes that `generate` knows.
 * @returns {ProblemInfo[]}
 */
export function problems() {
  return call(core.problems);
}

/**
 * Solves every case of `input` and returns the output text.
 * @param {Problem} problem
 * @param {string} input
 * @returns {string}
 */
export function solve(problem, input) {
  checkCall(problem, input);
  return call(() => core.solve(problem, input));
}

/**
 * Solves every case of `input` and returns each answer as data.
 * @template {Problem} P
 * @param {P} problem
 * @param {string} input
 * @returns {Answer<P>[]}
 */
export function answers(problem, input) {
  checkCall(problem, input);
  return /** @type {Answer<P>[]} */ (call(() => core.answers(problem, input)));
}

/**
 * Solves and validates `input` in one reading, as an editor does after a keystroke. Bad input is
 * part of the result, and is not thrown.
 * @param {Problem} problem
 * @param {string} input
 * @returns {Survey}
 */
export function survey(problem, input) {
  checkCall(problem, input);
  return call(() => core.survey(problem, input));
}

/**
 * Returns a window on one case's steps. The scene is the same for every window, so later calls can
 * leave it out with `scene: false`.
 * @template {Problem} P
 * @param {P} problem
 * @param {string} input
 * @param {TraceOptions} [options]
 * @returns {Trace<P>}
 */
export function trace(problem, input, options = {}) {
  checkCall(problem, input);
  const { caseNumber, from, limit, scene, method } = checkOptions(options, {
    caseNumber: wholeFrom(1),
    from: wholeFrom(1),
    limit: cap,
    scene: flag,
    method: text,
  });
  const traced = call(() => core.trace(problem, input, caseNumber, from, limit, scene, method));
  return /** @type {Trace<P>} */ (traced);
}

/**
 * Gives one case's whole working as plain data. Each item has the `step` that decides it.
 * @template {Problem} P
 * @param {P} problem
 * @param {string} input
 * @param {{ caseNumber?: number, method?: string }} [options]
 * @returns {Overview<P>}
 */
export function overview(problem, input, options = {}) {
  checkCall(problem, input);
  const { caseNumber, method } = checkOptions(options, { caseNumber: wholeFrom(1), method: text });
  return /** @type {Overview<P>} */ (call(() => core.overview(problem, input, caseNumber, method)));
}

/**
 * Names the one problem that reads `input`, or gives null if none does, or several do.
 * @param {string} input
 * @returns {Problem | null}
 */
export function detect(input) {
  text(input, "input");
  return call(() => core.detect(input));
}

/**
 * Finds the case and the step that decide a line of the output. A blank line has none.
 * @param {Problem} problem
 * @param {string} input
 * @param {number} line
 * @param {{ method?: string }} [options]
 * @returns {StepAddress | null}
 */
export function decidingStep(problem, input, line, options = {}) {
  checkCall(problem, input);
  wholeFrom(1)(line, "line");
  const { method } = checkOptions(options, { method: text });
  return call(() => core.decidingStep(problem, input, line, method));
}

/**
 * Makes a small input on which a method meets a twist. The same arguments give the same text.
 * @param {Problem} problem
 * @param {{ seed?: number, method?: string }} [options]
 * @returns {string}
 */
export function exercise(problem, options = {}) {
  checkProblem(problem);
  const { seed, method } = checkOptions(options, { seed: wholeFrom(0), method: text });
  return call(() => core.exercise(problem, seed, method));
}

/**
 * Lists one case's valid answers, smallest first.
 * @param {Problem} problem
 * @param {string} input
 * @param {{ caseNumber?: number, limit?: number }} [options]
 * @returns {Alternatives}
 */
export function alternatives(problem, input, options = {}) {
  checkCall(problem, input);
  const { caseNumber, limit } = checkOptions(options, { caseNumber: wholeFrom(1), limit: cap });
  return call(() => core.alternatives(problem, input, caseNumber, limit));
}

/**
 * Lists what a strict contest judge would object to in `input`.
 * @param {Problem} problem
 * @param {string} input
 * @returns {Finding[]}
 */
export function validate(problem, input) {
  checkCall(problem, input);
  return call(() => core.validate(problem, input));
}

/**
 * Makes somebody's own input ready for a program, as a judge would have it.
 * @param {Problem} problem
 * @param {string} input
 * @returns {Prepared}
 */
export function prepare(problem, input) {
  checkCall(problem, input);
  return call(() => core.prepare(problem, input));
}

/**
 * Judges `output` as an answer to `input`, by the problem's rules.
 * @param {Problem} problem
 * @param {string} input
 * @param {string} output
 * @param {{ anyReading?: boolean }} [options]
 * @returns {Judgement}
 */
export function check(problem, input, output, options = {}) {
  checkCall(problem, input);
  text(output, "output");
  const { anyReading } = checkOptions(options, { anyReading: flag });
  return call(() => core.check(problem, input, output, anyReading));
}

/**
 * Makes an input. The same arguments give the same text.
 * @param {Problem} problem
 * @param {{ shape?: string, seed?: number, size?: number, cases?: number }} [options]
 * @returns {string}
 */
export function generate(problem, options = {}) {
  checkProblem(problem);
  const rules = { shape: text, seed: wholeFrom(0), size: wholeFrom(0), cases: wholeFrom(0) };
  const { shape, seed, size, cases } = checkOptions(options, rules);
  return call(() => core.generate(problem, shape, seed, size, cases));
}

/**
 * Makes the tests that `submit` scores on, with their answers.
 * @param {Problem} problem
 * @param {{ seed?: number }} [options]
 * @returns {SuiteCase[]}
 */
export function suite(problem, options = {}) {
  checkProblem(problem);
  const { seed } = checkOptions(options, { seed: wholeFrom(0) });
  return call(() => core.suite(problem, seed));
}

/**
 * What a checked run found at one line.
 * @typedef {object} Defect
 * @property {core.DefectKind} kind
 * @property {string[]} [values] What the kind's sentence takes, in order.
 * @property {string} [printed] The program's output up to that moment.
 */

/**
 * Words a defect. It is a second fault, and no cause, if the wrong value was printed before it.
 * @param {Problem} problem
 * @param {string} input
 * @param {string} output That of the failing run, or nothing if the run didn't finish.
 * @param {Defect} defect
 * @param {{ anyReading?: boolean }} [options]
 * @returns {{ message: string, isSecond: boolean }}
 */
export function describeDefect(problem, input, output, defect, options = {}) {
  checkCall(problem, input);
  const { kind, values = [], printed = "" } = Object(defect);
  for (const [name, value] of Object.entries({ output, kind, printed })) text(value, name);
  if (!Array.isArray(values)) throw new TypeError(mustBe("values", "an array", values));
  const { anyReading } = checkOptions(options, { anyReading: flag });
  const [message, isSecond] = call(() =>
    core.describeDefect(problem, input, output, kind, values.map(String), printed, anyReading),
  );
  return { message, isSecond };
}
