import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { redraw } from "../state/redraw.js";
import { draw } from "../views/index.js";
import { alternativesNote } from "./alternatives.js";
import { stepList } from "./step-list.js";
import { isPlaying, transport } from "./transport.js";

/** @import { Playback, ShownStep } from "../state/playback.js" */

/** Pictures are drawn to size and not scaled, so that their text stays legible. */
let size = { width: 600, height: 360 };
const resizes = new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width === 0) return;
  size = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
  requestAnimationFrame(redraw);
});

/** @param {Element | undefined} picture */
function measure(picture) {
  if (picture) resizes.observe(picture);
  else resizes.disconnect();
}

/** Stays on show until the step that is wanted has arrived. @type {{ playback: Playback, step: ShownStep, number: number } | null} */
let shown = null;

/** @param {import("../state/session.js").Session} session */
export function playerPanel(session) {
  const { playback, place, solved, isTracing } = session;
  const wanted = playback?.caseNumber === place.caseNumber && playback.stepAt(place.step);
  if (playback && wanted) shown = { playback, step: wanted, number: place.step };
  if (!playback || !shown || shown.playback.scene.problem !== session.problem.id) {
    const why = solved.error
      ? "The steps appear once the input can be read."
      : "This input has no cases.";
    return html`
      <section class="panel player empty" aria-label="Player" aria-busy=${isTracing}>
        <p class="hint">${isTracing || playback ? "Solving…" : why}</p>
      </section>
    `;
  }
  const {
    step,
    number,
    playback: { scene },
  } = shown;
  return html`
    <section class="panel player" aria-label="Player" aria-busy=${isTracing || !wanted}>
      ${transport(session, playback.total)}
      <div class="narration ${step.deadEnd ? "dead-end" : ""}">
        <p class="sentence" aria-live=${isPlaying() ? "off" : "polite"}>
          ${step.deadEnd ? html`<b>✕ Dead end.</b>` : nothing} ${step.text}
        </p>
        <p class="source">Line ${step.line}: <code>${step.source}</code></p>
      </div>
      <div class="picture ${scene.problem}" role="group" aria-label="Picture" tabindex="0" ${ref(measure)}>
        ${guard([step, size], () => draw(scene, step, { ...size, number }))}
      </div>
      ${alternativesNote(playback.alternatives)} ${stepList(session, playback)}
    </section>
  `;
}
