import { wrap } from "comlink";
import { abortable } from "./abortable.js";
import { Eviction } from "./frame.js";

/** @import { Remote } from "comlink" */
/** @import { Download } from "./download.js" */
/** @import { OnProgress, RuntimeFiles } from "./language.js" */

/**
 * A worker that has started.
 * @template Api
 * @typedef {object} LiveWorker
 * @property {Remote<Api>} remote
 * @property {AbortController} life Aborting it terminates the worker.
 * @property {{ output: string, stderr: string }} printed The start of what its program has printed.
 * @property {unknown} [installed] The executable that the worker holds.
 * @property {number} [outputLimit] The last that it was given.
 * @property {boolean} [needsRestart] Set by a task after which the worker must be replaced.
 */

/**
 * Looks after one worker: starts it when it is first needed, gives it one task at a time, and
 * replaces it after it has been ended. Whether the worker is sandboxed is up to its host.
 * @template {{ start: (files: RuntimeFiles) => unknown }} Api
 */
export class Supervisor {
  #host;
  #url;
  #download;
  #graceMs;
  /** @type {Promise<LiveWorker<Api>> | undefined} */
  #live;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import("./frame.js").Host} host
   * @param {string} url Of the worker's script, which must be one file.
   * @param {Download} [download] The runtime that the worker starts from.
   * @param {number} [graceMs] An aborted task that ends within this time spares its worker a restart.
   */
  constructor(host, url, download, graceMs = 200) {
    this.#host = host;
    this.#url = url;
    this.#download = download;
    this.#graceMs = graceMs;
  }

  /** @param {OnProgress} [onProgress] */
  async load(onProgress) {
    await despiteEviction(() => this.#ready(onProgress));
  }

  /**
   * Runs `task` once the worker is started and free.
   * @template T
   * @param {AbortSignal} signal
   * @param {(live: LiveWorker<Api>) => Promise<T>} task
   * @returns {Promise<T>}
   */
  use(signal, task) {
    const attempt = async () => {
      signal.throwIfAborted();
      const live = await this.#ready();
      signal.throwIfAborted();
      const result = await supervise(task(live), live.life, signal, this.#graceMs);
      if (live.needsRestart) live.life.abort();
      return result;
    };
    const turn = this.#queue.then(() => despiteEviction(attempt));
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
    const life = new AbortController();
    life.signal.addEventListener("abort", () => {
      this.#live = undefined;
    });
    const endpoint = await supervise(this.#host.spawn(this.#url, life), life);
    /** @type {Remote<Api>} */
    const remote = wrap(endpoint);
    const starting = /** @type {Remote<{ start: (files: RuntimeFiles) => void }>} */ (remote);
    await supervise(starting.start(files), life);
    const live = { remote, life, printed: { output: "", stderr: "" } };
    endpoint.addEventListener("message", (event) => {
      /** @type {{ printed?: { stream: "output" | "stderr", text: string } }} */
      const { printed } = /** @type {MessageEvent} */ (event).data;
      if (printed) live.printed[printed.stream] += printed.text;
    });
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
 * Waits for a worker's `work`. A worker that fails, or works on after an abort, is ended.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortController} life
 * @param {AbortSignal} [signal]
 * @param {number} [graceMs]
 */
async function supervise(work, life, signal, graceMs) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let grace;
  const endSoon = () => {
    grace = setTimeout(() => life.abort(signal?.reason), graceMs);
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
