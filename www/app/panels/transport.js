// The player's buttons, scrubber and keys.

import { html, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { redraw } from "../state/redraw.js";
import { field } from "./controls.js";

/** @import { Cursor as Session } from "./player.js" */

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** Long enough to read a sentence. */
const STEP_MS = 1600;
const MOST_LISTED_CASES = 200;
const ICONS = {
  First: "M3 3h2v10H3zM13 3v10L6 8z",
  Back: "M10.5 2.5 12 4 8 8l4 4-1.5 1.5L5 8z",
  Play: "M4 2v12l10-6z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  Forward: "M5.5 2.5 4 4l4 4-4 4 1.5 1.5L11 8z",
  Last: "M11 3h2v10h-2zM3 3v10l7-5z",
};

let speed = 1;
/** @type {ReturnType<typeof setTimeout> | null} */
let timer = null;

export const isPlaying = () => timer !== null;

export function pause() {
  clearTimeout(timer ?? undefined);
  timer = null;
  redraw();
}

/** Brings the player into view where the panels are stacked. */
export function revealPlayer() {
  document.querySelector(".player")?.scrollIntoView({ block: "nearest" });
}

/**
 * Pauses and goes to a step of the open case.
 * @param {Session} session
 * @param {number} step
 */
export function seek(session, step) {
  pause();
  session.goToStep(step);
}

/** @param {Session} session */
function toggle(session) {
  if (isPlaying()) return pause();
  const { playback } = session;
  const tick = () => {
    if (!playback || playback !== session.playback) return pause();
    // A step that hasn't arrived is waited for, not skipped.
    const next = session.place.step + 1;
    if (next <= playback.total && playback.stepAt(next)) session.goToStep(next);
    if (session.place.step >= playback.total) return pause();
    timer = setTimeout(tick, STEP_MS / speed);
  };
  if (session.place.step !== playback?.total) return tick();
  session.goToStep(1);
  timer = setTimeout(tick, STEP_MS / speed);
}

/** @param {() => Session} currentSession */
export function listenForKeys(currentSession) {
  // Space presses a button that the keyboard led to. After a click, it belongs to the player.
  let wasClicked = false;
  addEventListener("pointerdown", () => {
    wasClicked = true;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") wasClicked = false;
    const target = /** @type {Element} */ (event.target);
    const isTyping = target.closest(
      "textarea:not(#output), [contenteditable], input:not([type=range]), .menu div",
    );
    if (isTyping || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey)
      return;
    const session = currentSession();
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const takesSpace = target.closest(wasClicked ? "select" : "button, summary, select");
    if (move && !event.shiftKey) seek(session, session.place.step + move);
    else if (event.key === " " && !takesSpace) toggle(session);
    else return;
    event.preventDefault();
  });
}

/**
 * @param {Session} session
 * @param {number} total
 */
export function transport(session, total) {
  const { step } = session.place;
  /**
   * A button at the end of its way stays enabled, so that it keeps the focus.
   * @param {keyof typeof ICONS} name
   * @param {() => void} action
   */
  const button = (name, action, isSpent = false) => html`
    <button class="icon ${name.startsWith("P") ? "primary" : ""} ${isSpent ? "spent" : ""}"
      aria-label=${name} title=${name} @click=${action}>
      <svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>
    </button>
  `;
  /** @param {Event} event */
  const onSpeed = (event) => {
    speed = Number(field(event).value);
  };
  return html`
    <div class="bar transport">
      ${casePicker(session)}
      <span class="buttons">
        ${button("First", () => seek(session, 1), step === 1)}
        ${button("Back", () => seek(session, session.place.step - 1), step === 1)}
        ${button(isPlaying() ? "Pause" : "Play", () => toggle(session))}
        ${button("Forward", () => seek(session, session.place.step + 1), step === total)}
        ${button("Last", () => seek(session, total), step === total)}
      </span>
      <input type="range" aria-label="Step" min="1" max=${total} .value=${live(String(step))}
        aria-valuetext="${step} of ${total}"
        @input=${(/** @type {Event} */ event) => seek(session, field(event).valueAsNumber)} />
      <span class="count">${step} / ${total}</span>
      <select aria-label="Speed" @change=${onSpeed}>
        ${SPEEDS.map((each) => html`<option value=${each} ?selected=${each === speed}>${each}×</option>`)}
      </select>
    </div>
  `;
}

/** @param {Session} session */
function casePicker(session) {
  const [{ caseNumber }, { cases }] = [session.place, session];
  /** @param {Event} event */
  const onPick = (event) => {
    pause();
    session.goTo({ caseNumber: Number(field(event).value), step: 1 });
  };
  if (cases > MOST_LISTED_CASES) {
    return html`
      <span>Case <input type="number" aria-label="Case" min="1" max=${cases} .value=${String(caseNumber)}
        @change=${onPick} /> of ${cases}</span>
    `;
  }
  const option = (/** @type {unknown} */ _, /** @type {number} */ index) => html`
    <option value=${index + 1} .selected=${live(index + 1 === caseNumber)}>Case ${index + 1} of ${cases}</option>
  `;
  return html`<select aria-label="Case" @change=${onPick}>${Array.from({ length: cases }, option)}</select>`;
}
