// "Step through my program": one recorded run, played beside the editor.

import { html, nothing } from "lit-html";
import { MOST_STEPS } from "../../../runners/recording.js";
import { redraw } from "../../state/redraw.js";
import { verdict, verdictBox } from "../../widgets/verdict.js";
import { judge } from "../jobs/job.js";
import { failureOf } from "../result.js";
import { decidingPlayer } from "../results/failure.js";
import { intoCall, toLastChange, toNextVisit } from "./jumps.js";
import { streamsView } from "./streams.js";
import { variablesView } from "./variables.js";
import "./stepper.css";

/** @import { Opening, Recording } from "../../../runners/recording.js" */
/** @import { SolverApi } from "../../engine/solver-worker.js" */
/** @import { Workspace } from "../workspace.js" */

/**
 * A run that finished has a `judgement`, if its input has an answer.
 * @typedef {ReturnType<SolverApi["prepare"]> & { recording: Recording, judgement?: import("workings").Judgement }} Recorded
 */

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

/** While there is one, it stands in for the buttons and the result. @type {Stepper | null} */
export let stepper = null;

/** @param {Workspace} workspace */
export function stepThrough(workspace) {
  if (workspace.isBusy) return;
  workspace.stop();
  workspace.sharedCode = null;
  closeStepper();
  stepper = new Stepper(workspace);
}

export function closeStepper() {
  stepper?.close();
  stepper = null;
  redraw();
}

class Stepper {
  #workspace;
  #inputName;
  #code;
  #stopper = new AbortController();
  /** @type {Recorded | undefined} */
  #recorded;
  /** Why there is no recording. @type {import("../../../runners/language.js").Diagnostic | undefined} */
  #error;
  #step = 0;
  /** What a press on a variable or on a line's number came to. */
  #remark = "";
  /** @type {Set<string>} */
  #opened = new Set();

  /**
   * Records the code that is in the editor on the failing input, unless the user has typed another since.
   * @param {Workspace} workspace
   */
  constructor(workspace) {
    const [{ result }, typed] = [workspace, workspace.session.input.text];
    const failure =
      result.judged?.kind === "run" || result.typed !== typed ? null : failureOf(result);
    this.#workspace = workspace;
    this.#inputName = failure ? "The failing input" : "Your Input";
    this.#code = workspace.draft.text;
    const { dom } = workspace.editor.view;
    dom.addEventListener("click", this.#onEditorClick, { signal: this.#stopper.signal });
    queueMicrotask(() => {
      focus(".stepper .close");
      dom.parentElement?.scrollIntoView({ block: "nearest" });
    });
    this.#record(failure?.input ?? typed);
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

  render() {
    const recorded = this.#recorded;
    const close = () => {
      closeStepper();
      queueMicrotask(() => focus(".step-through"));
    };
    // Once the code has changed, the step's line may be another.
    this.#workspace.editor.light(this.#isOld ? undefined : recorded?.recording.lines[this.#step]);
    return html`
      <div class="stepper">
        <div class="bar">
          ${recorded ? this.#transport(recorded.recording) : html`<h2>Step through my program</h2>`}
          <button class="close" @click=${close}>Close the steps</button>
        </div>
        <div class="state">
          ${this.#isOld ? oldNotice(this.#workspace) : nothing}
          ${recorded ? this.#state(recorded) : this.#waiting()}
        </div>
        ${recorded && solverStep(this.#workspace, recorded)}
      </div>
    `;
  }

  get #isOld() {
    return this.#code !== this.#workspace.draft.text;
  }

  /** @param {string} typed */
  async #record(typed) {
    const { language, session, editor } = this.#workspace;
    const { signal } = this.#stopper;
    const [problem, { anyReading }] = [session.problem.id, session];
    try {
      const program = await language.compile(editor.code, signal);
      const { input, ...prepared } = await judge.ask((api) => api.prepare(problem, typed));
      /** @type {Recorded["judgement"]} */
      let judgement;
      /** @param {string} output */
      const findWrong = async (output) => {
        if (prepared.error) return undefined;
        judgement = await judge.ask((api) => api.check(problem, input, output, { anyReading }));
        return judgement.offset;
      };
      const { outputLimit } = prepared;
      const recording = await program.record?.(input, { findWrong, outputLimit, signal });
      if (!recording || "message" in recording) this.#error = recording;
      else this.#recorded = { ...prepared, input, recording, judgement };
    } catch (error) {
      this.#error = /** @type {Error} */ (error);
    }
    if (signal.aborted) return;
    // Space should play from here on, and not press Close.
    find(".stepper .close")?.blur();
    this.#jumpTo(this.#recorded?.recording.opening.step ?? 0);
  }

  /** @param {number} step */
  #goTo(step, remark = "") {
    [this.#step, this.#remark] = [step, remark];
    redraw();
    const line = !this.#isOld && this.#recorded?.recording.lines[step];
    if (line) this.#workspace.editor.reveal(line);
    queueMicrotask(() => {
      for (const place of document.querySelectorAll(".stepper .here"))
        scrollTo(place, place.closest("pre"));
      scrollTo(find(".cell.fresh") ?? find(".fresh"), find(".variables"));
    });
  }

  /**
   * Goes to a step that the user has asked for by a button, which that step may no longer show.
   * @param {number} step
   */
  #jumpTo(step, remark = "") {
    document.querySelector("workings-transport")?.pause();
    this.#goTo(step, remark);
    queueMicrotask(() => document.activeElement === document.body && focus(".variables"));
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
    const words = `${line ? `Line ${line}: ` : ""}${message}`;
    return html`<div role="alert">${verdictBox("failed", "The run can't be recorded", words)}</div>`;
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
        redraw();
      },
    };
    return html`
      ${inputNotice(this.#inputName, recorded)}
      ${this.#sentence(recorded)} ${capNotice(recording)}
      <div class="variables ${this.#isOld ? "old" : ""}" role="group" aria-label="Variables" tabindex="0">
        ${variablesView(view)}
      </div>
      <p class="hint">Press a value to go to where it was last set, or a line's number to go to its next step.</p>
      ${streamsView(input, recording, step, judgement?.offset)}
    `;
  }

  /** @param {Recorded} recorded */
  #sentence({ recording, error: inputError, judgement }) {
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
      <p class="bar told">
        <b aria-live=${this.#remark || isOpening ? "polite" : "off"}>${this.#remark || text}</b>
        ${hasFailure && !isOpening ? back : nothing}
      </p>
    `;
  }
}

/** @param {Workspace} workspace */
function oldNotice(workspace) {
  const again = html`<button class="primary" @click=${() => stepThrough(workspace)}>Step through my program</button>`;
  return html`<div role="status">${verdictBox("undecided", "Out of date", "The code has changed since this recording.", again)}</div>`;
}

/**
 * @param {Workspace} workspace
 * @param {Recorded} recorded
 */
function solverStep(workspace, { input, judgement }) {
  if (!judgement || judgement.verdict === "accepted") return nothing;
  const player = html`<h2>The step that decides it</h2>${decidingPlayer(workspace, input, judgement, true)}`;
  return html`<div class="solver">${verdict(judgement)} ${judgement.step ? player : nothing}</div>`;
}

/**
 * Says which input the run was on, and whatever about it bears on who is to blame.
 * @param {string} name
 * @param {Recorded} recorded
 */
function inputNotice(name, { error: inputError, untested, judgement, recording }) {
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

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/** @param {string} selector */
const focus = (selector) => find(selector)?.focus({ preventScroll: true });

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
