import { clamp } from "./controls.js";
import { Lines } from "./lines.js";
import { hasOverview } from "./views/index.js";

/** @import { Alternatives, Overview, Problem, ProblemInfo, Step, Trace } from "../index.js" */

/**
 * What a playback is of.
 * @typedef {object} Subject
 * @property {import("./types.js").StepSource} source
 * @property {Problem} problem
 * @property {string} input
 * @property {number} caseNumber
 * @property {string | undefined} method
 */

const WINDOW = 200;
const MOST_WINDOWS = 40;
/** While an input is being typed, its steps by the other methods aren't worth counting. */
const COUNT_AFTER_MS = 400;

/** @param {number} step */
const windowOf = (step) => Math.floor((step - 1) / WINDOW);

/**
 * @param {Subject} subject
 * @param {number} index
 * @param {boolean} scene
 */
const traceWindow = async ({ source, problem, input, ...which }, index, scene) =>
  source.trace(problem, input, { ...which, from: index * WINDOW + 1, limit: WINDOW, scene });

/**
 * Traces for the counts alone.
 * @param {Subject} subject
 */
const traceNothing = async ({ source, problem, input, ...which }) =>
  source.trace(problem, input, { ...which, from: 1, limit: 0, scene: false });

/**
 * A method that refuses a case says so in its only step.
 * @param {Pick<Trace, "total" | "error">} trace
 */
const totalOf = ({ total, error }) => (error && total === 1 ? null : total);

/** One case's steps, fetched a window at a time. */
export class Playback {
  /** @type {Map<number, Step[]>} */
  #windows = new Map();
  /** The steps that are needed at the moment, the most urgent first. @type {number[]} */
  #wanted = [];
  #isFetching = false;
  #onChange;
  /** @type {Alternatives | Promise<Alternatives> | undefined} */
  #alternatives;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #countTimer;
  /** Why the last fetch failed. Wanting other steps tries again. @type {Error | null} */
  fetchError = null;
  /** The count of steps by each method, as far as known. Null if it refuses. @type {Map<string, number | null>} */
  totals = new Map();
  /** Undefined until it is wanted, and null while it is on its way. @type {Overview | null | undefined} */
  overview;

  /**
   * Opens the subject's case, or the last one if the input has fewer.
   * @param {Subject} subject
   * @param {number} step The first window holds this step.
   * @param {() => void} onChange Called when a later fetch ends.
   * @returns {Promise<Playback | null>} Null if the input has no cases.
   */
  static async open(subject, step, onChange) {
    const { source, problem } = subject;
    let first;
    try {
      first = await traceWindow(subject, windowOf(step), true);
    } catch (error) {
      if (subject.caseNumber === 1 || Object(error).name !== "RangeError") throw error;
      const caseNumber = clamp((await traceNothing({ ...subject, caseNumber: 1 })).cases);
      if (caseNumber >= subject.caseNumber) throw error;
      return Playback.open({ ...subject, caseNumber }, step, onChange);
    }
    const info = (await source.problems()).find(({ id }) => id === problem);
    if (!info || !first.scene) return null;
    const playback = new Playback(subject, info, { ...first, scene: first.scene }, onChange);
    playback.#windows.set(windowOf(step), first.steps);
    return playback;
  }

  /**
   * @param {Subject} subject
   * @param {ProblemInfo} info
   * @param {Trace & { scene: {} }} trace
   * @param {() => void} onChange
   */
  constructor(subject, info, { cases, total, scene, error }, onChange) {
    this.subject = subject;
    this.methods = info.methods;
    this.method = info.methods.find(({ id }) => id === subject.method) ?? info.methods[0];
    this.totals.set(this.method.id, totalOf({ total, error }));
    this.cases = cases;
    this.total = total;
    this.scene = scene;
    /** Why the case has no answer, if it has none. */
    this.refusal = error;
    this.lines = new Lines(subject.input);
    this.#onChange = onChange;
  }

  /**
   * A step, if it is at hand.
   * @param {number} number
   * @returns {Step | undefined}
   */
  stepAt(number) {
    return this.#windows.get(windowOf(number))?.[(number - 1) % WINDOW];
  }

  /**
   * Fetches these steps in place of those wanted before, so that a drag across a long trace fetches
   * only where it is at the moment.
   * @param {number[]} steps
   */
  want(steps) {
    const wanted = steps.filter((step) => step >= 1 && step <= this.total);
    if (String(wanted) === String(this.#wanted)) return;
    this.#wanted = wanted;
    this.tryAgain();
  }

  get offersOverview() {
    return Boolean(this.subject.source.overview) && hasOverview(this.subject.problem);
  }

  /** Fetches `overview`, once. */
  async wantOverview() {
    if (this.overview !== undefined || this.fetchError) return;
    const { source, problem, input, ...which } = this.subject;
    this.overview = null;
    try {
      this.overview = await source.overview?.(problem, input, which);
    } catch (error) {
      [this.overview, this.fetchError] = [undefined, /** @type {Error} */ (error)];
    }
    this.#onChange();
  }

  /** The case's valid answers. They are searched for once, unless that fails. */
  async alternatives() {
    const { source, problem, input, caseNumber } = this.subject;
    try {
      this.#alternatives ??= source.alternatives(problem, input, { caseNumber });
      return await this.#alternatives;
    } catch (error) {
      this.#alternatives = undefined;
      throw error;
    }
  }

  tryAgain() {
    this.fetchError = null;
    if (!this.#isFetching) this.#fetchWanted();
  }

  /** Fills in `totals`, once. */
  countOtherMethods() {
    this.#countTimer ??= setTimeout(async () => {
      for (const { id } of this.methods.filter((it) => it !== this.method)) {
        // A count that fails to come is left out, and the method can still be chosen.
        const counted = await traceNothing({ ...this.subject, method: id }).catch(() => null);
        if (counted) this.totals.set(id, totalOf(counted));
        this.#onChange();
      }
    }, COUNT_AFTER_MS);
  }

  close() {
    clearTimeout(this.#countTimer);
    this.#wanted = [];
  }

  async #fetchWanted() {
    const needed = this.#wanted.map(windowOf);
    const index = needed.find((it) => !this.#windows.has(it));
    if (index === undefined) return;
    this.#isFetching = true;
    try {
      const { steps } = await traceWindow(this.subject, index, false);
      const spare = [...this.#windows.keys()].filter((it) => !needed.includes(it));
      if (spare.length >= MOST_WINDOWS) this.#windows.delete(spare[0]);
      this.#windows.set(index, steps);
    } catch (error) {
      this.fetchError = /** @type {Error} */ (error);
    }
    this.#isFetching = false;
    this.#onChange();
    if (!this.fetchError) this.#fetchWanted();
  }
}
