import { startWorker } from "../engine/solver.js";
import { stepSource } from "../engine/step-source.js";
import { Draft } from "./draft.js";
import { PracticeRecord } from "./practice-record.js";

/** @import { StepSource } from "workings/player" */
/** @import { Solver } from "../engine/solver.js" */
/** @import { SolverApi } from "../engine/solver-worker.js" */
/** @typedef {{ caseNumber: number, step: number }} Place */
/** @typedef {Place & { method: string, isPractising: boolean, isOverview: boolean }} Position */
/** @typedef {ReturnType<SolverApi["open"]> & { input: string, steps: StepSource | null }} Solved */

/**
 * What a session needs of the page. All sessions share the solver, so only the open one uses it.
 * @typedef {import("./draft.js").Host & { solver: Solver, isOpen: (session: Session) => boolean }} Host
 */

const START = { caseNumber: 1, step: 1 };
/** @type {Omit<Solved, "input">} */
const NO_RESULT = { output: "", cases: 0, findings: [], error: null, meantFor: null, steps: null };

/** All that the page knows about one problem: its input, the result and the place in the steps. */
export class Session {
  #host;
  /** While `isSolving`, this still belongs to the input before. @type {Solved} */
  solved = { ...NO_RESULT, input: "" };
  isSolving = true;
  /** @type {Place} */
  place;
  /** The line of the input that the current step reads, or 0. */
  stepLine = 0;
  /** What the judge makes of `myOutput`. @type {import("workings").Judgement | null} */
  judgement = null;
  /** Whether the player should move to a case with no answer, once the input is solved. */
  #seeksError = false;
  /** A window that only follows another's input leaves it to that one to save the place. */
  #isIdle = false;
  /** The worker that is generating an input. @type {ReturnType<typeof startWorker> | null} */
  #generator = null;

  /**
   * @param {Host} host
   * @param {import("workings").ProblemInfo} problem
   */
  constructor(host, problem) {
    this.#host = host;
    this.problem = problem;
    this.input = new Draft(host, {
      name: `input:${problem.id}`,
      title: `${problem.title} input`,
      initial: problem.samples[0].input,
      onChange: (change) => this.#onInput(change),
    });
    this.myOutput = new Draft(host, {
      name: `output:${problem.id}`,
      title: `${problem.title} output`,
      initial: "",
      onChange: () => this.#judge(),
    });
    const firstVisit = {
      ...START,
      method: problem.firstMethod,
      practice: false,
      shows: "",
      anyReading: false,
    };
    const { caseNumber, step, ...mode } = host.storage.load(`place:${problem.id}`, firstVisit);
    this.place = { caseNumber, step };
    this.method = this.#known(mode.method);
    this.isPractising = mode.practice;
    // A release without the overview stored only the step.
    this.isOverview = mode.shows ? mode.shows === "overview" : step === 1;
    this.anyReading = mode.anyReading;
    this.practice = new PracticeRecord(host.storage, problem.id, this.input);
    const resumed = this.practice.resume();
    if (resumed) this.goTo({ ...resumed, isPractising: true });
    const wake = () => {
      this.#isIdle = false;
    };
    for (const type of ["pointerdown", "keydown", "hashchange"]) {
      addEventListener(type, wake, { capture: true });
    }
  }

  /**
   * What a link to the current step holds.
   * @returns {import("./link.js").Shared}
   */
  get shared() {
    const { problem, input, place, method, isPractising: practice, isOverview: overview } = this;
    return { problem: problem.id, input: input.text, ...place, method, practice, overview };
  }

