// Looks for the lines on which one small change makes a program pass.

import {
  abortSignal,
  callback,
  checkOptions,
  checkProblem,
  flag,
  millisecondsAsSeconds,
  mustBe,
  text,
  wholeFrom,
} from "./arguments.js";
import { drive, takeTurns, unlessAborted } from "./drive.js";
import { loadCoach } from "./module.js";

/** @import { Solution } from "./drive.js" */
/** @import { MendResult } from "./generated/solver/core.js" */

/** The numbers that `Mend.build` gives. */
const [ORIGINAL, DRAFT] = [0, 1];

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
 * @typedef {object} MendOptions
 * @property {string} input An input that the program fails on, such as a hunt's.
 * @property {"c" | "cpp" | "java" | "javascript" | "python" | "rust"} [language] Recognised from the source by default.
 * @property {Draft} [draft] Makes the search far quicker in C, C++, Java and Rust.
 * @property {number} [seed] Of the inputs that a change has to pass. 1 by default.
 * @property {number} [timeLimitMs] The most that a run may take. The problem's own limit by default.
 * @property {boolean} [anyReading] Drops Report's tie rule.
 * @property {import("./drive.js").Signal} [signal] Stops the search, which then gives what it has.
 * @property {(result: MendResult) => void} [onProgress]
 */

/**
 * Tries small changes to `source`, likeliest first. Many never end, so a solution must stop itself
 * at the `timeLimitMs` that each run is given.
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
  const { input, language, draft, seed, anyReading, timeLimitMs, signal, onProgress } =
    checkOptions(options, {
      input: text,
      language: text,
      draft: callback,
      seed: wholeFrom(0),
      anyReading: flag,
      timeLimitMs: millisecondsAsSeconds,
      signal: abortSignal,
      onProgress: callback,
    });
  text(input, "input");
  const { call, using, Mend } = await loadCoach();
  const start = () =>
    new Mend(problem, source, input, seed, !!anyReading, timeLimitMs, language, !!draft);
  return using(call(start), async (state) => {
    /** @type {Function[]} */
    const builds = [];
    /** @type {Solution} */
    const solution = (input, limits) => {
      const [build, choice] = call(() => [state.build(), state.choice()]);
      const environment = [`WORKINGS_CHANGE=${choice}`];
      return builds[build](input, build === DRAFT ? { ...limits, environment } : limits);
    };
    const giveWay = takeTurns();
    /** @type {string | undefined} */
    let next = source;
    while (next !== undefined && !signal?.aborted) {
      const build = call(() => state.build());
      const built = await unlessAborted(
        attempt(draft && build === DRAFT ? draft : compile, next),
        signal,
      );
      if (!built) break;
      if (typeof built === "function") {
        builds[build] = built;
        call(() => state.compiled());
      } else if (build === ORIGINAL) {
        break;
      } else {
        call(() => state.refused(Uint32Array.from(built)));
      }
      await drive(state, solution, signal, () => onProgress?.(call(() => state.result())), call);
      await giveWay();
      next = call(() => state.source());
    }
    return call(() => state.result());
  });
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
