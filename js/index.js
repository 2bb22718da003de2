import { cap, checkOptions, checkProblem, flag, text, wholeFrom } from "./arguments.js";
import * as core from "./generated/core.js";
import { call } from "./module.js";

export { hunt } from "./hunt.js";
export { InputError } from "./input-error.js";

/** @typedef {import("./generated/core.js").Problem} Problem */
/** @typedef {import("./generated/core.js").ProblemInfo} ProblemInfo */
/** @typedef {import("./generated/core.js").Sample} Sample */
/** @typedef {import("./generated/core.js").Shape} Shape */
/** @typedef {import("./generated/core.js").Trace} Trace */
/** @typedef {import("./generated/core.js").Step} Step */
/** @typedef {import("./generated/core.js").StepAddress} StepAddress */
/** @typedef {import("./generated/core.js").Scene} Scene */
/** @typedef {import("./generated/core.js").Fold} Fold */
/** @typedef {import("./generated/core.js").EcosystemEvent} EcosystemEvent */
/** @typedef {import("./generated/core.js").EcosystemPicture} EcosystemPicture */
/** @typedef {import("./generated/core.js").PermutationEvent} PermutationEvent */
/** @typedef {import("./generated/core.js").PermutationPicture} PermutationPicture */
/** @typedef {import("./generated/core.js").ReportEvent} ReportEvent */
/** @typedef {import("./generated/core.js").ReportPicture} ReportPicture */
/** @typedef {import("./generated/core.js").Alternatives} Alternatives */
/** @typedef {import("./generated/core.js").Finding} Finding */
/** @typedef {import("./generated/core.js").Verdict} Verdict */
/** @typedef {import("./generated/core.js").Judgement} Judgement */
/** @typedef {import("./generated/core.js").Comparison} Comparison */
/** @typedef {import("./generated/core.js").Progress} Progress */
/** @typedef {import("./generated/core.js").Failure} Failure */
/** @typedef {import("./generated/core.js").HuntResult} HuntResult */
/** @typedef {import("./hunt.js").HuntOptions} HuntOptions */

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
 * Returns a window on one case's steps. The scene is the same for every window, so later calls can
 * leave it out with `scene: false`.
 * @param {Problem} problem
 * @param {string} input
 * @param {{ caseNumber?: number, from?: number, limit?: number, scene?: boolean }} [options]
 * @returns {Trace}
 */
export function trace(problem, input, options = {}) {
  checkCall(problem, input);
  const rules = { caseNumber: wholeFrom(1), from: wholeFrom(1), limit: cap, scene: flag };
  const { caseNumber, from, limit, scene } = checkOptions(options, rules);
  return call(() => core.trace(problem, input, caseNumber, from, limit, scene));
}

/**
 * Finds the case and the step that decide a line of the output. A blank line has none.
 * @param {Problem} problem
 * @param {string} input
 * @param {number} line
 * @returns {StepAddress | null}
 */
export function decidingStep(problem, input, line) {
  checkCall(problem, input);
  wholeFrom(1)(line, "line");
  return call(() => core.decidingStep(problem, input, line));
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
