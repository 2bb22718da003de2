// The page's `<workings-player>`, kept in step with the open session.

import "workings/player/element";
import { html, nothing } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";

/** @import { PlayerEvents, WorkingsPlayer } from "workings/player" */
/** @import { Session } from "../state/session.js" */

export class PlayerPanel {
  #session;
  #onPractice;
  /** @type {import("lit-html/directives/ref.js").Ref<WorkingsPlayer>} */
  #element = createRef();
  /** What the player shows. It stays as it is while the next input is being solved. @type {ReturnType<typeof settingsOf>} */
  #settings = null;

  /**
   * @param {object} needs
   * @param {() => Session} needs.session Gives the open one.
   * @param {() => void} needs.onPractice Called when the reader turns Practice on.
   */
  constructor({ session, onPractice }) {
    this.#session = session;
    this.#onPractice = onPractice;
  }

  /** The element that holds the picture, if one is on show. */
  get picture() {
    return this.#element.value?.picture ?? null;
  }

  pause() {
    this.#element.value?.pause();
  }

  /** Scrolls to the player, and gives it the focus if the control that led here has gone. */
  reveal() {
    const section = document.getElementById("player");
    section?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) section?.focus({ preventScroll: true });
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
      <section id="player" tabindex="-1" class="player ${isShown ? "" : "panel empty"}" aria-label="Player" aria-busy=${isSolving}>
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
    const [session, player] = [this.#session(), this.#element.value];
    // The player may still be on the previous input, whose steps mean nothing in this one.
    if (session.isSolving || player?.source !== session.solved.steps) return;
    session.moved({ ...detail, line: player?.line });
  };

  #onChange = () => {
    const player = this.#element.value;
    this.#session().moved({ method: player?.method, isPractising: player?.practice });
    if (player?.practice) this.#onPractice();
  };

  /** @param {PlayerEvents["exercise"]} event */
  #onExercise = (event) => {
    event.preventDefault();
    this.#session().input.replace(event.detail.input, { by: "an exercise" });
  };
}

/** @param {Session} session */
function settingsOf({ problem, solved: { input, steps }, place, method, isPractising }) {
  return steps && { problem: problem.id, input, source: steps, ...place, method, isPractising };
}
