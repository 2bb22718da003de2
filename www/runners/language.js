// The one interface behind which every language sits, and what its workers implement.

/**
 * @typedef {object} Language
 * @property {"c" | "cpp" | "python" | "javascript"} id
 * @property {string} name
 * @property {string} [version] To be named with a verdict, where versions differ in what they run.
 * @property {string} extension Of its source files, without the dot.
 * @property {boolean} available False when the site was built without its runtime.
 * @property {number} downloadBytes What `load` fetches.
 * @property {string} notes Where it differs from a judge.
 * @property {number} slowdown How many times slower than on a judge its programs run.
 * @property {boolean} [compilesSlowly] Whether it pays to compile a program before it is asked for.
 * @property {boolean} [records] Whether its programs can be stepped through.
 * @property {(onProgress?: OnProgress) => Promise<void>} load Downloads and starts the runtime.
 *   Calling it again costs nothing after a success, and tries again after a failure.
 * @property {(source: string, signal: AbortSignal) => Promise<Program>} compile Loads first if
 *   need be. Rejects with a `CompileError` when the source is at fault. Source that is beyond the
 *   browser gives a program whose every run ends as "unjudgeable".
 * @property {(source: string, signal: AbortSignal) => Promise<Program | number[]>} [compileMutant] Like
 *   `compile`, for one of thousands of changed copies: it is cheap to build, stops itself at its time
 *   limit, and names no line. C and C++ give the lines of all their errors, and no `CompileError`.
 */

/** @typedef {(loadedBytes: number, totalBytes: number) => void} OnProgress */

/**
 * Its functions reject with the signal's reason on abort, or when the runtime cannot start. They
 * never reject for what the program does.
 * @typedef {object} Program
 * @property {(input: string, options: RunOptions) => Promise<Run>} run
 * @property {(input: string, options: OpinionOptions) => Promise<Diagnostic | undefined>} [secondOpinion]
 *   Looks for a sign that a failed run is the browser's fault, and says what it found.
 * @property {(signal: AbortSignal) => Promise<void>} [prepare] Builds what that will need, ahead of time.
 * @property {(input: string, options: CheckOptions) => Promise<{ defects: Defect[], isClean: boolean }>} [check]
 *   Looks for the places in the source where a failed run went wrong, likeliest first. It is clean
 *   if a run with checks for undefined behaviour came to its end and found none.
 * @property {Diagnostic} [warning] What may fail on a judge, though it does no harm here.
 * @property {import("./recording.js").Recorder} [record] Present if the language `records`.
 */

/**
 * @typedef {object} RunOptions
 * @property {number} timeLimitMs
 * @property {number} outputLimit In bytes.
 * @property {string[]} [environment] Settings such as "NAME=5", for C and C++.
 * @property {AbortSignal} signal
 */

/** @typedef {Omit<RunOptions, "outputLimit"> & { run: Run }} CheckOptions A run that "finished" printed wrongly. */
/** @typedef {RunOptions & CheckOptions & { isRight: (output: string) => Promise<boolean> }} OpinionOptions */

/** @typedef {Parameters<typeof import("workings").describeDefect>[3] & { line?: number }} Defect */

/**
 * How a run went. "unjudgeable" means that the browser can't do what a judge would do with this
 * program, which is no fault of the program's. Of a program that was stopped it has only the start
 * of the output, and of any it has the first and last few kilobytes of standard error.
 * @typedef {import("workings").Run} Run
 */

/** @typedef {{ message: string, line?: number }} Diagnostic */

/**
 * Why a program stopped early. With no `ending`, it crashed.
 * @typedef {Partial<Pick<Run, "ending" | "message" | "line">>} Halt
 */

/**
 * @template Executable
 * @typedef {{ executable: Executable } | { error: Diagnostic } | { unjudgeable: Diagnostic }} Compiled
 */

/** @typedef {Record<string, Blob>} RuntimeFiles Gzipped contents by file name. */

/** @typedef {Omit<RunOptions, "signal"> & { isMutant?: boolean }} Terms What a worker is told with each input. */

export class CompileError extends Error {
  name = "CompileError";

  /** @param {Diagnostic} diagnostic */
  constructor({ message, line }) {
    super(message);
    this.line = line;
  }
}
