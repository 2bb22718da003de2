import { Solver } from "../engine/solver.js";
import { Draft } from "./draft.js";
import * as notices from "./notices.js";
import { PracticeRecord } from "./practice-record.js";
import { redraw } from "./redraw.js";
import * as storage from "./storage.js";

/** @import { StepSource } from "workings/player" */
/** @import { SolverApi } from "../engine/solver-worker.js" */
/** @import { Place } from "./link.js" */
/** @typedef {ReturnType<SolverApi["open"]> & { input: string, steps: StepSource | null }} Solved */

const START = { caseNumber: 1, step: 1 };
const GENERATING = { text: "Generating…" };
const UNNOTICED_MS = 120;
/** @type {Omit<Solved, "input">} */
const NO_RESULT = { output: "", cases: 0, findings: [], error: null, meantFor: null, steps: null };

/** All sessions share it, so only the open one uses it. */
export const solver = new Solver();
/** @type {Session | undefined} */
let openSession;

/** All that the page knows about one problem: its input, the result and the place in the steps. */
export class Session {
  /** While `isSolving`, this still belongs to the input before. @type {Solved} */
  solved = { ...NO_RESULT, input: "" };
  isSolving = true;
  /** The line of the input that the current step reads, or 0. */
  stepLine = 0;
  /** The line of the output that led to the current step, or 0. */
  outputLine = 0;
  /** What the judge makes of `myOutput`. @type {import("workings").Judgement | null} */
  judgement = null;
  /** Whether the player should move to a case with no answer, once the input is solved. */
  #seeksError = false;
  /** A window that only follows another's input leaves it to that one to save the place. */
  #isIdle = false;
  /** Generating has a worker of its own, so that a change of tab doesn't interrupt it. */
  #generator = new Solver();

  /** @param {import("workings").ProblemInfo} problem */
  constructor(problem) {
    this.problem = problem;
    this.input = new Draft({
      name: `input:${problem.id}`,
      title: `${problem.title} input`,
      initial: problem.samples[0].input,
      onChange: (change) => this.#onInput(change),
    });
    this.myOutput = new Draft({
      name: `output:${problem.id}`,
      title: `${problem.title} output`,
      initial: "",
      onChange: () => this.#judge(),
    });
    const { shows, anyReading, ...place } = storage.load(`place:${problem.id}`, {
      ...START,
      method: problem.firstMethod,
      practice: false,
      shows: "",
      anyReading: false,
    });
    // A release without the overview stored only the step.
    const overview = shows ? shows === "overview" : place.step === 1;
    /** @type {Place} */
    this.place = { ...place, method: this.#known(place.method), overview };
    this.anyReading = anyReading;
    this.practice = new PracticeRecord(problem.id, this.input);
    const resumed = this.practice.resume();
    if (resumed) this.goTo(resumed);
    const wake = () => {
      this.#isIdle = false;
    };
    for (const type of ["pointerdown", "keydown", "hashchange"]) {
      addEventListener(type, wake, { capture: true });
    }
  }

  /** What a link to the current step holds. */
  get shared() {
    return { problem: this.problem.id, input: this.input.text, ...this.place };
  }

  /** Takes the solver over from the session that had it. */
  open() {
    if (openSession === this) return;
    openSession = this;
    this.#solve();
  }

  /** @param {Parameters<SolverApi["generate"]>[1]} options */
  async generate(options) {
    const { id, title } = this.problem;
    this.#generator.stop();
    const slow = setTimeout(() => notices.show(GENERATING), UNNOTICED_MS);
    try {
      const text = await this.#generator.ask((api) => api.generate(id, options));
      if (openSession !== this) notices.confirm(`The generated input is on the ${title} tab.`);
      this.input.replace(text, { by: "a generated one" });
    } catch (error) {
      notices.warn(error);
    }
    clearTimeout(slow);
    notices.dismiss(GENERATING);
    this.#generator.stop();
  }

  /**
   * Sends the player to a step, or to the overview. It reports back through `moved` where it ends up.
   * @param {Partial<Place>} place
   */
  goTo(place) {
    this.#seeksError = false;
    this.moved({ overview: false, ...place });
  }

  /** @param {Partial<Place>} change */
  moved(change) {
    const [old, next] = [this.place, { ...this.place, ...change }];
    if (next.caseNumber !== old.caseNumber || next.step !== old.step) this.outputLine = 0;
    this.place = { ...next, method: this.#known(next.method) };
    this.practice.endUnlessAt(this.place);
    this.#save();
    redraw();
  }

  /** @param {number} line */
  async goToOutputLine(line) {
    const [{ id }, { method }] = [this.problem, this.place];
    const found = await solver.ask((api) => api.decidingStep(id, null, line, { method }));
    if (found) this.goTo(found);
    this.outputLine = line;
  }

  /** @param {boolean} anyReading */
  setAnyReading(anyReading) {
    this.anyReading = anyReading;
    this.#save();
    this.#judge();
  }

  /**
   * With no method named, as in version 1 of links and drafts, it is the problem's first.
   * @param {string | undefined} method
   */
  #known(method) {
    const { methods } = this.problem;
    return (methods.find(({ id }) => id === method) ?? methods[0]).id;
  }

  /** Hands the input to the solver, which drops whatever it was doing. */
  async #solve() {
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
    if (unsolved) this.goTo({ caseNumber: unsolved, overview: this.place.overview });
    this.#judge();
  }

  /**
   * The steps of the open input, without their errors, which the page shows under the input. If
   * the chosen method can't take this input, the session changes to the one that `solve` follows.
   * @returns {StepSource}
   */
  #steps() {
    const source = solver.steps(this.problem);
    const [{ id: method }] = this.problem.methods;
    return {
      ...source,
      trace: async (problem, input, options) => {
        const trace = await source.trace(problem, input, options);
        if (!options.scene) return trace;
        if (trace.error && trace.total === 1 && options.method !== method) {
          notices.warn(trace.steps[0]?.text ?? trace.error.message);
          this.moved({ method });
        }
        return { ...trace, error: null };
      },
    };
  }

  /** @param {import("./draft.js").Change} change */
  #onInput(change) {
    this.#isIdle = change === "followed";
    this.practice.keep(undefined);
    if (change !== "edited") this.moved({ ...START, overview: true });
    this.#seeksError = true;
    if (openSession === this) this.#solve();
  }

  #judge() {
    const [{ text }, { anyReading }] = [this.myOutput, this];
    this.judgement = null;
    redraw();
    if (!text || openSession !== this || this.isSolving || this.solved.error) return;
    solver
      .ask((api) => api.check(this.problem.id, null, text, { anyReading }))
      .then((judgement) => {
        if (text !== this.myOutput.text || anyReading !== this.anyReading) return;
        this.judgement = judgement;
        redraw();
      }, notices.warn);
  }

  #save() {
    if (this.#isIdle) return;
    const { overview, ...place } = this.place;
    const shows = overview ? "overview" : "step";
    storage.save(`place:${this.problem.id}`, { ...place, shows, anyReading: this.anyReading });
  }
}
