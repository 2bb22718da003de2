import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { Playback } from "../state/playback.js";
import { drawWith, redraw } from "../state/redraw.js";
import { draw } from "../views/index.js";
import { alternativesNote } from "./alternatives.js";
import { stepList } from "./step-list.js";
import { isPlaying, listenForKeys, pause, revealPlayer, transport } from "./transport.js";

/** @import { ShownStep } from "../state/playback.js" */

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

/** A session's place in the steps of its input. */
export class Cursor {
  /** @type {Playback | null} */
  playback = null;
  /** @type {unknown} */
  #source = null;
  #caseNumber = 0;
  isTracing = false;

  /** @param {import("../state/session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  get place() {
    return this.session.place;
  }

  get cases() {
    return this.session.solved.cases;
  }

  async follow() {
    const { solved, app, isSolving } = this.session;
    const source = solved.cases > 0 ? solved : null;
    const caseNumber = Math.max(1, Math.min(this.place.caseNumber, this.cases));
    if (isSolving || (source === this.#source && caseNumber === this.#caseNumber)) return;
    [this.#source, this.#caseNumber, this.isTracing] = [source, caseNumber, Boolean(source)];
    this.playback?.close();
    this.playback = source && (await Playback.open(app.solver, caseNumber, this.place.step));
    this.isTracing = false;
    this.goTo({ caseNumber, step: this.place.step });
  }

  /** @param {import("../state/session.js").Place} place */
  goTo({ caseNumber, step }) {
    const total = this.playback?.total ?? step;
    this.session.moved({ caseNumber, step: Math.max(1, Math.min(step, total)) });
  }

  /** @param {number} step */
  goToStep(step) {
    this.goTo({ caseNumber: this.place.caseNumber, step });
  }
}

export class PlayerPanel {
  #cursor;
  pause = pause;
  reveal = revealPlayer;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#cursor = new Cursor(app.session);
    drawWith(app.redraw);
    listenForKeys(() => this.#cursor);
  }

  /** @param {import("../state/session.js").Session} session */
  render(session) {
    if (session !== this.#cursor.session) this.#cursor = new Cursor(session);
    this.#cursor.follow().catch(session.app.notices.warn);
    return playerPanel(this.#cursor);
  }
}

/** @param {Cursor} cursor */
function playerPanel(cursor) {
  const { playback, place, session } = cursor;
  const { solved } = session;
  const isTracing = cursor.isTracing || session.isSolving;
  const wanted = playback?.caseNumber === place.caseNumber && playback.stepAt(place.step);
  if (wanted && wanted.line !== session.stepLine) session.moved({ line: wanted.line });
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
      ${transport(cursor, playback.total)}
      <div class="narration ${step.deadEnd ? "dead-end" : ""}">
        <p class="sentence" aria-live=${isPlaying() ? "off" : "polite"}>
          ${step.deadEnd ? html`<b>✕ Dead end.</b>` : nothing} ${step.text}
        </p>
        <p class="source">Line ${step.line}: <code>${step.source}</code></p>
      </div>
      <div class="picture ${scene.problem}" role="group" aria-label="Picture" tabindex="0" ${ref(measure)}>
        ${guard([step, size], () => draw(scene, step, { ...size, number }))}
      </div>
      ${alternativesNote(playback.alternatives)} ${stepList(cursor, playback)}
    </section>
  `;
}
