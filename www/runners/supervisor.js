import { wrap } from "comlink";
import { Eviction } from "./frame.js";

/** @import { OnProgress, RuntimeFiles } from "./language.js" */

/**
 * A worker that has started.
 * @template Api
 * @typedef {object} LiveWorker
 * @property {Api} remote Its functions, which give promises here.
 * @property {AbortController} life Aborting it terminates the worker.
 * @property {unknown} [installed] The executable that the worker holds.
 * @property {Record<string, string>} printed The start of each stream of its program's.
 */

/**
 * Looks after one worker: starts it when it is first needed, gives it one task at a time, and
 * replaces it after it has been ended.
 * @template Api
 */
export class Supervisor {
  #spawn;
  #download;
  #graceMs;
  /** @type {Promise<LiveWorker<Api>> | undefined} */
  #live;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import("./frame.js").Spawn} spawn
   * @param {(onProgress?: OnProgress) => Promise<RuntimeFiles>} [download] For the worker's `start`.
   * @param {number} [graceMs] An aborted task that ends within this time spares its worker a restart.
   */
  constructor(spawn, download, graceMs = 200) {
    this.#spawn = spawn;
    this.#download = download;
    this.#graceMs = graceMs;
  }

  /** @param {OnProgress} [onProgress] */
  async load(onProgress) {
    await despiteEviction(() => this.#ready(onProgress));
  }

  /**
   * Runs `task` once the worker is started and free. A result that `needsRestart` ends the worker.
   * @template T
   * @param {AbortSignal} signal
   * @param {(live: LiveWorker<Api>) => Promise<T>} task
   */
  use(signal, task) {
    const attempt = async () => {
      signal.throwIfAborted();
      const live = await this.#ready();
      signal.throwIfAborted();
      const work = task(live);
      const finishSoon = () => abortable(work, AbortSignal.timeout(this.#graceMs));
      const result = await supervise(abortable(work, signal).catch(finishSoon), live.life);
      if (Object(result).needsRestart) live.life.abort();
      return result;
    };
    const turn = this.#queue.then(() => despiteEviction(attempt));
    this.#queue = turn.catch(() => {});
    return abortable(turn, signal);
  }

  /** @param {OnProgress} [onProgress] */
  async #ready(onProgress) {
    const files = await this.#download?.(onProgress);
    this.#live ??= this.#start(files);
    return this.#live;
  }

  /** @param {RuntimeFiles} [files] */
  async #start(files) {
    const life = new AbortController();
    life.signal.addEventListener("abort", () => {
      this.#live = undefined;
    });
    const endpoint = await supervise(this.#spawn(life), life);
    /** @type {LiveWorker<any>} */
    const live = { remote: wrap(endpoint), life, printed: {} };
    endpoint.addEventListener("message", (event) => {
      const { printed } = /** @type {MessageEvent} */ (event).data;
      if (printed) live.printed[printed.stream] += printed.text;
    });
    await supervise(live.remote.start(files), life);
    return live;
  }
}

/**
 * Starts `work` again if its worker went down with the frame, for the sake of another language's.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
function despiteEviction(work) {
  return work().catch((error) => {
    if (error instanceof Eviction) return despiteEviction(work);
    throw error;
  });
}

/**
 * Waits for a worker's `work`, for as long as the worker lives. A failure ends the worker.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortController} life
 */
function supervise(work, life) {
  return abortable(work, life.signal).catch((error) => {
    life.abort(error);
    throw error;
  });
}

/**
 * Settles as `promise` does, or rejects with the signal's reason if that comes first.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
function abortable(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
