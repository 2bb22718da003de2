import { wrap } from "comlink";

/** @typedef {import("comlink").Remote<import("./solver-worker.js").SolverApi>} Api */

/** How long a newer input waits for older work before the worker is replaced. */
const GRACE_MS = 150;

/** `failed` rejects if the worker can't run. */
function startWorker() {
  const worker = new Worker(new URL("./solver-worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) => {
    worker.addEventListener("error", () => reject(new Error("The solver could not be loaded.")));
  });
  return { api: /** @type {Api} */ (wrap(worker)), failed, stop: () => worker.terminate() };
}

/**
 * The package in a worker, which starts at the first question. Once an input is opened, the answers
 * to older questions never arrive, so they can't overwrite anything.
 */
export class Solver {
  /** @type {ReturnType<typeof startWorker> | null} */
  #worker = null;
  /** @type {Set<Promise<unknown>>} */
  #running = new Set();
  /** A new object for each opening, even of the same input. @type {{ input?: string }} */
  #open = {};
  /** @type {Promise<unknown>} */
  #free = Promise.resolve();

  /**
   * @param {import("workings").Problem} problem
   * @param {string} input
   */
  open(problem, input) {
    this.#open = { input };
    this.#free = this.#dropOlderWork(this.#open);
    return this.ask((api) => api.open(problem, input));
  }

  /**
   * @template T
   * @param {(api: Api) => Promise<T>} question
   * @param {object} [open] The opening that the question belongs to.
   * @returns {Promise<T>}
   */
  async ask(question, open = this.#open) {
    await this.#free;
    if (open === this.#open) {
      this.#worker ??= startWorker();
      const answer = Promise.race([question(this.#worker.api), this.#worker.failed]);
      this.#running.add(answer);
      await Promise.allSettled([answer]);
      this.#running.delete(answer);
      if (open === this.#open) return answer;
    }
    return new Promise(() => {});
  }

  /**
   * A player's source of steps. It answers until another input is opened.
   * @param {import("workings").ProblemInfo} info
   * @returns {import("workings/player").StepSource}
   */
  steps(info) {
    const open = this.#open;
    const unlessOpen = (/** @type {string} */ input) => (input === open.input ? null : input);
    return {
      problems: () => [info],
      trace: (id, input, options) =>
        this.ask((api) => api.trace(id, unlessOpen(input), options), open),
      overview: (id, input, options) =>
        this.ask(async (api) => await api.overview(id, unlessOpen(input), options), open),
      alternatives: (id, input, options) =>
        this.ask((api) => api.alternatives(id, unlessOpen(input), options), open),
      exercise: (id, options) => this.ask((api) => api.exercise(id, options), open),
    };
  }

  /** Ends the worker, and with it whatever it was doing. */
  stop() {
    this.#worker?.stop();
    this.#worker = null;
    this.#running.clear();
  }

  /** @param {object} open */
  async #dropOlderWork(open) {
    if (this.#running.size === 0) return;
    const finished = await Promise.race([
      Promise.allSettled(this.#running),
      new Promise((resolve) => setTimeout(resolve, GRACE_MS)),
    ]);
    if (!finished && open === this.#open) this.stop();
  }
}
