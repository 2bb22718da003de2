// The solver's steps on a failing input. It is a player of its own, so the user's Input stays.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { decidingPlace } from "../../widgets/verdict.js";

/** @import { Failure } from "workings" */

/**
 * @param {import("./context.js").Context} context
 * @param {Failure} failure
 */
export function failurePlayer({ session, steps }, failure) {
  const { caseNumber, step, method } = decidingPlace(failure);
  return keyed(
    failure,
    html`<workings-player role="region" aria-label="The solver on the failing input" .problem=${session.problem.id}
      .input=${failure.input} .source=${steps} .method=${method} .case=${caseNumber} .step=${step}></workings-player>`,
  );
}

/**
 * Scrolls to the player, and takes it back to where it opened.
 * @param {Failure} failure
 */
export function showStepButton(failure) {
  const show = () => {
    const player = document.querySelector("workings-player");
    if (!player) return;
    player.pause();
    const { caseNumber, step, method } = decidingPlace(failure);
    Object.assign(player, { method, practice: false, case: caseNumber, step });
    player.scrollIntoView({ block: "start" });
  };
  if (!failure.step) return nothing;
  return html`<button class="quiet" @click=${show}>Show the step that decides it</button>`;
}
