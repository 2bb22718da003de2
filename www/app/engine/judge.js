import { startWorker } from "./solver.js";

/** @import { Problem } from "workings" */
/** @import { Api } from "./solver.js" */

/** The worker that judges programs. The page's solver won't do, since a new input may replace it. */
export class JudgeWorker {
  /** @type {ReturnType<typeof startWorker> | null} */
  #worker = null;

  /**
   * @template T
   * @param {(api: Api) => Promise<T>} question
   */
  ask(question) {
    this.#worker ??= startWorker();
    return Promise.race([question(this.#worker.api), this.#worker.failed]);
  }

  /**
   * Asks about one input. The worker holds one at a time, so it is sent along with each question.
   * @template T
   * @param {Problem} problem
   * @param {string} input
   * @param {(api: Api) => Promise<T>} question
   */
  async askAbout(problem, input, question) {
    const both = await this.ask((api) => Promise.all([api.open(problem, input), question(api)]));
    return both[1];
  }

  /**
   * A player's source of steps for whatever input it is given.
   * @type {import("workings/player").StepSource}
   */
  steps = {
    problems: () => this.ask((api) => api.problems()),
    trace: (problem, input, options) => this.askAbout(problem, input, (api) => api.trace(options)),
    alternatives: (problem, input, options) =>
      this.askAbout(problem, input, (api) => api.alternatives(options)),
  };
}
