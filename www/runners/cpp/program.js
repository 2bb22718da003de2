// The page's side of a compiled C or C++ program.

import { compileWith, memoized, runIn, selfTimedProgramIn } from "../program.js";

/** @import { Defect, ExplainOptions, Language, OpinionOptions, Program, Run, RunOptions } from "../language.js" */
/** @import { Supervisor } from "../supervisor.js" */
/** @import { Binary, Built } from "./build.js" */
/** @import { Compiler } from "./compiler.js" */
/** @import { Inspection, Runner, Traced } from "./runner.worker.js" */
/** @import { LanguageId } from "./toolchain.js" */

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
 * @param {LanguageId} id
 * @param {Supervisor<Compiler>} compiler
 * @param {Supervisor<Runner>} runner
 * @returns {Required<Pick<Language, "compile" | "compileMutant">>}
 */
export const compilersOf = (id, compiler, runner) => ({
  compile: compileWith(compiler, (built) => new CompiledProgram(compiler, runner, built), id),
  async compileMutant(source, signal) {
    const mutant = await compiler.use(signal, async ({ remote }) =>
      remote.compileMutant(source, id),
    );
    return Array.isArray(mutant) ? mutant : selfTimedProgramIn(runner, mutant);
  },
});

/**
 * @param {Supervisor<Runner>} runner
 * @param {Binary} binary
 * @param {string} input
 * @param {RunOptions} options
 */
async function runBinary(runner, binary, input, options) {
  /** @type {Run & Traced} */
  const { addresses = [], ...run } = await runIn(runner, binary, options, (remote) =>
    remote.run(input, Infinity, options.environment),
  );
  return { run, addresses };
}

/** @implements {Program} */
class CompiledProgram {
  #runner;
  #built;
  /** For the other builds, and for the lines of crashes, which a shrink meets hundreds of times. */
  #askOnce;
  /** @type {{ input: string, ending: Run["ending"], found: Inspection & { suspect?: Defect, hasEnded?: boolean } } | undefined} */
  #lastInspection;

  /**
   * @param {Supervisor<Compiler>} compiler
   * @param {Supervisor<Runner>} runner
   * @param {Built} built
   */
  constructor(compiler, runner, built) {
    this.#runner = runner;
    this.#built = built;
    this.#askOnce = memoized(compiler);
    this.warning = built.warning;
  }

  /**
   * @param {string} input
   * @param {RunOptions} options
   */
  async run(input, options) {
    const { binary } = this.#built;
    const { run, addresses } = await runBinary(this.#runner, binary, input, options);
    if (run.line || run.ending === "flooded" || addresses.length === 0) return run;
    const line = await this.#askOnce(addresses.join(), options.signal, (remote) =>
      remote.locate(binary, addresses),
    );
    return { ...run, line };
  }

  /**
   * The browser is to blame if a number that has 32 bits only here overflows before the program
   * does anything wrong, or if the failure comes only with the rewriting.
   * @param {string} input
   * @param {OpinionOptions} options
   */
  async secondOpinion(input, options) {
    const { finding, suspect } = await this.#inspect(input, options);
    if (finding?.doubt) return { message: finding.doubt, line: finding.line };
    // With undefined behaviour, another build could pass by luck.
    if (suspect || (finding && !finding.harmless)) return undefined;

    const binary = await this.#buildAsWritten(options.signal);
    if (!binary) return undefined;
    const timeLimitMs =
      options.timeLimitMs * (options.run.ending === "timed-out" ? CLEARLY_FASTER : 1);
    const { run } = await runBinary(this.#runner, binary, input, { ...options, timeLimitMs });
    const passes = run.ending === "finished" && (await options.isRight(run.output));
    return passes ? { message: REWRITING_FAILED } : undefined;
  }

  /**
   * @param {string} input
   * @param {ExplainOptions} options
   * @returns {Promise<Defect[]>}
   */
  async explain(input, options) {
    if (options.run.ending === "unjudgeable") return [];
    const { finding, loops, suspect } = await this.#inspect(input, options);
    const others = loops ?? (suspect ? [suspect] : []);
    if (!finding?.kind || (finding.harmless && others.length > 0)) return others;
    const { kind, values, printed, line } = finding;
    return [{ kind, values, printed, line }, ...(loops ?? [])];
  }

  /**
   * @param {string} input
   * @param {ExplainOptions} options
   */
  async isClean(input, options) {
    const { finding, loops, suspect, hasEnded } = await this.#inspect(input, options);
    return Boolean(hasEnded) && options.run.ending === "finished" && !(finding || loops || suspect);
  }

  /** @param {AbortSignal} signal */
  async prepare(signal) {
    await this.#buildChecked(false, signal);
    await this.#buildAsWritten(signal);
  }

  /** @param {AbortSignal} signal */
  #buildAsWritten(signal) {
    const { source, recipe } = this.#built;
    return this.#askOnce("as written", signal, (remote) => remote.compileAsWritten(source, recipe));
  }

  /**
   * @param {boolean} countsIterations
   * @param {AbortSignal} signal
   */
  #buildChecked(countsIterations, signal) {
    return this.#askOnce(`checked ${countsIterations}`, signal, (remote) =>
      remote.compileChecked(this.#built.recipe, countsIterations),
    );
  }

  /**
   * Runs the input again with checks on.
   * @param {string} input
   * @param {ExplainOptions} options
   */
  async #inspect(input, { run: { ending }, timeLimitMs, signal }) {
    const last = this.#lastInspection;
    if (last?.input === input && last.ending === ending) return last.found;
    const endless = ending === "timed-out" || ending === "flooded";
    const { binary, suspect } = await this.#buildChecked(endless, signal);
    if (!binary) return {};

    const profileMs = endless ? Math.min(timeLimitMs, PROFILE_MS) : undefined;
    const options = { timeLimitMs: CHECKED_SLOWDOWN * timeLimitMs, signal };
    const { finding, loops, ...stopped } = /** @type {Inspection} */ (
      await runIn(this.#runner, binary, options, (remote) => remote.inspect(input, profileMs))
    );
    if (finding && !finding.line) {
      finding.line = await this.#askOnce(
        `checked ${endless} ${finding.addresses}`,
        signal,
        (remote) => remote.locate(binary, finding.addresses ?? []),
      );
    }
    const hasEnded = !("ending" in stopped);
    this.#lastInspection = { input, ending, found: { finding, loops, suspect, hasEnded } };
    return this.#lastInspection.found;
  }
}
