import { Draft } from "../state/draft.js";
import { Editor } from "./editor.js";
import { explain } from "./explanation.js";
import { withSecondOpinion } from "./jobs/second-opinion.js";
import { failureOf } from "./result.js";
import { starterFor } from "./sources.js";
import { Stepper } from "./stepper/index.js";

/** @import { Language } from "../../runners/language.js" */
/** @import { JudgeWorker } from "../engine/judge.js" */
/** @import { Host } from "../state/draft.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Job, Judged } from "./jobs/job.js" */
/** @import { Result } from "./result.js" */

/** Someone who stops typing for this long may be about to press a button. */
const TYPING_PAUSE_MS = 500;

/** One problem's code in one language, with the job that runs it and the last result. */
export class Workspace {
  #languages;
  #stopper = new AbortController();
  #typingPause = new AbortController();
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
   * @param {{ host: Host, judge: JudgeWorker, languages: import("./languages.js").Languages }} shared
   */
  constructor(session, language, { host, judge, languages }) {
    const { problem } = session;
    this.judge = judge;
    this.#languages = languages;
    this.redraw = host.redraw;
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
        this.editor.catchUp();
        this.compileAhead(TYPING_PAUSE_MS);
        this.stepper?.lightLine();
        host.redraw();
      },
    });
    this.editor = new Editor(this.draft, language, host.notices.warn);
  }

  /** Whether a verdict is awaited. The explanation that follows it holds nothing up. */
  get isBusy() {
    return this.result?.isFinal === false;
  }

  stop() {
    this.#stopper.abort();
    this.#typingPause.abort();
    this.closeStepper();
  }

  /**
   * Compiles the code once typing has paused, so that a press usually finds that done.
   * @param {number} pauseMs
   */
  compileAhead(pauseMs) {
    const { language } = this;
    if (!language.compilesSlowly || !this.#languages.loaded.has(language)) return;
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
    [this.result, this.hasResult, this.status] = [null, false, ""];
    this.editor.underline();
  }

  /** Records the program on the failing input, unless the user has typed another since. */
  stepThrough() {
    if (this.isBusy) return;
    this.stop();
    const { session, result } = this;
    const typed = session.input.text;
    const isOwn = result?.judged?.kind === "run" || result?.typed !== typed;
    const failure = isOwn ? null : failureOf(result);
    const input = {
      text: failure?.input ?? typed,
      name: failure ? "The failing input" : "Your Input",
    };
    this.stepper = new Stepper(input, this);
  }

  closeStepper() {
    this.stepper?.close();
    this.stepper = null;
    this.redraw();
  }

  /**
   * Compiles the code and gives it to `work`. If that finds a failure, explains it.
   * @param {{ seconds: number, seed: number }} settings
   * @param {(job: Job) => Promise<Judged>} work
   */
  async start({ seconds, seed }, work) {
    if (this.isBusy) return;
    this.#stopper.abort();
    this.closeStepper();
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    const { language, session } = this;
    const { anyReading } = session;
    /** @type {Result} */
    const result = {
      code: this.draft.text,
      typed: session.input.text,
      anyReading,
      seconds,
      isFinal: false,
      clues: [],
    };
    this.result = result;
    this.editor.startJudging();
    this.#tell(result, "Getting the program ready…");
    const source = this.editor.code;
    try {
      /** @type {Job} */
      const job = {
        problem: session.problem.id,
        program: await language.compile(source, signal),
        timeLimitMs: Math.round(1000 * seconds * language.slowdown),
        seed,
        anyReading,
        judge: this.judge,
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
          this.redraw();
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
    this.#mark(result);
    this.#tell(result, "");
    this.redraw();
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
  }

  /**
   * @param {Result} result
   * @param {string} status
   */
  #tell(result, status) {
    if (result !== this.result) return;
    if (!this.status || !status) this.redraw();
    this.status = status;
    this.hasResult ||= result.isFinal || result.judged !== undefined;
    // A hunt reports thousands of times a second.
    cancelAnimationFrame(this.#redrawFrame);
    this.#redrawFrame = requestAnimationFrame(this.redraw);
  }
}
