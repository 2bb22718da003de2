import { wrap } from "comlink";

/** @typedef {import("comlink").Remote<import("./solver-worker.js").SolverApi>} Api */

/** How long a newer input waits for older work before the worker is replaced. */
const GRACE_MS = 150;

/** Starts a worker with the package in it. `failed` rejects if the worker can't run. */
export function startWorker() {
  const worker = new Worker(new URL("./solver-worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("The solver could not be loaded.")));
  });
  return { api: /** @type {Api} */ (wrap(worker)), failed, stop: () => worker.terminate() };
}

/**
 * Answers questions about the newest input. The answer to a question about an older one never
 * arrives, so it can't overwrite anything.
 */
export class Solver {
  #worker = startWorker();
  /** @type {Set<Promise<unknown>>} */
  #running = new Set();
  #edition = 0;
  /** @type {Promise<unknown>} */
  #free = Promise.resolve();

  /**
   * @param {import("workings").Problem} problem
   * @param {string} input
   */
  open(problem, input) {
    this.#edition++;
    this.#free = this.#dropOlderWork(this.#edition);
    return this.ask((api) => api.open(problem, input));
  }

  /**
   * @template T
   * @param {(api: Api) => Promise<T>} question
   * @returns {Promise<T>}
   */
  async ask(question) {
    const edition = this.#edition;
    await this.#free;
    if (edition === this.#edition) {
      const answer = Promise.race([question(this.#worker.api), this.#worker.failed]);
      this.#running.add(answer);
      await Promise.allSettled([answer]);
      this.#running.delete(answer);
      if (edition === this.#edition) return answer;
    }
    return new Promise(() => {});
  }

  /**
   * Like `ask`, for questions that are put later but must be about the input that is open now.
   * @returns {Solver["ask"]}
   */
  aboutOpenInput() {
    const edition = this.#edition;
    return (question) => (edition === this.#edition ? this.ask(question) : new Promise(() => {}));
  }

  /** @param {number} edition */
  async #dropOlderWork(edition) {
    if (this.#running.size === 0) return;
    const finished = await Promise.race([
      Promise.allSettled(this.#running),
      new Promise((resolve) => setTimeout(resolve, GRACE_MS)),
    ]);
    if (finished || edition !== this.#edition) return;
    this.#worker.stop();
    this.#worker = startWorker();
    this.#running.clear();
  }
}
