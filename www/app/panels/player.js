// The page's `<workings-player>`, kept in step with the open session.

import "workings/player/element";
import { html, nothing } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";

/** @import { PlayerEvents, WorkingsPlayer } from "workings/player" */
/** @import { Session } from "../state/session.js" */

/** @type {import("lit-html/directives/ref.js").Ref<WorkingsPlayer>} */
export const player = createRef();
/** The player draws its list of steps here, in the layouts that display it. */
const listHost = Object.assign(document.createElement("div"), { className: "panel step-list" });
/** What the player shows. It stays as it is while the next input is being solved. @type {ReturnType<typeof settingsOf>} */
let settings = null;

/** @param {Session} session */
const settingsOf = ({ problem, solved: { input, steps }, place, practice: { progress } }) =>
  steps && { problem: problem.id, input, steps, progress, ...place };

/** Scrolls to the player, and gives it the focus if the control that led here has gone. */
export function revealPlayer() {
  const section = document.getElementById("player");
  section?.scrollIntoView({ block: "nearest" });
  if (document.activeElement === document.body) section?.focus({ preventScroll: true });
}

/** @param {Session} session */
export function playerPanel(session) {
  const { isSolving, solved, problem } = session;
  if (!isSolving) settings = settingsOf(session);

  /** @param {PlayerEvents["step"] & { target: WorkingsPlayer }} event */
  const onStep = ({ detail, target: { source, line } }) => {
    // The player may still be on the previous input, whose steps mean nothing in this one.
    if (session.isSolving || source !== session.solved.steps) return;
    session.stepLine = line;
    session.moved(detail);
  };
  /** @param {{ target: WorkingsPlayer }} event */
  const onChange = ({
    target: { method = session.place.method, practice, overview, progress, line },
  }) => {
    if (progress !== session.practice.progress) session.practice.keep(progress);
    session.stepLine = line;
    session.moved({ method, practice, overview });
  };
  /** @param {PlayerEvents["exercise"]} event */
  const onExercise = (event) => {
    event.preventDefault();
    session.input.replace(event.detail.input, { by: "an exercise" });
  };

  const isShown = settings?.problem === problem.id;
  const why = solved.error
    ? "The steps appear once the input can be read."
    : "This input has no cases.";
  const element =
    settings &&
    html`<workings-player ${ref(player)} ?hidden=${!isShown} .problem=${settings.problem}
      .input=${settings.input} .source=${settings.steps} .case=${settings.caseNumber}
      .step=${settings.step} .method=${settings.method} .practice=${settings.practice}
      .overview=${settings.overview} .progress=${settings.progress} .listHost=${listHost}
      @step=${onStep} @change=${onChange} @exercise=${onExercise}></workings-player>`;
  return html`
    <section id="player" tabindex="-1" class="player ${isShown ? "" : "panel empty"}" aria-label="Player" aria-busy=${isSolving}>
      ${isShown ? nothing : html`<p class="hint">${isSolving ? "Solving…" : why}</p>`} ${element}
    </section>
    ${isShown ? listHost : nothing}
  `;
}
