import { html, LitElement, nothing, unsafeCSS } from "lit";
import { alternatives } from "./alternatives.js";
import { clamp } from "./controls.js";
import { errorMessage, narration, pseudocode } from "./narration.js";
import { casePicker, methodPicker } from "./pickers.js";
import { Picture } from "./picture.js";
import { Playback } from "./playback.js";
import { Practice } from "./practice.js";
import { quiz } from "./quiz.js";
import { StepList } from "./step-list.js";
import base from "./styles/base.css?inline";
import outline from "./styles/outline.css?inline";
import overview from "./styles/overview.css?inline";
import pictures from "./styles/pictures.css?inline";
import player from "./styles/player.css?inline";
import transport from "./styles/transport.css?inline";
import { Transport } from "./transport.js";
import { viewStyles } from "./views/index.js";

/** @import { Subject } from "./playback.js" */
/** @import * as api from "./types.js" */

/**
 * A step with its number, and the playback that it is of.
 * @typedef {{ playback: Playback, step: import("../index.js").Step, number: number }} Moment
 */

/** React sets a property to "" for an attribute that is written as `still=""`. */
const isOn = (/** @type {boolean | ""} */ flag) => flag === "" || Boolean(flag);

/**
 * `<workings-player>`. Its public members are described in `types.d.ts`.
 * @implements {api.PlayerSettings}
 */
export class WorkingsPlayer extends LitElement {
  static properties = {
    problem: {},
    case: { type: Number },
    step: { type: Number },
    method: {},
    practice: { type: Boolean },
    overview: { type: Boolean },
    still: { type: Boolean },
    input: { attribute: false },
    progress: { attribute: false },
    listHost: { attribute: false },
    source: { attribute: false },
  };
  static styles = [base, transport, player, outline, pictures, overview, ...viewStyles].map(
    unsafeCSS,
  );

  /** For the players that have no source of their own. @type {api.StepSource | undefined} */
  static defaultSource;

  /** What the settings last asked for. @type {Subject | null} */
  #subject = null;
  /** Undefined until the subject is open, and null if it has no steps. @type {Playback | null | undefined} */
  #playback;
  /** Why the subject could not be opened. @type {Error | null} */
  #error = null;
  /** Stays on show until the step that is wanted has arrived. @type {Moment | null} */
  #shown = null;
  /** The moment of the last `step` event. @type {Moment | null} */
  #announced = null;
  /** @type {Practice | null} */
  #practice = null;
  /** Each problem's progress, to go on with after a look elsewhere. @type {Map<unknown, api.PracticeProgress | undefined>} */
  #progresses = new Map();
  /** Whether to give the focus to the quiz once the step that is wanted is on show. */
  #isQuizDue = false;
  /** The playback that a new exercise is about to replace. @type {Playback | null} */
  #replaced = null;

