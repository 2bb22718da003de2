// The page's `<workings-player>`, kept in step with the open session.

import "workings/player/element";
import { html, nothing } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";

/** @import { PlayerEvents, WorkingsPlayer } from "workings/player" */
/** @import { Session } from "../state/session.js" */

export class PlayerPanel {
  #session;
  /** @type {import("lit-html/directives/ref.js").Ref<WorkingsPlayer>} */
  #element = createRef();
  /** What the player shows. It stays as it is while the next input is being solved. @type {ReturnType<typeof settingsOf>} */
  #settings = null;
  /** The player draws its list of steps here, in the layouts that display it. */
  #listHost = Object.assign(document.createElement("div"), { className: "panel step-list" });

  /** @param {() => Session} session Gives the open one. */
  constructor(session) {
    this.#session = session;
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
            .overview=${settings.isOverview} .progress=${settings.progress} .listHost=${this.#listHost}
            @step=${this.#onStep} @change=${this.#onChange} @exercise=${this.#onExercise}></workings-player>`
        }
      </section>
      ${isShown ? this.#listHost : nothing}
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
    const [session, player] = [this.#session(), this.#element.value];
    if (!player) return;
    const { method, practice: isPractising, overview: isOverview, progress, line } = player;
    if (progress !== session.practice.progress) session.practice.keep(progress);
    session.moved({ method, isPractising, isOverview, line });
  };

  /** @param {PlayerEvents["exercise"]} event */
  #onExercise = (event) => {
    event.preventDefault();
    this.#session().input.replace(event.detail.input, { by: "an exercise" });
  };
}

/** @param {Session} session */
function settingsOf({ problem, solved, place, method, isPractising, isOverview, practice }) {
  const { input, steps: source } = solved;
  const mode = { method, isPractising, isOverview, progress: practice.progress };
  return source && { problem: problem.id, input, source, ...place, ...mode };
}
