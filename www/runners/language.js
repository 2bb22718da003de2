// The one interface behind which every language sits, and what its workers implement.

/**
 * @typedef {object} Language
 * @property {"cpp" | "python" | "javascript"} id
 * @property {"C++" | "Python" | "JavaScript"} name
 * @property {boolean} available False when the site was built without its runtime.
 * @property {number} downloadBytes What `load` fetches.
 * @property {string} notes Where it differs from a judge.
 * @property {Starters} starters
 * @property {() => Promise<import("@codemirror/state").Extension>} syntax
 * @property {number} shrinkTimeouts How many time-outs a shrink may sit through.
 * @property {(onProgress?: OnProgress) => Promise<void>} load Downloads and starts the runtime.
 *   Calling it again costs nothing after a success, and tries again after a failure.
 * @property {(source: string, signal: AbortSignal) => Promise<Program>} compile Loads first if
 *   need be. Rejects with a `CompileError` when the source is at fault.
 */

/** @typedef {Record<"ecosystem" | "permutation" | "report", string>} Starters */
/** @typedef {(loadedBytes: number, totalBytes: number) => void} OnProgress */

/**
 * @typedef {object} Program
 * @property {(input: string, options: RunOptions) => Promise<RunResult>} run Rejects with the
 *   signal's reason on abort, or when the runtime cannot start; never for what the program does.
 */

/** @typedef {{ timeLimitMs: number, signal: AbortSignal }} RunOptions */

/**
 * @typedef {object} RunResult
 * @property {string} output Empty after a time-out, and only its start after a flood.
 * @property {string} stderr The first and last few kilobytes; after a time-out, the first.
 * @property {Failure} [failure]
 * @property {boolean} [needsRestart] The run cost the worker its life, as every time-out does, so
 *   the next one waits for a new worker.
 */

/**
 * @typedef {object} Failure
 * @property {"crash" | "timeout" | "flood"} kind
 * @property {string} message
 * @property {number} [line] In the source, from 1.
 */

/** @typedef {{ message: string, line?: number }} Diagnostic */

/**
 * @template Executable
 * @typedef {{ executable: Executable } | { error: Diagnostic }} Compiled
 */

/** @typedef {Record<string, Blob>} RuntimeFiles Gzipped contents by file name. */

/**
 * The worker that turns source into what a `Runner` installs. One worker may be both.
 * @template Executable
 * @typedef {object} Compiler
 * @property {(files: RuntimeFiles) => void | Promise<void>} start
 * @property {(source: string) => Compiled<Executable> | Promise<Compiled<Executable>>} compile
 */

/**
 * The worker that user code runs in. Only `run` counts against the time limit.
 * @template Executable
 * @typedef {object} Runner
 * @property {(files: RuntimeFiles) => void | Promise<void>} start
 * @property {(executable: Executable) => void | Promise<void>} install
 * @property {(input: string) => RunResult | Promise<RunResult>} run
 */

export class CompileError extends Error {
  name = "CompileError";

  /** @param {Diagnostic} diagnostic */
  constructor({ message, line }) {
    super(message);
    this.line = line;
  }
}
