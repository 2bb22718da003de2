// The page's side of a compiled C or C++ program.

import { programIn, runIn } from "../program.js";

/** @import { ExplainOptions, Program, Run, RunOptions } from "../language.js" */
/** @import { Supervisor } from "../supervisor.js" */
/** @import { Built } from "./build.js" */
/** @import { Compiler } from "./compiler.worker.js" */
/** @import { Inspection, Traced } from "./runner.js" */
/** @import { Runner } from "./runner.worker.js" */

/** A checked build is slower, so it gets this many times the limit. */
const CHECKED_SLOWDOWN = 3;
/** How long the loops of a program that timed out are watched, at most. */
const PROFILE_MS = 1000;

/** @implements {Program} */
export class CompiledProgram {
  #compiler;
  #runner;
  #built;
  /** A shrink meets the same crash hundreds of times. @type {Map<string, number | undefined>} */
  #crashLines = new Map();
  /** @type {Map<boolean, Awaited<ReturnType<Compiler["compileChecked"]>>>} */
  #checkedBuilds = new Map();

  /**
   * @param {Supervisor<Compiler>} compiler
   * @param {Supervisor<Runner>} runner
   * @param {Built} built
   */
  constructor(compiler, runner, built) {
    this.#compiler = compiler;
    this.#runner = runner;
    this.#built = built;
  }

  /**
   * @param {string} input
   * @param {RunOptions} options
   */
  async run(input, options) {
    const { binary } = this.#built;
    /** @type {Run & Traced} */
    const { addresses = [], ...run } = await programIn(this.#runner, binary).run(input, options);
    if (run.line || run.ending === "flooded" || addresses.length === 0) return run;
    const key = addresses.join();
    if (!this.#crashLines.has(key)) {
      this.#crashLines.set(key, await this.#locate(binary, addresses, options.signal));
    }
    return { ...run, line: this.#crashLines.get(key) };
  }

  /**
   * Runs the input again with checks on, and says what first went wrong.
   * @param {string} input
   * @param {ExplainOptions} options
   */
  async explain(input, { run, timeLimitMs, signal }) {
    if (run.ending === "unjudgeable") return undefined;
    const endless = run.ending === "timed-out" || run.ending === "flooded";
    const { binary, warning } = await this.#checkedBuild(endless, signal);
    if (!binary) return undefined;

    const profileMs = endless ? Math.min(timeLimitMs, PROFILE_MS) : undefined;
    const options = { timeLimitMs: CHECKED_SLOWDOWN * timeLimitMs, signal };
    const { finding, loop } = /** @type {Inspection} */ (
      await runIn(this.#runner, binary, options, (remote) => remote.inspect(input, profileMs))
    );
    if (!finding || (finding.harmless && (loop || warning))) return loop ?? warning;
    const line = finding.line ?? (await this.#locate(binary, finding.addresses ?? [], signal));
    if (!loop) return { message: finding.message, line };
    const before = line ? `Before that, on line ${line}` : "Before that";
    return { ...loop, message: `${loop.message} ${before}: ${finding.message}` };
  }

  /**
   * @param {boolean} countsLaps
   * @param {AbortSignal} signal
   */
  async #checkedBuild(countsLaps, signal) {
    const checked =
      this.#checkedBuilds.get(countsLaps) ??
      (await this.#compiler.use(signal, ({ remote }) =>
        remote.compileChecked(this.#built.recipe, countsLaps),
      ));
    this.#checkedBuilds.set(countsLaps, checked);
    return checked;
  }

  /**
   * @param {Uint8Array} binary
   * @param {string[]} addresses
   * @param {AbortSignal} signal
   */
  #locate(binary, addresses, signal) {
    return this.#compiler.use(signal, ({ remote }) => remote.locate(binary, addresses));
  }
}
