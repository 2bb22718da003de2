import { Draft } from "./draft.js";
import { warn } from "./notice.js";
import { Playback } from "./playback.js";
import { redraw } from "./redraw.js";
import { load, save } from "./storage.js";

/** @typedef {{ caseNumber: number, step: number }} Place */
/** @typedef {ReturnType<import("../engine/solver-worker.js").SolverApi["open"]>} Solved */

const START = { caseNumber: 1, step: 1 };

/** All that the page knows about one problem: its input, the result and the place in the trace. */
export class Session {
  /** While `isSolving`, this still belongs to the input before. @type {Solved} */
  solved = { output: "", error: null };
  isSolving = true;
  /** The steps take longer than the answer. Until they come, `cases` and `playback` are stale. */
  isTracing = true;
  #tracing = Promise.resolve();
  cases = 0;
  /** @type {import("workings").Finding[]} */
  notes = [];
  /** @type {Playback | null} */
  playback = null;
  /** @type {Place} */
  place;
  /** The user's own output, and what the judge makes of it. */
  myOutput = "";
  /** @type {import("workings").Judgement | null} */
  judgement = null;
  anyReading = false;

  /**
   * @param {import("workings").ProblemInfo} problem
   * @param {import("../engine/solver.js").Solver} solver
   */
  constructor(problem, solver) {
    this.problem = problem;
    this.solver = solver;
    this.draft = new Draft(problem.id, problem.samples[0].input);
    this.place = load(`place:${problem.id}`, { ...START });
  }

  /**
   * @param {string} input
   * @param {boolean} isNew Whether it took the place of the whole text.
   */
  edit(input, isNew) {
    this.draft.edit(input);
    if (isNew) this.place = { ...START };
    this.solve({ showUnsolved: true });
  }

  /**
   * @param {string} input
   * @param {{ isOwn?: boolean, place?: Place }} [options]
   */
  replace(input, { isOwn = false, place } = {}) {
    this.draft.replace(input, isOwn);
    this.place = place ?? { ...START };
    this.solve({ showUnsolved: !place });
  }

  /**
   * Hands the input to the solver, which drops whatever it was doing. With `showUnsolved`, the
   * player moves to a case that has no answer.
   */
  solve({ showUnsolved = false } = {}) {
    this.playback?.close();
    [this.isSolving, this.isTracing, this.judgement] = [true, true, null];
    redraw();
    this.#solve(showUnsolved).catch((error) => {
      if (this.isSolving) this.solved = { output: "", error: null };
      [this.playback, this.notes, this.isSolving, this.isTracing] = [null, [], false, false];
      warn(error);
    });
  }

  /** @param {boolean} showUnsolved */
  async #solve(showUnsolved) {
    const solved = await this.solver.open(this.problem.id, this.draft.input);
    [this.solved, this.isSolving] = [solved, false];
    redraw();
    this.#judge();
    this.#tracing = this.#trace(showUnsolved ? solved.error?.line : undefined);
    await this.#tracing;
    this.notes = solved.error ? [] : await this.solver.ask((api) => api.validate());
    redraw();
  }

  /** @param {number | undefined} errorLine */
  async #trace(errorLine) {
    const { count, unsolved } = await this.solver.ask((api) => api.cases(errorLine));
    const caseNumber = clamp(unsolved ?? this.place.caseNumber, count);
    const { step } = this.place;
    this.playback = count ? await Playback.open(this.solver, caseNumber, step) : null;
    [this.cases, this.isTracing] = [count, false];
    this.goTo({ caseNumber, step });
    redraw();
  }

  /** @param {Place} place */
  async goTo({ caseNumber, step }) {
    if (this.isSolving) return;
    if (this.isTracing) await this.#tracing;
    if (!this.playback) return;
    const place = { caseNumber: clamp(caseNumber, this.cases), step: clamp(step, 2 ** 31) };
    this.place = place;
    if (place.caseNumber !== this.playback.caseNumber) {
      const playback = await Playback.open(this.solver, place.caseNumber, place.step);
      if (this.place.caseNumber !== playback.caseNumber) return;
      this.playback = playback;
    }
    this.place.step = clamp(this.place.step, this.playback.total);
    save(`place:${this.problem.id}`, this.place);
    redraw();
  }

  /** @param {number} step */
  goToStep(step) {
    return this.goTo({ caseNumber: this.place.caseNumber, step });
  }

  /** @param {number} line */
  async goToOutputLine(line) {
    const place = await this.solver.ask((api) => api.decidingStep(line));
    if (place) await this.goTo(place);
  }

  /** @param {Partial<Pick<Session, "myOutput" | "anyReading">>} change */
  judge(change) {
    Object.assign(this, change, { judgement: null });
    redraw();
    if (!this.isSolving) this.#judge();
  }

  #judge() {
    const { myOutput, anyReading } = this;
    if (!myOutput) return;
    this.solver
      .ask((api) => api.check(myOutput, anyReading))
      .then((judgement) => {
        if (myOutput === this.myOutput && anyReading === this.anyReading)
          this.judgement = judgement;
        redraw();
      }, warn);
  }
}

/**
 * @param {number} number
 * @param {number} most
 */
function clamp(number, most) {
  return Math.max(1, Math.min(Math.trunc(number) || 1, most));
}
