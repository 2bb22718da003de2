// "Step through my program": one recorded run, played beside the editor.

import { html, nothing } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import { MOST_STEPS } from "../../../runners/recording.js";
import { decidingPlace, verdict } from "../../widgets/verdict.js";
import { recordAndJudge } from "./judging.js";
import { intoCall, toLastChange, toNextVisit } from "./jumps.js";
import { streamsView } from "./streams.js";
import { variablesView } from "./variables.js";
import "./stepper.css";

/** @import { Opening, Recording } from "../../../runners/recording.js" */
/** @import { Recorded } from "./judging.js" */

/** @type {Record<Opening["reason"], (line: number, message?: string) => string>} */
const OPENINGS = {
  start: (line) => `Line ${line} ran first.`,
  printed: (line) => `Line ${line} printed the first wrong value.`,
  wrote: (line) => `Line ${line} was the last to write before the first wrong value came out.`,
  ended: (line) => `The program ended on line ${line}, with output still to print.`,
  raised: (line, message) => `Line ${line} stopped the program: ${message}`,
  thread: (line, message) => `Line ${line} stopped its thread: ${message}`,
  running: (line) => `Line ${line} was still running when the recording stopped.`,
};

/** @typedef {{ text: string, name: string }} NamedInput The name says where it came from. */

/**
 * What a stepper needs of the workspace that it belongs to.
 * @typedef {object} Workspace
 * @property {import("../../state/session.js").Session} session
 * @property {import("../../../runners/language.js").Language} language
 * @property {import("../../state/draft.js").Draft} draft The code.
 * @property {import("../editor.js").Editor} editor
 * @property {import("../../engine/judge.js").JudgeWorker} judge
 * @property {() => void} redraw
 * @property {() => void} closeStepper
 * @property {() => void} stepThrough Makes a new recording.
 */

export class Stepper {
  #workspace;
  #input;
  #code;
  #stopper = new AbortController();
  /** @type {import("lit-html/directives/ref.js").Ref<HTMLElement>} */
  #element = createRef();
  /** @type {Recorded | undefined} */
  #recorded;
  /** Why there is no recording. @type {Error & { line?: number } | undefined} */
  #error;
  #step = 0;
  /** What a press on a variable or on a line's number came to. */
  #remark = "";
  /** @type {Set<string>} */
  #opened = new Set();

