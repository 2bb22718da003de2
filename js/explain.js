// Answers the requests of the crate's explanation, for `explain`, `diagnose` and `mend`.

import {
  abortSignal,
  callback,
  checkOptions,
  checkProblem,
  flag,
  millisecondsAsSeconds,
  text,
  wholeFrom,
} from "./arguments.js";
import { asRun, attempt, takeTurns, unlessAborted } from "./drive.js";
import { loadCoach } from "./module.js";

/** @import { Limits, Signal, Solution } from "./drive.js" */
/** @import { Account, Build, DefectKind, Failure, Problem, Run } from "./generated/solver/core.js" */

/** @typedef {"c" | "cpp" | "java" | "javascript" | "python" | "rust"} LanguageId */
/** @typedef {{ kind: DefectKind, values?: string[], printed?: string, line?: number }} Sighting */

/**
 * Compiles and runs for an explanation, and keeps the last build of each name.
 * @typedef {object} Shell
 * @property {(input: string, limits: Limits & { environment?: string[] }, build: Build["name"]) => ReturnType<Solution>} run
 * @property {(source: string, build: Build["name"]) => PromiseLike<number[] | void> | number[] | void} [compile]
 *   Gives the lines of its errors, if it doesn't compile.
 * @property {(input: string, run: Run, build: Build["name"]) => PromiseLike<{ defects: Sighting[], isClean: boolean }>} [check]
 */

/**
 * @typedef {object} ExplainOptions
 * @property {string} [source] Without it, no change is tried.
 * @property {LanguageId} [language] Recognised from the source by default.
 * @property {number} [searchMs] How long to try changes. Without it, all are tried.
 * @property {number} [seed] 1 by default.
 * @property {number} [timeLimitMs] The problem's own limit by default.
 * @property {boolean} [anyReading] Drops Report's tie rule.
 * @property {Signal} [signal] Stops the explanation, which then gives what it has.
 * @property {(account: Account) => void} [onProgress]
 */

/** The options that all three functions take. */
export const COMMON = {
  seed: wholeFrom(0),
  anyReading: flag,
  timeLimitMs: millisecondsAsSeconds,
  signal: abortSignal,
  onProgress: callback,
};

/**
 * Finds out why and where a program fails, as the page and the command do.
 * @param {Problem} problem
 * @param {Failure} failure
 * @param {Shell} shell
 * @param {ExplainOptions} [options]
 * @returns {Promise<Account>}
 */
export async function explain(problem, failure, shell, options = {}) {
  checkProblem(problem);
  const { input, output, reason, growth, run = { ending: "finished", output } } = Object(failure);
  text(input, "failure.input");
  callback(Object(shell).run, "shell.run");
  const rules = { ...COMMON, source: text, language: text, searchMs: millisecondsAsSeconds };
  const terms = checkOptions(options, rules);
  if (terms.source !== undefined) callback(shell.compile, "shell.compile");
  const [isOnlySlow, isUnsteady] = [Boolean(growth), reason === "unsteady"];
  const failed = { input, run: asRun(run), isOnlySlow, isUnsteady };
  return converse(problem, shell, { ...terms, ...failed, hasSchemas: true });
}

/**
 * @param {Problem} problem
 * @param {Shell} shell
 * @param {Record<string, any>} checked The options, whose times are in seconds by now.
 * @returns {Promise<Account>}
 */
export async function converse(problem, shell, checked) {
  const { timeLimitMs: timeLimit, searchMs: search, signal, onProgress, ...terms } = checked;
  const { call, using, Explainer } = await loadCoach();
  const start = () => new Explainer(problem, { hasSchemas: false, ...terms, timeLimit });
  return using(call(start), async (state) => {
    const giveWay = takeTurns();
    let [request, deadline] = [call(() => state.request()), NaN];
    while (request && !signal?.aborted) {
      const record = await unlessAborted(answer(request, shell), signal);
      if (!record) break;
      if (request.kind === "compile") deadline ||= performance.now() + 1000 * search;
      if (performance.now() > deadline) call(() => state.hurry());
      call(() => record(state));
      request = call(() => state.request());
      onProgress?.(call(() => state.account()));
      await giveWay();
    }
    if (request) call(() => state.stop());
    return call(() => state.account());
  });
}

/**
 * @param {import("./generated/solver/core.js").Request} request
 * @param {Shell} shell
 * @returns {Promise<(state: any) => void>} Hands the reply to the module.
 */
async function answer(request, shell) {
  const { build } = request;
  if (request.kind === "compile") {
    const errors = await shell.compile?.(request.source, build.name);
    const lines = errors ? Uint32Array.from(errors) : undefined;
    return (state) => state.compiled(lines);
  }
  if (request.kind === "check") {
    const checked = await shell.check?.(request.input, request.run, build.name);
    return (state) => {
      for (const { kind, values = [], printed = "", line } of checked?.defects ?? []) {
        state.sighted(kind, values, printed, line);
      }
      state.checked(Boolean(checked?.isClean));
    };
  }
  const chosen = build.name === "schema" && { environment: [`WORKINGS_CHANGE=${build.change}`] };
  /** @type {Solution} */
  const solution = (input, limits) =>
    shell.run(input, limits && { ...limits, ...chosen }, build.name);
  const limit = Number.isFinite(request.seconds) ? request.seconds : undefined;
  const run = await attempt(solution, request.input, limit);
  return (state) => state.ran(run);
}
