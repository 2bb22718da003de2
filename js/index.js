import { cap, checkOptions, checkProblem, flag, text, wholeFrom } from "./arguments.js";
import * as core from "./generated/solver/core.js";
import { call } from "./module.js";

export { describeDefect } from "./defect.js";
export { diagnose } from "./diagnose.js";
export { explain } from "./explain.js";
export { hunt } from "./hunt.js";
export { InputError } from "./input-error.js";
export { mend } from "./mend.js";
export { submit } from "./submit.js";

/** @typedef {import("./generated/solver/core.js").Problem} Problem */
/** @typedef {import("./generated/solver/core.js").ProblemInfo} ProblemInfo */
/** @typedef {import("./generated/solver/core.js").Sample} Sample */
/** @typedef {import("./generated/solver/core.js").Shape} Shape */
/** @typedef {import("./generated/solver/core.js").MethodInfo} MethodInfo */
/** @typedef {import("./generated/solver/core.js").Question} Question */
/** @typedef {import("./generated/solver/core.js").Survey} Survey */
/** @typedef {import("./generated/solver/core.js").StepAddress} StepAddress */
/** @typedef {import("./generated/solver/core.js").Fold} Fold */
/** @typedef {import("./generated/solver/core.js").EcosystemEvent} EcosystemEvent */
/** @typedef {Picture<"ecosystem">} EcosystemPicture */
/** @typedef {import("./generated/solver/core.js").PermutationEvent} PermutationEvent */
/** @typedef {Picture<"permutation">} PermutationPicture */
/** @typedef {import("./generated/solver/core.js").ReportEvent} ReportEvent */
/** @typedef {Picture<"report">} ReportPicture */
/** @typedef {import("./generated/solver/core.js").Alternatives} Alternatives */
/** @typedef {import("./generated/solver/core.js").Finding} Finding */
/** @typedef {import("./generated/solver/core.js").Verdict} Verdict */
/** @typedef {import("./generated/solver/core.js").Judgement} Judgement */
/** @typedef {import("./generated/solver/core.js").Lesson} Lesson */
/** @typedef {import("./generated/solver/core.js").Comparison} Comparison */
/** @typedef {import("./hunt.js").Progress} Progress */
/** @typedef {import("./generated/solver/core.js").Failure} Failure */
/** @typedef {import("./generated/solver/core.js").HuntResult} HuntResult */
/** @typedef {import("./generated/solver/core.js").Reason} Reason */
/** @typedef {import("./generated/solver/core.js").Evidence} Evidence */
/** @typedef {import("./generated/solver/core.js").Run} Run */
/** @typedef {import("./generated/solver/core.js").Ending} Ending */
/** @typedef {import("./generated/solver/core.js").Growth} Growth */
/** @typedef {import("./generated/solver/core.js").Timing} Timing */
/** @typedef {import("./generated/solver/core.js").Group} Group */
/** @typedef {import("./generated/solver/core.js").GroupScore} GroupScore */
/** @typedef {import("./generated/solver/core.js").Score} Score */
/** @typedef {import("./generated/solver/core.js").SuiteCase} SuiteCase */
/** @typedef {import("./defect.js").Defect} Defect */
/** @typedef {import("./generated/solver/core.js").DefectKind} DefectKind */
/** @typedef {import("./generated/solver/core.js").Diagnosis} Diagnosis */
/** @typedef {import("./diagnose.js").DiagnoseOptions} DiagnoseOptions */
/** @typedef {import("./generated/solver/core.js").Change} Change */
/** @typedef {import("./generated/solver/core.js").MendResult} MendResult */
/** @typedef {import("./explain.js").ExplainOptions} ExplainOptions */
/** @typedef {import("./drive.js").Shell} Shell */
/** @typedef {import("./generated/solver/core.js").Account} Account */
/** @typedef {import("./mend.js").MendOptions} MendOptions */
/** @typedef {import("./generated/solver/core.js").Prepared} Prepared */
/** @typedef {import("./drive.js").Limits} Limits */
/** @typedef {import("./drive.js").Solution} Solution */
/** @typedef {import("./hunt.js").HuntOptions} HuntOptions */
/** @typedef {import("./submit.js").SubmitOptions} SubmitOptions */

/**
 * @template {Problem} [P=Problem]
 * @typedef {core.TypesByProblem[P]["answer"]} Answer
 */

/**
 * @template {Problem} [P=Problem]
 * @typedef {P extends Problem ? Extract<core.Picture, { problem: P }> : never} Picture
 */

/**
 * @template {Problem} [P=Problem]
 * @typedef {Pick<core.Step, keyof core.Step> & core.TypesByProblem[P]["event"]} Step
 */

/**
 * @template {Problem} [P=Problem]
 * @typedef {Pick<core.Scene, keyof core.Scene> & Picture<P>} Scene
 */

/**
 * @template {Problem} [P=Problem]
 * @typedef {Omit<core.Trace, "steps" | "scene"> & { steps: Step<P>[], scene: Scene<P> | null }} Trace
 */

/**
 * @template {Problem} [P=Problem]
 * @typedef {Pick<core.Overview, "summary" | "leftOut" | "error"> & Extract<core.Working, { problem: P }>} Overview
 */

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
