// Checks the types of arguments, which wasm would otherwise coerce in silence.

import { problems } from "./generated/solver/core.js";
import { call } from "./module.js";

const LARGEST = 2 ** 32 - 1;

/** @typedef {(value: unknown, name: string) => unknown} Rule */

/** @param {string} noun */
const withArticle = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/** @param {unknown} value */
function describe(value) {
  if (value === null || value === undefined || typeof value === "number") return String(value);
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return "bytes (decode them first)";
  if (value instanceof Promise) return "a promise (await it first)";
  return withArticle(Array.isArray(value) ? "array" : typeof value);
}

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 */
export const mustBe = (name, wanted, value) => `${name} must be ${wanted}, not ${describe(value)}.`;

/**
 * @param {"string" | "boolean" | "function" | "object"} type
 * @returns {Rule}
 */
const ofType = (type) => (value, name) => {
  if (typeof value === type && value !== null && !Array.isArray(value)) return value;
  throw new TypeError(mustBe(name, withArticle(type), value));
};

export const text = ofType("string");
export const flag = ofType("boolean");
export const callback = ofType("function");
const object = ofType("object");

/**
 * Checks the members, because `instanceof` fails for a signal from another realm.
 * @type {Rule}
 */
export const abortSignal = (value, name) => {
  if ("aborted" in Object(value) && "addEventListener" in Object(value)) return value;
  throw new TypeError(mustBe(name, "an AbortSignal, such as controller.signal", value));
};

/**
 * @param {string} wanted
 * @param {(value: number) => boolean} isAllowed
 * @returns {Rule}
 */
const number = (wanted, isAllowed) => (value, name) => {
  if (typeof value === "number" && isAllowed(value)) return value;
  throw new (typeof value === "number" ? RangeError : TypeError)(mustBe(name, wanted, value));
};

/** @param {number} least */
export const wholeFrom = (least) =>
  number(
    `a whole number from ${least} to ${LARGEST}`,
    (value) => Number.isInteger(value) && value >= least && value <= LARGEST,
  );

/** A number that need not be whole, such as a time. */
export const amount = number("a finite number from 0", (value) => value >= 0 && value < Infinity);

/**
 * An upper limit, which may be as large as the caller likes, `Infinity` included.
 * @type {Rule}
 */
export const cap = (value, name) =>
  wholeFrom(0)(typeof value === "number" ? Math.min(value, LARGEST) : value, name);

/**
 * A time limit, which JavaScript gives in milliseconds and the module takes in seconds.
 * @type {Rule}
 */
export const millisecondsAsSeconds = (value, name) =>
  Number(wholeFrom(1)(typeof value === "number" ? Math.ceil(value) : value, name)) / 1000;

/** @param {unknown} problem */
export function checkProblem(problem) {
  if (typeof problem === "string") return;
  const ids = call(problems).map(({ id }) => id);
  throw new TypeError(mustBe("problem", `one of ${ids.join(", ")}`, problem));
}

/**
 * Returns the options that are given, once each has passed its rule.
 * @template {object} Options
 * @param {Options} options
 * @param {Record<keyof Options, Rule>} rules
 * @returns {Options}
 */
export function checkOptions(options, rules) {
  object(options, "options");
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const checked = given.map(([name, value]) => {
    if (!Object.hasOwn(rules, name)) {
      const choices = Object.keys(rules).join(", ");
      throw new TypeError(`There is no option "${name.slice(0, 32)}". Choose from ${choices}.`);
    }
    return [name, rules[/** @type {keyof Options} */ (name)](value, name)];
  });
  return Object.fromEntries(checked);
}
