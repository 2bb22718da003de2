import { wrap } from "comlink";
import { abortable } from "./abortable.js";

/** @import { Remote } from "comlink" */
/** @import { Download } from "./download.js" */
/** @import { OnProgress, RuntimeFiles } from "./language.js" */

/** An aborted task that ends within this time spares its worker a restart. */
const ABORT_GRACE_MS = 200;

/**
 * One worker's life.
 * @template Api
 * @typedef {object} Session
 * @property {Remote<Api>} remote
 * @property {AbortController} life Aborting it terminates the worker.
 * @property {string} stderr The start of what the program at work has written there.
 * @property {unknown} [installed] The executable that the worker holds.
 * @property {boolean} [spent] Set by a task after which the worker must be replaced.
 */

/**
 * A worker that does one task at a time, and is replaced on demand after it has been ended.
 * @template {{ start: (files: RuntimeFiles) => unknown }} Api
 */
export class Sandbox {
  #spawn;
  #download;
  /** @type {Promise<Session<Api>> | undefined} */
  #session;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {() => Worker} spawn
   * @param {Download} [download] The runtime that the worker starts from.
   */
  constructor(spawn, download) {
    this.#spawn = spawn;
    this.#download = download;
  }

  /** @param {OnProgress} [onProgress] */
  async load(onProgress) {
    await this.#ready(onProgress);
  }

  /**
   * Runs `task` once the worker is started and free.
   * @template T
   * @param {AbortSignal} signal
   * @param {(session: Session<Api>) => Promise<T>} task
   * @returns {Promise<T>}
   */
  use(signal, task) {
    const turn = this.#queue.then(async () => {
      signal.throwIfAborted();
      const session = await this.#ready();
      signal.throwIfAborted();
      const result = await supervise(task(session), session.life, signal);
      if (session.spent) session.life.abort();
      return result;
    });
    this.#queue = turn.catch(() => {});
    return abortable(turn, signal);
  }

  /** @param {OnProgress} [onProgress] */
  async #ready(onProgress) {
    const files = (await this.#download?.files(onProgress)) ?? {};
    this.#session ??= this.#start(files);
    return this.#session;
  }

  /** @param {RuntimeFiles} files */
  async #start(files) {
    const worker = this.#spawn();
    const life = new AbortController();
    life.signal.addEventListener("abort", () => {
      worker.terminate();
      this.#session = undefined;
    });
    worker.addEventListener("error", ({ message }) => {
      const unreachable = "Could not download the runner. Check your connection and try again.";
      life.abort(new Error(message ? `The runner failed: ${message}` : unreachable));
    });
    /** @type {Remote<Api>} */
    const remote = wrap(worker);
    const starting = /** @type {Remote<{ start: (files: RuntimeFiles) => void }>} */ (remote);
    await supervise(starting.start(files), life);
    const session = { remote, life, stderr: "" };
    worker.addEventListener("message", ({ data }) => {
      session.stderr += data.stderr ?? "";
    });
    return session;
  }
}

/**
 * Waits for a worker's `work`. A worker that fails, or works on after an abort, is ended.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortController} life
 * @param {AbortSignal} [signal]
 */
async function supervise(work, life, signal) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let grace;
  const endSoon = () => {
    grace = setTimeout(() => life.abort(signal?.reason), ABORT_GRACE_MS);
  };
  signal?.addEventListener("abort", endSoon);
  try {
    return await abortable(work, life.signal);
  } catch (error) {
    life.abort(error);
    throw error;
  } finally {
    clearTimeout(grace);
    signal?.removeEventListener("abort", endSoon);
  }
}
