// Looks for the line on which one small change makes a program pass.

import { callback, checkOptions, checkProblem, mustBe, text } from "./arguments.js";
import { drive, TERMS } from "./drive.js";

/** @import { Solution } from "./drive.js" */
/** @import { MendResult } from "./generated/solver/core.js" */

/**
 * Gives the solution that `source` compiles to, or `null` if it doesn't compile. The lines of its
 * errors may stand for `null`.
 * @callback Compile
 * @param {string} source
 * @returns {Solution | number[] | null | PromiseLike<Solution | number[] | null>}
 */

/**
 * Compiles many changes at once, without optimising. Gives every line that the errors name, or else
 * a solution, which is also given `environment`: variables that its run needs, as `NAME=value`.
 * @callback Draft
 * @param {string} source
 * @returns {DraftSolution | number[] | PromiseLike<DraftSolution | number[]>}
 * @typedef {(input: string, limits: Parameters<Solution>[1] & { environment: string[] }) => ReturnType<Solution>} DraftSolution
 */

/**
 * @typedef {object} MendTerms
 * @property {string} input An input that the program fails on, such as a hunt's.
 * @property {import("./judge.js").LanguageId} [language] Recognised from the source by default.
 * @property {Draft} [draft] Makes the search far quicker in C, C++, Java and Rust.
 * @typedef {import("./drive.js").Terms<MendResult> & MendTerms} MendOptions
 */

/**
 * Tries small changes to `source`, likeliest first. Many never end, so a solution must stop itself
 * at the `timeLimitMs` that each run is given. A changed copy can do what the original never would,
 * such as delete a file, so `compile` must give a solution that can reach nothing of value.
 * @param {import("./generated/solver/core.js").Problem} problem
 * @param {string} source
 * @param {Compile} compile
 * @param {MendOptions} options
 * @returns {Promise<MendResult>}
 */
export async function mend(problem, source, compile, options) {
  checkProblem(problem);
  text(source, "source");
  callback(compile, "compile");
  const rules = { input: text, language: text, draft: callback, ...TERMS };
  const { draft, onProgress, ...terms } = checkOptions(options, rules);
  text(terms.input, "input");
  /** @type {Record<string, any>} */
  const builds = {};
  /** @type {import("./drive.js").Shell} */
  const shell = {
    run: (input, limits, build) => builds[build](input, limits),
    async compile(text, build) {
      builds[build] = await attempt(draft && build === "schema" ? draft : compile, text);
      if (Array.isArray(builds[build])) return builds[build];
    },
  };
  const { search } = await drive("explain", problem, shell, {
    ...terms,
    goal: "change",
    source,
    hasSchemas: Boolean(draft),
    onProgress: onProgress && (({ search }) => onProgress(search)),
  });
  return search;
}

/**
 * Gives a solution, or the lines of the errors. Anything else is a fault of the caller's, which must
 * not pass for a change that failed.
 * @param {Compile | Draft} compile
 * @param {string} source
 * @returns {Promise<Function | number[]>}
 */
async function attempt(compile, source) {
  try {
    const built = (await compile(source)) ?? [];
    if (typeof built === "function" || Array.isArray(built)) return built;
    throw new TypeError(mustBe("What compile gives", "a function or null", built));
  } catch (error) {
    if (Object(error).name === "SyntaxError") return [];
    throw error;
  }
}