  /** @type {Transport} */
  #transport = new Transport(this, {
    position: () => ({
      step: clamp(this.step),
      total: this.#shown?.playback.total ?? 1,
      isWaiting: this.#isWaiting,
      hidesTotal: this.#isPractising,
      isAway: this.#wantsOverview,
    }),
    goTo: (step) => {
      // A reader who presses on at a question is shown where to answer it.
      this.#isQuizDue ||= this.step === this.#practice?.frontier && step > this.step;
      this.step = step;
      if (isOn(this.overview)) this.#change({ overview: false });
    },
    playOn: () => this.#goToCase(this.#nextCase ?? this.case),
  });
  #list = new StepList(this, (step) => this.#transport.seek(step));
  #picture = new Picture(this);

  constructor() {
    super();
    /** @type {api.PlayerSettings["problem"]} */
    this.problem = undefined;
    /** @type {string | undefined} */
    this.input = undefined;
    /** @type {string | undefined} */
    this.method = undefined;
    /** @type {api.StepSource | undefined} */
    this.source = undefined;
    /** @type {api.PracticeProgress | undefined} */
    this.progress = undefined;
    /** @type {HTMLElement | undefined} */
    this.listHost = undefined;
    this.overview = false;
    this.case = 1;
    this.step = 1;
    this.practice = false;
    this.still = false;
    const text = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.requestUpdate()).observe(this, text);
  }

  get line() {
    return this.#wantsOverview ? 0 : (this.#shown?.step.line ?? 0);
  }

  get tally() {
    const marks = this.#progresses.get(this.problem)?.marks ?? [];
    return { asked: marks.length, right: marks.filter(([, mark]) => mark === "right").length };
  }

  get picture() {
    return this.#picture.element;
  }

  pause() {
    this.#transport.pause();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (this.#shown && !isOn(this.still)) this.#transport.takeKey(event);
  }

  /**
   * All work starts here, when a setting or the reader's place has changed, and none in `render`.
   * @param {import("lit").PropertyValues} changed
   */
  willUpdate(changed) {
    this.#openSubject(changed.has("step"));
    if (changed.has("progress") && this.progress !== this.#progresses.get(this.problem)) {
      this.#progresses.set(this.problem, this.progress);
      this.#practice = null;
    }
    const playback = this.#playback;
    if (!playback) return;
    this.step = clamp(this.step, playback.total);
    const practice = this.#keepPractice(playback);
    const number = Math.min(this.step, practice?.frontier ?? this.step);
    const step = number === this.step && playback.stepAt(number);
    if (this.#wantsOverview) playback.wantOverview();
    // The old case stays on show until the new one's overview has come too.
    const isReady = !this.#wantsOverview || playback.overview || playback.fetchError;
    if (step && step !== this.#shown?.step && isReady) this.#shown = { playback, step, number };

    if (practice) return playback.want([number, practice.frontier + 1]);
    if (isOn(this.still)) return playback.want([number]);
    this.#list.follow({ step: number, count: playback.total, folds: playback.scene.folds });
    playback.want([number, ...this.#list.steps]);
    playback.countOtherMethods();
  }

  updated() {
    const shown = this.#shown;
    this.#list.finish(
      this.listHost,
      this.#isPractising ? null : shown?.playback,
      this.#wantsOverview,
    );
    if (!shown || this.#isWaiting) return;
    if (this.#replaced && this.#replaced !== shown.playback) {
      [this.#replaced, this.#isQuizDue] = [null, true];
    }
    const next = this.#isQuizDue && this.renderRoot.querySelector(".quiz .next");
    if (next instanceof HTMLElement) next.focus();
    this.#isQuizDue = false;
    if (shown === this.#announced) return;
    this.#announced = shown;
    this.#send("step", { caseNumber: shown.playback.subject.caseNumber, step: shown.number });
  }

  render() {
    const shown = this.#shown;
    const trouble = this.#error ?? this.#playback?.fetchError;
    const notice = trouble ? errorMessage(trouble, this.#tryAgain) : nothing;
    const isBusy = !trouble && this.#playback !== null && this.#isWaiting;
    if (!shown) {
      const hint = html`<p class="hint">${isBusy ? "Solving…" : "This input has no cases."}</p>`;
      return html`<div class="root sheet empty" aria-busy=${isBusy}>${trouble ? notice : hint}</div>`;
    }
    const isStill = isOn(this.still);
    const { refusal, total } = shown.playback;
    const showsRefusal = refusal && (!this.#isPractising || shown.number === total);
    const overview = this.#wantsOverview && shown.playback.overview;
    return html`
      <div class="root sheet ${isStill ? "still" : ""} ${this.#practice ? "practising" : ""}" aria-busy=${isBusy} tabindex="-1"
        @keydown=${isStill ? nothing : this.#transport.onKey}>
        ${isStill ? nothing : this.#bar(shown.playback)} ${notice}
        ${showsRefusal ? errorMessage(refusal) : nothing}
        ${overview ? nothing : narration(shown.step, !this.#transport.isPlaying, isStill ? nothing : this.#footer(shown))}
        ${overview ? this.#picture.renderOverview(overview, isStill ? null : this.#goToItem) : this.#picture.render(shown)}
        ${isStill || this.#practice ? nothing : alternatives(shown.playback)}
        ${isStill || overview ? nothing : this.#outline(shown)}
      </div>
    `;
  }

  /** @param {number} step */
  #goToItem = (step) => {
    this.#transport.seek(step);
    // The item is about to go, and the keys should go on working.
    this.renderRoot.querySelector("input")?.focus();
  };

  /** @param {Playback} playback */
  #bar(playback) {
    const { cases } = playback;
    const isPractising = this.#isPractising;
    /** @param {number} caseNumber */
    const chooseCase = (caseNumber) => {
      this.pause();
      this.#goToCase(caseNumber);
    };
    const toggle = () => {
      this.#progresses.delete(this.problem);
      const start = isPractising ? {} : { step: 1, overview: false };
      this.#changeMode({ ...start, practice: !isPractising, progress: undefined });
    };
    const isOverview = this.#wantsOverview;
    const overviewButton = html`
      <button class="toggle" aria-pressed=${isOverview} @click=${() => this.#changeMode({ overview: true })}>Overview</button>
    `;
    return html`
      <div class="bar">
        ${this.#transport.render("Step")}
        <div class="choices">
          ${casePicker(clamp(this.case, cases), cases, chooseCase)}
          ${methodPicker(playback, !isPractising, (method) => this.#changeMode({ method, step: 1 }))}
          ${playback.offersOverview && !isPractising ? overviewButton : nothing}
          <button class="toggle" aria-pressed=${isPractising} @click=${toggle}>Practice</button>
        </div>
      </div>
    `;
  }

  /** @param {Moment} moment */
  #footer({ playback, step, number }) {
    const next = number === playback.total && !this.#isPractising && this.#nextCase;
    return html`
      <div class="footer">
        <p class="source hint clipped">Line ${step.line}: <code>${playback.lines.excerpt(step.line)}</code></p>
        ${next ? html`<button class="link" @click=${() => this.#goToCase(next)}>Next case, ${next} of ${playback.cases} ▸</button>` : nothing}
      </div>
    `;
  }

  /** @param {Moment} moment */
  #outline(moment) {
    const { playback, step } = moment;
    const practice = this.#practice;
    const isLent = !practice && this.#list.goesTo(this.listHost);
    const list = isLent ? nothing : this.#list.render(playback);
    return html`
      <div class="outline ${isLent ? "code-only" : ""}">
        ${practice ? this.#quiz(practice, moment) : list} ${pseudocode(playback.method.code, step.codeLine)}
      </div>
    `;
  }

  /**
   * @param {Practice} practice
   * @param {Moment} moment
   */
  #quiz(practice, moment) {
    /** @param {() => void} action */
    const thenFocus = (action) => {
      this.#isQuizDue = true;
      action();
    };
    const next = this.#nextCase;
    const { source, problem } = practice.playback.subject;
    const newExercise = async () => {
      const seed = Math.floor(Math.random() * 2 ** 32);
      const input = await source.exercise?.(problem, { seed, method: practice.playback.method.id });
      if (this.#send("exercise", { input })) Object.assign(this, { input, case: 1, step: 1 });
      this.#replaced = practice.playback;
    };
    return quiz(practice, moment, {
      goTo: (step) => thenFocus(() => this.#transport.seek(step)),
      nextCase: next ? () => thenFocus(() => this.#goToCase(next)) : null,
      newExercise: source.exercise ? newExercise : null,
    });
  }

  get #isPractising() {
    return isOn(this.practice) && !isOn(this.still);
  }

  get #wantsOverview() {
    const playback = this.#playback ?? this.#shown?.playback;
    return isOn(this.overview) && !this.#isPractising && Boolean(playback?.offersOverview);
  }

  get #isWaiting() {
    const shown = this.#shown;
    if (this.#wantsOverview && !shown?.playback.overview) return true;
    return !shown || shown.playback !== this.#playback || shown.number !== this.step;
  }

  get #nextCase() {
    return this.case < (this.#playback?.cases ?? 0) ? clamp(this.case) + 1 : null;
  }

  /** @param {number} caseNumber */
  #goToCase(caseNumber) {
    this.case = caseNumber;
    this.step = 1;
  }

  /** @param {Partial<api.PlayerSettings>} settings */
  #changeMode(settings) {
    this.pause();
    this.#isQuizDue = settings.practice === true;
    this.#change(settings);
  }

  /** @param {Partial<api.PlayerSettings>} settings */
  #change(settings) {
    Object.assign(this, settings);
    this.#send("change");
  }

  /**
   * Returns false if the host cancels the event.
   * @param {keyof api.PlayerEvents} type
   * @param {object} [detail]
   */
  #send(type, detail) {
    const cancelable = type === "exercise";
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable }));
  }

  /**
   * Starts or ends practice as the settings say, and holds the step back at an open question.
   * @param {Playback} playback
   */
  #keepPractice(playback) {
    if (!this.#isPractising) this.#practice = null;
    else if (this.#practice?.playback !== playback) this.#practice = this.#takeUpPractice(playback);
    const practice = this.#practice;
    if (practice?.advance() && !practice.isOver && this.step >= practice.frontier) {
      this.step = practice.frontier;
      this.pause();
    }
    return practice;
  }

  /** @param {Playback} playback */
  #takeUpPractice(playback) {
    // From either end of the case, practice starts at the first question that is open.
    const isAtAnEnd = this.step === 1 || this.step === playback.total;
    const start = isAtAnEnd ? 1 : this.step;
    if (isAtAnEnd) this.step = playback.total;
    /** @type {Practice} */
    const practice = new Practice(playback, this.#progresses.get(this.problem), start, (mark) => {
      const { progress } = practice;
      this.#progresses.set(this.problem, progress);
      this.#change({ progress });
      const { caseNumber, frontier: step } = progress;
      if (mark) this.#send("answer", { caseNumber, step, right: mark === "right" });
    });
    if (practice.isFresh) this.#progresses.delete(this.problem);
    return practice;
  }

  /**
   * Opens what the settings ask for, unless it is open or on its way.
   * @param {boolean} isStepSet Whether the step was set along with them.
   */
  #openSubject(isStepSet) {
    const source = this.source ?? WorkingsPlayer.defaultSource;
    if (!source) return;
    /** @type {Subject} */
    const subject = {
      source,
      // The package words the refusal of a problem that is missing or unknown.
      problem: /** @type {Subject["problem"]} */ (this.problem ?? ""),
      // As in `<pre>`, the line break that follows the opening tag is not part of the text.
      input: this.input ?? this.textContent.replace(/^[ \t]*\n/, ""),
      caseNumber: clamp(this.case),
      method: this.method || undefined,
    };
    const asked = Object(this.#subject);
    const changes = Object.keys(subject).filter((key) => Object(subject)[key] !== asked[key]);
    if (changes.length === 0) return;
    if (changes.some((key) => key !== "caseNumber")) this.pause();
    if (changes.includes("problem")) this.#shown = null;
    // The old step would give away the first answers of the new case.
    if (this.#practice && !isStepSet) this.step = 1;
    this.#open(subject);
  }

  /** @param {Subject} subject */
  async #open(subject) {
    this.#playback?.close();
    [this.#subject, this.#playback, this.#error] = [subject, undefined, null];
    const opening = Playback.open(subject, clamp(this.step), () => this.requestUpdate());
    const [outcome] = await Promise.allSettled([opening]);
    if (subject !== this.#subject) return;
    if (outcome.status === "rejected") this.#error = outcome.reason;
    this.#playback = outcome.status === "fulfilled" ? outcome.value : null;
    if (this.#playback) {
      // An input with too few cases opens on its last.
      this.#subject = this.#playback.subject;
      this.case = this.#subject.caseNumber;
    } else {
      this.#shown = null;
      this.pause();
    }
    this.requestUpdate();
  }

  #tryAgain = () => {
    if (this.#playback) this.#playback.tryAgain();
    else if (this.#subject) this.#open(this.#subject);
    this.requestUpdate();
  };
}
