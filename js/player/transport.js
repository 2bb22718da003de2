// The buttons, slider and keys that move through any numbered steps.

import { html } from "lit";
import { live } from "lit/directives/live.js";
import { clamp, controlOf } from "./controls.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** Long enough to read a sentence. */
const STEP_MS = 1600;
const ICONS = {
  First: "M3 3h2v10H3zM13 3v10L6 8z",
  Back: "M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z",
  Play: "M4 2v12l10-6z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  Forward: "M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z",
  Last: "M11 3h2v10h-2zM3 3v10l7-5z",
};

/**
 * The steps that a transport moves through.
 * @typedef {object} Track
 * @property {() => { step: number, total: number, isWaiting?: boolean, hidesTotal?: boolean, isAway?: boolean }} position
 *   `isWaiting` is true while the step is not on show yet, and `isAway` while the overview is.
 * @property {(step: number) => void} goTo
 * @property {() => void} playOn What Play does at the last step.
 */

export class Transport {
  #host;
  #track;
  #speed = 1;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {import("lit").LitElement} host
   * @param {Track} track
   */
  constructor(host, track) {
    this.#host = host;
    this.#track = track;
    host.addController({ hostDisconnected: () => this.pause() });
  }

  get isPlaying() {
    return this.#timer !== undefined;
  }

  pause() {
    if (!this.isPlaying) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }

  /**
   * Pauses and goes to a step.
   * @param {number} step
   */
  seek(step) {
    this.pause();
    this.#track.goTo(clamp(step, this.#track.position().total));
    // If the step stays as it was, the slider still has to be put back.
    this.#host.requestUpdate();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const { key, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
    if (defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
    const move = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (move) this.#move(move);
    else if (key === " ") this.#toggle();
    else return;
    event.preventDefault();
  }

  /**
   * Takes a key that was pressed inside the host, unless the control with the focus needs it.
   * @param {KeyboardEvent} event
   */
  onKey = (event) => {
    const pressesOnSpace = event.key === " " ? ", button, summary, select" : "";
    if (!controlOf(event).closest(`input:not([type=range])${pressesOnSpace}`)) this.takeKey(event);
  };

  /** @param {string} label The slider's name. */
  render(label) {
    const { step, total, hidesTotal, isAway } = this.#track.position();
    const last = hidesTotal ? "?" : total;
    const count = isAway ? `${total} step${total === 1 ? "" : "s"}` : `${step} / ${last}`;
    /** @param {Event} event */
    const onSpeed = (event) => {
      this.#speed = Number(controlOf(event).value);
    };
    return html`
      <div class="transport">
        <span class="buttons">
          ${button("First", () => this.seek(1), step <= 1 && !isAway)}
          ${button("Back", () => this.#move(-1), step <= 1)}
          ${button(this.isPlaying ? "Pause" : "Play", () => this.#toggle())}
          ${button("Forward", () => this.#move(1), step >= total)}
          ${button("Last", () => this.seek(total), step >= total)}
        </span>
        <input type="range" aria-label=${label} min="1" max=${total} .value=${live(String(step))}
          aria-valuetext="${step} of ${last}"
          @input=${(/** @type {Event} */ event) => this.seek(controlOf(event).valueAsNumber)} />
        <span class="count" style=${isAway ? "" : `--digits: ${String(total).length}`}>${count}</span>
        <select aria-label="Speed" @change=${onSpeed}>
          ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === this.#speed}>${speed}×</option>`)}
        </select>
      </div>
    `;
  }

  /** @param {number} steps */
  #move(steps) {
    this.seek(this.#track.position().step + steps);
  }

  #toggle() {
    if (this.isPlaying) return this.pause();
    const { step, total, isAway } = this.#track.position();
    this.#host.requestUpdate();
    if (step < total && !isAway) return this.#tick();
    this.#schedule();
    if (isAway) this.#track.goTo(step < total ? step : 1);
    else this.#track.playOn();
  }

  #schedule() {
    this.#timer = setTimeout(() => this.#tick(), STEP_MS / this.#speed);
  }

  #tick() {
    const { step, total, isWaiting } = this.#track.position();
    this.#schedule();
    // A step that hasn't arrived is waited for, not skipped.
    if (isWaiting) return;
    if (step < total) this.#track.goTo(step + 1);
    if (step + 1 >= total) this.pause();
  }
}

/**
 * @param {keyof typeof ICONS} name
 * @param {() => void} action
 * @param {boolean} isSpent A button with nowhere to go is dimmed, since disabling it drops the focus.
 */
function button(name, action, isSpent = false) {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    action();
    // After a real click, Space should play and not press this button again.
    const slider = controlOf(event).closest(".transport")?.querySelector("input");
    if (event.detail > 0) slider?.focus({ preventScroll: true });
  };
  return html`
    <button class="icon ${name === "Play" || name === "Pause" ? "primary" : ""} ${isSpent ? "spent" : ""}"
      aria-label=${name} title=${name} @click=${onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>
    </button>
  `;
}