  /**
   * Makes a new input. It has a worker of its own, so a change of tab doesn't interrupt it.
   * @param {Parameters<SolverApi["generate"]>[1]} options
   */
  async generate(options) {
    const { notices } = this.#host;
    const waiting = { text: "Generating…" };
    this.#generator?.stop();
    const worker = startWorker();
    this.#generator = worker;
    notices.show(waiting);
    try {
      const made = worker.api.generate(this.problem.id, options);
      const text = await Promise.race([made, worker.failed]);
      if (!this.#isOpen)
        notices.confirm(`The generated input is on the ${this.problem.title} tab.`);
      this.input.replace(text, { by: "a generated one" });
    } catch (error) {
      notices.warn(error);
    } finally {
      notices.dismiss(waiting);
      worker.stop();
    }
  }

  /** Hands the input to the solver, which drops whatever it was doing. */
  async solve() {
    const { solver, notices, redraw } = this.#host;
    [this.isSolving, this.judgement] = [true, null];
    redraw();
    const input = this.input.text;
    try {
      const result = await solver.open(this.problem.id, input);
      this.solved = { ...result, input, steps: result.cases > 0 ? this.#steps() : null };
    } catch (error) {
      this.solved = { ...NO_RESULT, input };
      notices.warn(error);
    }
    const { cases, error } = this.solved;
    this.isSolving = false;
    const unsolved = this.#seeksError && cases > 0 ? error?.caseNumber : undefined;
    if (unsolved) this.goTo({ caseNumber: unsolved, isOverview: this.isOverview });
    this.#judge();
  }

  /**
   * Sends the player to a step, or to the overview. It reports back through `moved` where it ends up.
   * @param {Partial<Position>} position
   */
  goTo(position) {
    this.#seeksError = false;
    this.moved({ isOverview: false, ...position });
  }

  /** @param {Partial<Position> & { line?: number }} position */
  moved({ caseNumber = this.place.caseNumber, step = this.place.step, ...rest }) {
    if (caseNumber !== this.place.caseNumber || step !== this.place.step) {
      this.place = { caseNumber, step };
    }
    this.stepLine = rest.line ?? this.stepLine;
    this.method = this.#known(rest.method ?? this.method);
    this.practice.endUnlessAt(caseNumber, this.method);
    this.isPractising = rest.isPractising ?? this.isPractising;
    this.isOverview = rest.isOverview ?? this.isOverview;
    this.#save();
    this.#host.redraw();
  }

  /** @param {number} line */
  async goToOutputLine(line) {
    const place = await this.#host.solver.ask((api) => api.decidingStep(line, this.method));
    if (place) this.goTo(place);
  }

  /** @param {boolean} anyReading */
  setAnyReading(anyReading) {
    this.anyReading = anyReading;
    this.#save();
    this.#judge();
  }

  /**
   * Version 1 of links and drafts named no method, and meant the problem's first.
   * @param {string} method
   */
  #known(method) {
    const { methods } = this.problem;
    return (methods.find(({ id }) => id === method) ?? methods[0]).id;
  }

  /**
   * The steps of the open input, without their errors, which the page shows under the input. If
   * the chosen method can't take this input, the session changes to the one that `solve` follows.
   * @returns {StepSource}
   */
  #steps() {
    const source = stepSource(this.#host.solver, this.problem);
    const [{ id: method }] = this.problem.methods;
    return {
      ...source,
      trace: async (problem, input, options) => {
        const trace = await source.trace(problem, input, options);
        if (!options.scene) return trace;
        if (trace.error && trace.total === 1 && options.method !== method) {
          this.#host.notices.warn(trace.steps[0]?.text ?? trace.error.message);
          this.moved({ method });
        }
        return { ...trace, error: null };
      },
    };
  }

  get #isOpen() {
    return this.#host.isOpen(this);
  }

  /** @param {import("./draft.js").Change} change */
  #onInput(change) {
    this.#isIdle = change === "followed";
    this.practice.keep(undefined);
    if (change !== "edited") this.moved({ ...START, isOverview: true });
    this.#seeksError = true;
    if (this.#isOpen) this.solve();
  }

  #judge() {
    const { solver, notices, redraw } = this.#host;
    const [{ text }, { anyReading }] = [this.myOutput, this];
    this.judgement = null;
    redraw();
    if (!text || !this.#isOpen || this.isSolving || this.solved.error) return;
    solver
      .ask((api) => api.check(text, anyReading))
      .then((judgement) => {
        if (text !== this.myOutput.text || anyReading !== this.anyReading) return;
        this.judgement = judgement;
        redraw();
      }, notices.warn);
  }

  #save() {
    if (this.#isIdle) return;
    const { place, method, isPractising: practice, anyReading } = this;
    const shows = this.isOverview ? "overview" : "step";
    const record = { ...place, method, practice, shows, anyReading };
    this.#host.storage.save(`place:${this.problem.id}`, record);
  }
}
