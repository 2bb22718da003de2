// The page's `<workings-player>`, kept in step with the open session.

import "workings/player/element";
import { html, nothing } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";

/** @import { PlayerEvents, WorkingsPlayer } from "workings/player" */
/** @import { Session } from "../state/session.js" */

/** The player has its own keys while it has the focus. These controls need theirs too. */
const TAKES_KEYS =
  "workings-player, workings-transport, textarea:not(#output), [contenteditable], input, .menu div";

export class PlayerPanel {
  #app;
  /** @type {import("lit-html/directives/ref.js").Ref<WorkingsPlayer>} */
  #element = createRef();
  /** What the player shows. It stays as it is while the next input is being solved. @type {ReturnType<typeof settingsOf>} */
  #settings = null;
  /** Space presses a button that the keyboard led to. After a click, it belongs to the player. */
  #wasClicked = false;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    addEventListener("pointerdown", () => {
      this.#wasClicked = true;
    });
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** The element that holds the picture, if one is on show. */
  get picture() {
    return this.#element.value?.picture ?? null;
  }

  pause() {
    this.#element.value?.pause();
  }

  /** Brings the player into view where the panels are stacked. */
  reveal() {
    this.#element.value?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Session} session */
  render(session) {
    const { isSolving, solved, problem } = session;
    if (!isSolving) this.#settings = settingsOf(session);
    const settings = this.#settings;
    const isShown = settings?.problem === problem.id;
    const why = solved.error
      ? "The steps appear once the input can be read."
      : "This input has no cases.";
    return html`
      <section class="player ${isShown ? "" : "panel empty"}" aria-label="Player" aria-busy=${isSolving}>
        ${isShown ? nothing : html`<p class="hint">${isSolving ? "Solving…" : why}</p>`}
        ${
          settings &&
          html`<workings-player ${ref(this.#element)} ?hidden=${!isShown} .problem=${settings.problem}
            .input=${settings.input} .source=${settings.source} .case=${settings.caseNumber}
            .step=${settings.step} .method=${settings.method} .practice=${settings.isPractising}
            @step=${this.#onStep} @change=${this.#onChange} @exercise=${this.#onExercise}></workings-player>`
        }
      </section>
    `;
  }

  /** @param {PlayerEvents["step"]} event */
  #onStep = ({ detail }) => {
    const [{ session }, player] = [this.#app, this.#element.value];
    // A step of the input before says nothing about the place in this one.
    if (session.isSolving || player?.source !== session.solved.steps) return;
    session.moved({ ...detail, line: player?.line });
  };

  #onChange = () => {
    const player = this.#element.value;
    this.#app.session.moved({ method: player?.method, isPractising: player?.practice });
  };

  /** @param {PlayerEvents["exercise"]} event */
  #onExercise = (event) => {
    event.preventDefault();
    this.#app.session.input.replace(event.detail.input, { by: "an exercise" });
  };

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key === "Tab") this.#wasClicked = false;
    const target = /** @type {Element} */ (event.target);
    const takesSpace = this.#wasClicked ? "select" : "button, summary, select";
    if (target.closest(event.key === " " ? `${TAKES_KEYS}, ${takesSpace}` : TAKES_KEYS)) return;
    // While a program is being stepped through, its transport stands in for the player.
    (document.querySelector("workings-transport") ?? this.#element.value)?.takeKey(event);
  }
}

/** @param {Session} session */
function settingsOf({ problem, solved: { input, steps }, place, method, isPractising }) {
  return steps && { problem: problem.id, input, source: steps, ...place, method, isPractising };
}
