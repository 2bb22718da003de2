import { Draft } from "../state/draft.js";
import { explain } from "./explanation/index.js";
import { withSecondOpinion } from "./jobs/second-opinion.js";
import { failureOf, readableFailureOf } from "./result.js";
import { starterFor } from "./sources.js";
import { Stepper } from "./stepper/index.js";

/** @import { Language } from "../../runners/language.js" */
/** @import { JudgeWorker } from "../engine/judge.js" */
/** @import { Host } from "../state/draft.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Job, Judged } from "./jobs/job.js" */
/** @import { Result } from "./result.js" */

/** One problem's code in one language, with the job that runs it and the last result. */
export class Workspace {
  #editor;
  #judge;
  #redraw;
  #stopper = new AbortController();
  #redrawFrame = 0;
  /** What is being done with the code, or "" if nothing is. */
  status = "";
  /** @type {Result | null} */
  result = null;
  /** Whether any press has given something to show. It stays true while the next one works. */
  hasResult = false;
  /** While there is one, it stands in for the buttons and the result. @type {Stepper | null} */
  stepper = null;

  /**
   * @param {Session} session
   * @param {Language} language
   * @param {{ host: Host, editor: Editor, judge: JudgeWorker }} shared
   */
  constructor(session, language, { host, editor, judge }) {
    const { problem } = session;
    this.#editor = editor;
    this.#judge = judge;
    this.#redraw = host.redraw;
    this.session = session;
    this.language = language;
    this.starter = starterFor(problem.id, language);
    this.draft = new Draft(host, {
      name: `code:${problem.id}:${language.id}`,
      title: `${language.name} code for ${problem.title}`,
      initial: this.starter,
      onChange: () => {
        // A verdict may still be awaited, but an explanation would be of lines that have moved.
        if (!this.isBusy) this.#stopper.abort();
        editor.catchUp();
        this.stepper?.lightLine();
        host.redraw();
      },
    });
  }

  /** Whether a verdict is awaited. The explanation that follows it holds nothing up. */
  get isBusy() {
    return this.result?.isFinal === false;
  }

  /** The failing input that the judge chose, if one is on show. Otherwise the user's own input. */
  get inputAtHand() {
    const failure = this.result?.judged?.kind === "run" ? null : readableFailureOf(this.result);
    return failure?.input ?? this.session.input.text;
  }

  stop() {
    this.#stopper.abort();
    this.closeStepper();
  }

  /** Stops, and forgets the result, for code that has nothing to do with it. */
  reset() {
    this.stop();
    [this.result, this.hasResult, this.status] = [null, false, ""];
  }

  /** @param {string} input */
  stepThrough(input) {
    if (this.isBusy) return;
    this.stop();
    const { session, language, draft } = this;
    this.stepper = new Stepper(input, {
      session,
      language,
      draft,
      editor: this.#editor,
      judge: this.#judge,
      redraw: this.#redraw,
      onClose: () => this.closeStepper(),
      onAgain: () => this.stepThrough(input),
    });
  }

  closeStepper() {
    this.stepper?.close();
    this.stepper = null;
    this.#redraw();
  }

  /**
   * Compiles the code and gives it to `work`. If that finds a failure, explains it.
   * @param {{ seconds: number, seed: number }} settings
   * @param {(job: Job) => Promise<Judged>} work
   */
  async start({ seconds, seed }, work) {
    if (this.isBusy) return;
    this.stop();
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    const { language, session } = this;
    const { anyReading } = session;
    /** @type {Result} */
    const result = { code: this.draft.text, anyReading, seconds, isFinal: false, clues: [] };
    this.result = result;
    this.#editor.clearMarks();
    this.#tell(result, "Getting the program ready…");
    const source = this.#editor.code;
    try {
      /** @type {Job} */
      const job = {
        problem: session.problem.id,
        program: await language.compile(source, signal),
        timeLimitMs: Math.round(1000 * seconds * language.slowdown),
        seed,
        anyReading,
        judge: this.#judge,
        signal,
        onStatus: (text, soFar) => {
          result.judged = soFar ?? result.judged;
          this.#tell(result, text);
        },
      };
      result.warning = job.program.warning;
      result.judged = await withSecondOpinion(job, work);
      this.#finish(result);
      await this.#explain(result, job, source);
    } catch (error) {
      if (!signal.aborted) result.error = /** @type {Error} */ (error);
      this.#finish(result);
    }
    this.#tell(result, "");
  }

  /** @param {Result} result */
  #finish(result) {
    result.isFinal = true;
    this.#mark(result);
    this.#tell(result, "");
    this.#redraw();
    queueMicrotask(() => document.querySelector(".result")?.scrollIntoView({ block: "nearest" }));
  }

  /**
   * @param {Result} result
   * @param {Job} job
   * @param {string} source
   */
  async #explain(result, job, source) {
    const failure = failureOf(result);
    if (!failure || job.signal.aborted || result.code !== this.draft.text) return;
    await explain({ job, failure, language: this.language, source }, (clues) => {
      if (clues.length === result.clues.length) return;
      result.clues = clues;
      this.#mark(result);
      this.#redraw();
    });
  }

  /**
   * Marks a result's lines in the editor, unless other code stands there.
   * @param {Result} result
   */
  #mark(result) {
    const isOnShow = this.#editor.shows(this.draft) && result.code === this.draft.text;
    if (!isOnShow || result !== this.result) return;
    this.#editor.underline(result.error ?? failureOf(result)?.run, result.clues);
  }

  /**
   * @param {Result} result
   * @param {string} status
   */
  #tell(result, status) {
    if (result !== this.result) return;
    if (!this.status || !status) this.#redraw();
    this.status = status;
    this.hasResult ||= result.isFinal || result.judged !== undefined;
    // A hunt reports thousands of times a second.
    cancelAnimationFrame(this.#redrawFrame);
    this.#redrawFrame = requestAnimationFrame(this.#redraw);
  }
}
