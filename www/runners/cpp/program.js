// The page's side of a compiled C or C++ program.

import { AS_MUTANT, compileWith, memoized, runnerOf } from "../program.js";

/** @import { CheckOptions, Defect, Language, Program, Run } from "../language.js" */
/** @import { Supervisor } from "../supervisor.js" */
/** @import { Inspection } from "./runner.worker.js" */

/** @typedef {Supervisor<typeof import("./build.js")>} Compiler */
/** @typedef {Supervisor<import("./runner.worker.js").Runner>} Runner */

/** A checked build is slower, so it gets this many times the limit. */
const CHECKED_SLOWDOWN = 3;
/** How long the loops of a program that timed out are watched, at most. */
const PROFILE_MS = 1000;
/** After a time-out, another build must end within this share of the limit to show a difference. */
const CLEARLY_FASTER = 0.25;

const REWRITING_FAILED =
  "The page rewrites a program to give its long and its sizes 64 bits, and this failure is gone " +
  "without that";

/**
 * @param {"c" | "cpp"} id
 * @param {Compiler} compiler
 * @param {Runner} runner
 * @returns {Required<Pick<Language, "compile" | "compileMutant">>}
 */
export const compilersOf = (id, compiler, runner) => ({
  compile: compileWith(compiler, id, (built) => programOf(built, compiler, runner)),
  async compileMutant(source, signal) {
    const mutant = await compiler.use(signal, ({ remote }) => remote.compileMutant(source, id));
    return Array.isArray(mutant) ? mutant : { run: runnerOf(runner, mutant, AS_MUTANT) };
  },
});

/**
 * @param {import("./build.js").Built} built
 * @param {Compiler} compiler
 * @param {Runner} runner
 * @returns {Program}
 */
function programOf({ binary, source, recipe, warning }, compiler, runner) {
  /** For the other builds, and for the lines of crashes, which a shrink meets hundreds of times. */
  const askOnce = memoized(compiler);
  /** @param {AbortSignal} signal */
  const asWritten = (signal) =>
    askOnce("as written", signal, (it) => it.compileAsWritten(source, recipe));
  /** @type {(countsIterations: boolean, signal: AbortSignal) => ReturnType<typeof import("./build.js").compileChecked>} */
  const checked = (countsIterations, signal) =>
    askOnce(`checked ${countsIterations}`, signal, (it) =>
      it.compileChecked(recipe, countsIterations),
    );

  /** @type {{ input: string, ending: Run["ending"], found: Inspection & { suspect?: Defect, ending?: string } } | undefined} */
  let last;
  /**
   * Runs the input again with checks on.
   * @param {string} input
   * @param {CheckOptions} options
   */
  async function inspect(input, { run: { ending }, timeLimitMs, signal }) {
    if (last?.input === input && last.ending === ending) return last.found;
    const isEndless = ending === "timed-out" || ending === "flooded";
    const { binary, suspect } = await checked(isEndless, signal);
    if (!binary) return {};

    const profileMs = isEndless ? Math.min(timeLimitMs, PROFILE_MS) : undefined;
    const run = runnerOf(runner, binary, { isChecked: true, profileMs });
    const limits = { timeLimitMs: CHECKED_SLOWDOWN * timeLimitMs, outputLimit: Infinity, signal };
    const found = await run(input, limits);
    const { finding } = found;
    if (finding) {
      const key = `checked ${isEndless} ${finding.addresses}`;
      finding.line ||= await askOnce(key, signal, (it) => it.locate(binary, finding.addresses));
    }
    last = { input, ending, found: { ...found, suspect } };
    return last.found;
  }

  return {
    warning,

    async run(input, options) {
      const { addresses = [], ...run } = await runnerOf(runner, binary)(input, options);
      if (run.line || addresses.length === 0) return run;
      const line = askOnce(`${addresses}`, options.signal, (it) => it.locate(binary, addresses));
      return { ...run, line: await line };
    },

    async prepare(signal) {
      await checked(false, signal);
      await asWritten(signal);
    },

    // The browser is to blame if a number that has 32 bits only here overflows before the program
    // does anything wrong, or if the failure comes only with the rewriting.
    async secondOpinion(input, options) {
      const { finding, suspect } = await inspect(input, options);
      if (finding?.doubt) return { message: finding.doubt, line: finding.line };
      // With undefined behaviour, another build could pass by luck.
      if (suspect || (finding && !finding.harmless)) return undefined;

      const other = await asWritten(options.signal);
      if (!other) return undefined;
      const timeLimitMs =
        options.timeLimitMs * (options.run.ending === "timed-out" ? CLEARLY_FASTER : 1);
      const run = await runnerOf(runner, other)(input, { ...options, timeLimitMs });
      const passes = run.ending === "finished" && (await options.isRight(run.output));
      return passes ? { message: REWRITING_FAILED } : undefined;
    },

    async check(input, options) {
      if (options.run.ending === "unjudgeable") return { defects: [], isClean: false };
      const { finding, loops, suspect, ending } = await inspect(input, options);
      const others = loops ?? (suspect ? [suspect] : []);
      if (!finding?.kind || (finding.harmless && others.length > 0)) {
        const haveEnded = ending === "finished" && options.run.ending === "finished";
        return { defects: others, isClean: haveEnded && !finding && !suspect };
      }
      const { kind, values, printed, line } = finding;
      return { defects: [{ kind, values, printed, line }, ...(loops ?? [])], isClean: false };
    },
  };
}
