import { Draft } from "../state/draft.js";
import { starterFor } from "./sources.js";
import { Stepper } from "./stepper/index.js";

/** @import { Diagnostic, Language } from "../../runners/language.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Job, JudgeWorker, Outcome } from "./jobs.js" */

/**
 * What the last press has come to. With no `outcome` and no `error`, it was stopped.
 * @typedef {object} Result
 * @property {string} code What was judged.
 * @property {boolean} anyReading
 * @property {number} seconds The time limit, before the allowance for the browser.
 * @property {boolean} isFinal False while the outcome is still growing.
 * @property {Outcome} [outcome]
 * @property {Error & { line?: number }} [error] Why the program could not be run.
 * @property {Diagnostic} [finding] Where the program went wrong. It comes after the verdict.
 */

/** One problem's code in one language, with the job that runs it and the last result. */
export class Bench {
  #editor;
  #judge;
  #stopper = new AbortController();
  #redrawFrame = 0;
  /** What is being done with the code, or "" if nothing is. */
  status = "";
  /** @type {Result | null} */
  result = null;
  /** While there is one, it stands in for the buttons and the result. @type {Stepper | null} */
  stepper = null;

  /**
   * @param {Session} session
   * @param {Language} language
   * @param {Editor} editor
   * @param {JudgeWorker} judge
   */
  constructor(session, language, editor, judge) {
    const { app, problem } = session;
    this.#editor = editor;
    this.#judge = judge;
    this.session = session;
    this.language = language;
    this.starter = starterFor(problem.id, language);
    this.draft = new Draft(app, {
      name: `code:${problem.id}:${language.id}`,
      title: `${language.name} code for ${problem.title}`,
      initial: this.starter,
      onChange: () => {
        editor.catchUp();
        this.stepper?.lightLine();
        app.redraw();
      },
    });
  }

  /** Whether a verdict is awaited. The search for a line that follows it holds nothing up. */
  get isBusy() {
    return this.result?.isFinal === false;
  }

  stop() {
    this.#stopper.abort();
    this.closeStepper();
  }

  /** @param {string} input */
  stepThrough(input) {
    if (this.isBusy) return;
    this.stop();
    this.session.app.statement.close();
    this.stepper = new Stepper(this, this.#editor, this.#judge, input);
  }

  closeStepper() {
    this.stepper?.close();
    this.stepper = null;
    this.session.app.redraw();
  }

  /**
   * Compiles the code and gives it to `work`. If that finds a failure, looks for its line.
   * @param {{ seconds: number, seed: number }} settings
   * @param {(job: Job) => Promise<Outcome>} work
   */
  async start({ seconds, seed }, work) {
    if (this.isBusy) return;
    this.stop();
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    const { language, session } = this;
    const { anyReading } = session;
    /** @type {Result} */
    const result = { code: this.draft.text, anyReading, seconds, isFinal: false };
    this.result = result;
    this.#editor.clearMarks();
    this.#tell(result, "Getting the program ready…");
    try {
      /** @type {Job} */
      const job = {
        problem: session.problem.id,
        program: await language.compile(this.#editor.code, signal),
        timeLimitMs: Math.round(1000 * seconds * language.slowdown),
        seed,
        anyReading,
        judge: this.#judge,
        signal,
        onStatus: (text, soFar) => {
          result.outcome = soFar;
          this.#tell(result, text);
        },
      };
      result.outcome = await work(job);
      this.#finish(result);
      await this.#explain(result, job);
    } catch (error) {
      if (!signal.aborted) result.error = /** @type {Error} */ (error);
      this.#finish(result);
    }
  }

  /** @param {Result} result */
  #finish(result) {
    const { outcome, error } = result;
    result.isFinal = true;
    this.#mark(result, "error", error ?? outcome?.failure?.run);
    this.#tell(result, "");
    this.session.app.redraw();
    queueMicrotask(() => document.querySelector(".result")?.scrollIntoView({ block: "nearest" }));
  }

  /**
   * @param {Result} result
   * @param {Job} job
   */
  async #explain(result, { program, timeLimitMs, signal }) {
    const { input, run } = result.outcome?.failure ?? {};
    if (!program.explain || input === undefined || !run || signal.aborted) return;
    this.#tell(result, "Looking for the line…");
    // The verdict stands whether or not a line can be found.
    const explaining = program.explain(input, { run, timeLimitMs, signal });
    result.finding = await explaining.catch(() => undefined);
    if (result.finding) this.#mark(result, "finding", result.finding);
    this.#tell(result, "");
  }

  /**
   * @param {Result} result
   * @param {"error" | "finding"} kind
   * @param {Partial<Diagnostic>} [place]
   */
  #mark(result, kind, place) {
    const isOnShow = this.#editor.shows(this.draft) && result.code === this.draft.text;
    if (isOnShow && result === this.result) this.#editor.mark(kind, place);
  }

  /**
   * @param {Result} result
   * @param {string} status
   */
  #tell(result, status) {
    if (result !== this.result) return;
    const { redraw } = this.session.app;
    if (!this.status) redraw();
    this.status = status;
    // A hunt reports thousands of times a second.
    cancelAnimationFrame(this.#redrawFrame);
    this.#redrawFrame = requestAnimationFrame(redraw);
  }
}