  /**
   * Starts recording the code that is in the editor.
   * @param {NamedInput} input
   * @param {Workspace} workspace
   */
  constructor(input, workspace) {
    this.#workspace = workspace;
    this.#input = input;
    this.#code = workspace.draft.text;
    this.#workspace.editor.dom.addEventListener("click", this.#onEditorClick, {
      signal: this.#stopper.signal,
    });
    this.#record();
  }

  /** @param {MouseEvent} event */
  #onEditorClick = ({ target }) => {
    const number = /** @type {Element} */ (target).closest(".cm-lineNumbers .cm-gutterElement");
    if (!number || !this.#recorded || this.#isOld) return;
    this.#jumpTo(...toNextVisit(this.#recorded.recording, Number(number.textContent), this.#step));
  };

  close() {
    this.#stopper.abort();
    this.#workspace.editor.light();
  }

  /** Lights the step's line, unless the code has changed and the line may be another. */
  lightLine() {
    const line = this.#isOld ? undefined : this.#recorded?.recording.lines[this.#step];
    this.#workspace.editor.light(line);
  }

  render() {
    const recorded = this.#recorded;
    const close = () => {
      this.#workspace.closeStepper();
      queueMicrotask(() => focus(document.querySelector(".step-through")));
    };
    return html`
      <div class="stepper ${this.#isOld ? "old" : ""}" ${ref(this.#element)}>
        <div class="bar">
          ${recorded ? this.#transport(recorded.recording) : html`<h2>Step through my program</h2>`}
          <button class="close" @click=${close}>Close the steps</button>
        </div>
        <div class="state">
          ${this.#isOld ? this.#oldNotice() : nothing}
          ${recorded ? this.#state(recorded) : this.#waiting()}
        </div>
        ${recorded && this.#solverStep(recorded)}
      </div>
    `;
  }

  get #isOld() {
    return this.#code !== this.#workspace.draft.text;
  }

  async #record() {
    const { language, session, judge, redraw } = this.#workspace;
    const { signal } = this.#stopper;
    const { problem, anyReading } = session;
    redraw();
    queueMicrotask(() => {
      focus(this.#find(".close"));
      this.#workspace.editor.dom.parentElement?.scrollIntoView({ block: "nearest" });
    });
    try {
      const program = await language.compile(this.#workspace.editor.code, signal);
      const options = { problem: problem.id, typed: this.#input.text, anyReading, judge, signal };
      this.#recorded = await recordAndJudge(program, options);
    } catch (error) {
      this.#error = /** @type {Error} */ (error);
    }
    if (signal.aborted) return;
    // Space should play from here on, and not press Close.
    if (document.activeElement === this.#find(".close")) this.#find(".close")?.blur();
    this.#jumpTo(this.#recorded?.recording.opening.step ?? 0);
  }

  /** @param {number} step */
  #goTo(step, remark = "") {
    [this.#step, this.#remark] = [step, remark];
    this.lightLine();
    this.#workspace.redraw();
    queueMicrotask(() => {
      const places = this.#element.value?.querySelectorAll(".here") ?? [];
      for (const place of places) scrollTo(place, place.closest("pre"));
      scrollTo(this.#find(".cell.fresh") ?? this.#find(".fresh"), this.#find(".variables"));
    });
  }

  /**
   * Goes to a step that the user has asked for by a button, which that step may no longer show.
   * @param {number} step
   */
  #jumpTo(step, remark = "") {
    this.#element.value?.querySelector("workings-transport")?.pause();
    this.#goTo(step, remark);
    queueMicrotask(
      () => document.activeElement === document.body && focus(this.#find(".variables")),
    );
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  #find(selector) {
    return this.#element.value?.querySelector(selector) ?? null;
  }

  /** @param {Recording} recording */
  #transport({ lines }) {
    const onSeek = (/** @type {CustomEvent} */ { detail }) => this.#goTo(detail.step - 1);
    return html`<workings-transport label="Program step" .total=${lines.length}
      .step=${this.#step + 1} @seek=${onSeek}></workings-transport>`;
  }

  #waiting() {
    if (!this.#error) return html`<p class="hint" aria-busy="true">Recording the run…</p>`;
    const { message, line } = this.#error;
    return html`
      <div class="verdict failed" role="alert">
        <p><b>The run can't be recorded.</b> ${line ? `Line ${line}: ` : ""}${message}</p>
      </div>
    `;
  }

  #oldNotice() {
    return html`
      <div class="verdict undecided" role="status">
        <p><b>Out of date.</b> The code has changed since this recording.</p>
        <button class="primary" @click=${() => this.#workspace.stepThrough()}>Step through my program</button>
      </div>
    `;
  }

  /** @param {Recorded} recorded */
  #state(recorded) {
    const { recording, input, judgement } = recorded;
    const step = this.#step;
    /** @type {import("./variables.js").View} */
    const view = {
      ...{ recording, step, opened: this.#opened },
      goBack: (part) => this.#jumpTo(...toLastChange(recording, part, step)),
      goIntoCall: () => this.#jumpTo(...intoCall(recording, step)),
      toggle: (name) => {
        if (!this.#opened.delete(name)) this.#opened.add(name);
        this.#workspace.redraw();
      },
    };
    return html`
      ${inputNotice(this.#input.name, recorded)}
      ${this.#sentence(recorded)} ${capNotice(recording)}
      <div class="variables" role="group" aria-label="Variables" tabindex="0">
        ${variablesView(view)}
      </div>
      <p class="hint">Press a value to go to where it was last set, or a line's number to go to its next step.</p>
      ${streamsView(input, recording, step, judgement?.offset)}
    `;
  }

  /** @param {Recorded} recorded */
  #sentence({ recording, inputError, judgement }) {
    const { step, reason, message } = recording.opening;
    const line = recording.lines[this.#step];
    const isOpening = this.#step === step;
    const hasFailure = reason !== "start" && !inputError;
    let text = isOpening ? OPENINGS[reason](line, message) : `Line ${line} has just run.`;
    if (isOpening && reason === "printed" && judgement?.reason === "missing-output") {
      text = `Line ${line} printed where a value is missing.`;
    }
    if (isOpening && reason !== "start" && inputError) text = `The run got as far as line ${line}.`;
    const back = html`<button class="plain" @click=${() => this.#jumpTo(step)}>Back to the failure</button>`;
    return html`
      <p class="told">
        <b aria-live=${this.#remark || isOpening ? "polite" : "off"}>${this.#remark || text}</b>
        ${hasFailure && !isOpening ? back : nothing}
      </p>
    `;
  }

  /** @param {Recorded} recorded */
  #solverStep({ judgement }) {
    if (!judgement || judgement.verdict === "accepted") return nothing;
    const { caseNumber, step, method } = decidingPlace(judgement);
    const player = html`
      <h2>The step that decides it</h2>
      <workings-player still .problem=${this.#workspace.session.problem.id} .input=${this.#input.text}
        .source=${this.#workspace.judge.steps} .method=${method} .case=${caseNumber} .step=${step}></workings-player>
    `;
    return html`<div class="solver">${verdict(judgement)} ${judgement.step ? player : nothing}</div>`;
  }
}

/**
 * Says which input the run was on, and whatever about it bears on who is to blame.
 * @param {string} name
 * @param {Recorded} recorded
 */
function inputNotice(name, { inputError, untested, judgement, recording }) {
  if (inputError) {
    return html`<p class="remark" role="note">${name} has an error, so this run says nothing against your
      program. Line ${inputError.line} of it: ${inputError.message}</p>`;
  }
  const on = `This run is on ${name.toLowerCase()}.`;
  if (judgement?.verdict === "accepted") return verdict({ ...judgement, message: on });
  return html`<p class="hint">${on} ${recording.opening.reason === "start" ? "" : untested}</p>`;
}

/** @param {Recording} recording */
function capNotice({ lines, skipped, goesOn }) {
  if (skipped === 0 && !goesOn) return nothing;
  const [most, first, last] = [MOST_STEPS, skipped + 1, skipped + lines.length].map((it) =>
    it.toLocaleString("en"),
  );
  return html`<p class="hint">A recording keeps up to ${most} steps, or fewer if they are slow. These are steps ${first} to ${last} of the run.</p>`;
}

/** @param {Element | null} element */
function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/**
 * Unlike `scrollIntoView`, leaves the page where it is.
 * @param {Element | null} element
 * @param {Element | null} box
 */
function scrollTo(element, box) {
  if (!element || !box) return;
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.top < outer.top || inner.top + 24 > outer.bottom) {
    box.scrollTop += inner.top - outer.top - outer.height / 2;
  }
  if (inner.left < outer.left || inner.left + 24 > outer.right) {
    box.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}
