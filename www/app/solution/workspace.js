import { Draft } from "../state/draft.js";
import { redraw } from "../state/redraw.js";
import { Editor } from "./editor.js";
import { explain } from "./explanation.js";
import { judge } from "./jobs/job.js";
import { withSecondOpinion } from "./jobs/second-opinion.js";
import { loaded, preload, starterFor } from "./languages.js";
import { failureOf, NO_RESULT } from "./result.js";
import { settings } from "./settings.js";

/** @import { Job, Judged } from "./jobs/job.js" */
/** @import { Result } from "./result.js" */

/** Someone who stops typing for this long may be about to press a button. */
const TYPING_PAUSE_MS = 500;

/** One problem's code in one language, with the job that runs it and the last result. */
export class Workspace {
  #stopper = new AbortController();
  #typingPause = new AbortController();
  #redrawFrame = 0;
  /** What is being done with the code, or "" if nothing is. */
  status = "";
  result = NO_RESULT;
  /** Whether any press has given something to show. It stays true while the next one works. */
  hasResult = false;
  /** Whether the user has opened the statement over the result. */
  isResultCovered = false;
  /** The code that a link brought, until it is run. @type {string | null} */
  sharedCode = null;

  /**
   * @param {import("../state/session.js").Session} session
   * @param {import("../../runners/language.js").Language} language
   */
  constructor(session, language) {
    const { problem } = session;
    this.session = session;
    this.language = language;
    /** For a player that stays on the failing input, and at its steps. */
    this.steps = { ...judge.steps(problem), overview: undefined, exercise: undefined };
    this.starter = starterFor(problem.id, language);
    this.draft = new Draft({
      name: `code:${problem.id}:${language.id}`,
      title: `${language.name} code for ${problem.title}`,
      initial: this.starter,
      onChange: () => {
        // A verdict may still be awaited, but an explanation would be of lines that have moved.
        if (!this.isBusy) this.#stopper.abort();
        this.editor.catchUp();
        this.compileAhead(TYPING_PAUSE_MS);
        redraw();
      },
    });
    this.editor = new Editor(this.draft, language);
    // A language is a large download, so a mere look at this view doesn't start it.
    this.editor.view.dom.addEventListener("focusin", () => this.warmUp());
    // A failure is left for a press to report.
    judge.ask((api) => api.loadJudge(problem.id)).catch(() => {});
  }

  /** Whether a verdict is awaited. The explanation that follows it holds nothing up. */
  get isBusy() {
    return !this.result.isFinal;
  }

  stop() {
    this.#stopper.abort();
    this.#typingPause.abort();
  }

  /** A compiler's first job is its slowest, so it gets the starter, or whatever else is on show. */
  async warmUp() {
    await preload(this.language);
    if (this.editor.view.dom.isConnected) this.compileAhead(0);
  }

  /**
   * Compiles the code once typing has paused, so that a press usually finds that done.
   * @param {number} pauseMs
   */
  compileAhead(pauseMs) {
    const { language } = this;
    if (!language.compilesSlowly || !loaded.has(language)) return;
    this.#typingPause.abort();
    this.#typingPause = new AbortController();
    const { signal } = this.#typingPause;
    const compile = async () => {
      if (signal.aborted || this.isBusy) return;
      const program = await language.compile(this.editor.code, signal);
      if (!this.isBusy) await program.prepare?.(signal);
    };
    // Whatever goes wrong is left for a press to report.
    setTimeout(() => compile().catch(() => {}), pauseMs);
  }

  /** Stops, and forgets the result, for code that has nothing to do with it. */
  reset() {
    this.stop();
    [this.result, this.hasResult, this.status] = [NO_RESULT, false, ""];
    this.editor.underline();
  }

  /**
   * Compiles the code and gives it to `work`. If that finds a failure, explains it.
   * @param {(job: Job) => Promise<Judged>} work
   * @param {number} [ownSeconds] A time limit in place of the problem's.
   */
  async start(work, ownSeconds) {
    if (this.isBusy) return;
    this.#stopper.abort();
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    const { language, session } = this;
    const { anyReading, problem, input } = session;
    const seconds = ownSeconds || problem.timeLimit;
    /** @type {Result} */
    const result = {
      code: this.draft.text,
      typed: input.text,
      anyReading,
      seconds,
      isFinal: false,
      clues: [],
    };
    [this.result, this.isResultCovered, this.sharedCode] = [result, false, null];
    // Compiling would load the language too, but would show no progress.
    preload(language);
    this.editor.startJudging();
    this.#tell(result, "Getting the program ready…");
    const source = this.editor.code;
    try {
      /** @type {Job} */
      const job = {
        problem: problem.id,
        program: await language.compile(source, signal),
        timeLimitMs: Math.round(1000 * seconds * language.slowdown),
        seed: settings.seed,
        anyReading,
        signal,
        onStatus: (text, soFar) => {
          result.judged = soFar ?? result.judged;
          this.#tell(result, text);
        },
      };
      result.warning = job.program.warning;
      result.judged = await withSecondOpinion(job, work);
      this.#finish(result);
      const failure = failureOf(result);
      if (failure && !signal.aborted && result.code === this.draft.text) {
        await explain({ job, failure, language, source }, (clues) => {
          result.clues = clues;
          this.#mark(result);
        });
      }
    } catch (error) {
      if (!signal.aborted) result.error = /** @type {Error} */ (error);
      this.#finish(result);
    }
    this.#tell(result, "");
  }

  /** @param {Result} result */
  #finish(result) {
    result.isFinal = true;
    this.#tell(result, "");
    this.#mark(result);
    queueMicrotask(() => document.querySelector(".result")?.scrollIntoView({ block: "nearest" }));
  }

  /**
   * Marks the line that a clue points to, or else the one where the compiler or the run stopped.
   * @param {Result} result
   */
  #mark(result) {
    if (result !== this.result) return;
    const clue = result.clues.find(({ line }) => line);
    const { line, message = "" } = clue ?? result.error ?? failureOf(result)?.run ?? {};
    const severity = clue ? "warning" : "error";
    this.editor.underline(line ? { line, message, severity } : undefined);
    redraw();
  }

  /**
   * @param {Result} result
   * @param {string} status
   */
  #tell(result, status) {
    if (result !== this.result) return;
    if (!this.status || !status) redraw();
    this.status = status;
    this.hasResult ||= result.isFinal || result.judged !== undefined;
    // A hunt reports thousands of times a second.
    cancelAnimationFrame(this.#redrawFrame);
    this.#redrawFrame = requestAnimationFrame(redraw);
  }
}
