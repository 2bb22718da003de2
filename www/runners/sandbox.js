import { wrap } from "comlink";
import { abortable } from "./abortable.js";

/** @import { Remote } from "comlink" */
/** @import { Download } from "./download.js" */
/** @import { OnProgress, RuntimeFiles } from "./language.js" */

/** An aborted task that ends within this time spares its worker a restart. */
const ABORT_GRACE_MS = 200;

/**
 * A worker that has started.
 * @template Api
 * @typedef {object} LiveWorker
 * @property {Remote<Api>} remote
 * @property {AbortController} life Aborting it terminates the worker.
 * @property {{ output: string, stderr: string }} printed The start of what its program has printed.
 * @property {unknown} [installed] The executable that the worker holds.
 * @property {boolean} [spent] Set by a task after which the worker must be replaced.
 */

/**
 * A worker that does one task at a time, and is replaced on demand after it has been ended.
 * @template {{ start: (files: RuntimeFiles) => unknown }} Api
 */
export class Sandbox {
  #frame;
  #url;
  #download;
  /** @type {Promise<LiveWorker<Api>> | undefined} */
  #live;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import("./frame.js").Frame} frame
   * @param {string} url Of the worker's script, which must be one file.
   * @param {Download} [download] The runtime that the worker starts from.
   */
  constructor(frame, url, download) {
    this.#frame = frame;
    this.#url = url;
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
   * @param {(live: LiveWorker<Api>) => Promise<T>} task
   * @returns {Promise<T>}
   */
  use(signal, task) {
    const turn = this.#queue.then(async () => {
      signal.throwIfAborted();
      const live = await this.#ready();
      signal.throwIfAborted();
      const result = await supervise(task(live), live.life, signal);
      if (live.spent) live.life.abort();
      return result;
    });
    this.#queue = turn.catch(() => {});
    return abortable(turn, signal);
  }

  /** @param {OnProgress} [onProgress] */
  async #ready(onProgress) {
    const files = (await this.#download?.files(onProgress)) ?? {};
    this.#live ??= this.#start(files);
    return this.#live;
  }

  /** @param {RuntimeFiles} files */
  async #start(files) {
    const worker = this.#frame.spawn(this.#url);
    const life = new AbortController();
    life.signal.addEventListener("abort", () => {
      worker.terminate();
      this.#live = undefined;
    });
    worker.addEventListener("error", ({ message }) => {
      const unreachable = "Could not download the runner. Check your connection and try again.";
      life.abort(new Error(message ? `The runner failed: ${message}` : unreachable));
    });
    /** @type {Remote<Api>} */
    const remote = wrap(worker);
    const starting = /** @type {Remote<{ start: (files: RuntimeFiles) => void }>} */ (remote);
    await supervise(starting.start(files), life);
    const live = { remote, life, printed: { output: "", stderr: "" } };
    worker.addEventListener("message", ({ data }) => {
      if (data.printed)
        live.printed[/** @type {"output"} */ (data.printed.stream)] += data.printed.text;
    });
    return live;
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
