import { redraw } from "./redraw.js";

/** @typedef {import("workings").Step & { source: string }} ShownStep */

const WINDOW = 200;
const MOST_WINDOWS = 40;

/** @param {number} step */
const windowOf = (step) => Math.floor((step - 1) / WINDOW);

/**
 * @param {import("../engine/solver.js").Solver} solver
 * @param {number} caseNumber
 * @param {number} index
 * @param {boolean} scene
 */
const traceWindow = (solver, caseNumber, index, scene) =>
  solver.ask((api) => api.trace({ caseNumber, from: index * WINDOW + 1, limit: WINDOW, scene }));

/** One case's trace, fetched a window at a time. */
export class Playback {
  #solver;
  /** @type {Map<number, ShownStep[]>} */
  #windows = new Map();
  #isFetching = false;
  /** @type {import("workings").Alternatives | null} */
  alternatives = null;

  /**
   * @param {import("../engine/solver.js").Solver} solver
   * @param {number} caseNumber
   * @param {number} step Where it will be opened, so that the first window holds that step.
   */
  static async open(solver, caseNumber, step) {
    const index = windowOf(step);
    const { total, scene, steps } = await traceWindow(solver, caseNumber, index, true);
    const playback = new Playback(
      solver,
      caseNumber,
      total,
      /** @type {import("workings").Scene} */ (scene),
    );
    playback.#windows.set(index, steps);
    solver
      .ask((api) => api.alternatives(caseNumber))
      .then((alternatives) => {
        playback.alternatives = alternatives;
        redraw();
      }, reportError);
    return playback;
  }

  /**
   * @param {import("../engine/solver.js").Solver} solver
   * @param {number} caseNumber
   * @param {number} total
   * @param {import("workings").Scene} scene
   */
  constructor(solver, caseNumber, total, scene) {
    this.#solver = solver;
    this.caseNumber = caseNumber;
    this.total = total;
    this.scene = scene;
  }

  /** Stops fetching, since the solver has moved on to another input. */
  close() {
    this.#isFetching = true;
  }

  /**
   * Returns a step if it is at hand. If not, the page is redrawn when a window arrives and asks
   * again, so a drag across a long trace fetches only where it is at the moment.
   * @param {number} number
   * @returns {ShownStep | undefined}
   */
  stepAt(number) {
    const index = windowOf(number);
    if (!this.#windows.has(index) && !this.#isFetching) this.#fetch(index).catch(reportError);
    return this.#windows.get(index)?.[(number - 1) % WINDOW];
  }

  /** @param {number} index */
  async #fetch(index) {
    this.#isFetching = true;
    const { steps } = await traceWindow(this.#solver, this.caseNumber, index, false);
    const [oldest] = this.#windows.keys();
    if (this.#windows.size >= MOST_WINDOWS) this.#windows.delete(oldest);
    this.#windows.set(index, steps);
    this.#isFetching = false;
    redraw();
  }
}
