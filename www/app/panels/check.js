// "Check my output": a box for an output, and the verdict on it.

import { html, nothing } from "lit-html";
import { TextBox } from "../boxes/box.js";
import { anyReadingSwitch } from "../widgets/any-reading.js";
import { EarlierMenu } from "../widgets/earlier-menu.js";
import { openButton } from "../widgets/files.js";
import { decidingPlace, verdict } from "../widgets/verdict.js";

export class CheckPanel {
  #files;
  #showPlayer;
  #box;
  #earlier;

  /**
   * @param {object} needs
   * @param {import("../state/file-opener.js").FileOpener} needs.files
   * @param {() => void} needs.redraw
   * @param {() => void} needs.showPlayer
   */
  constructor({ files, redraw, showPlayer }) {
    this.#files = files;
    this.#showPlayer = showPlayer;
    this.#box = new TextBox("my-output", "My output", redraw);
    this.#earlier = new EarlierMenu(redraw);
  }

  /** @param {import("../state/session.js").Session} session */
  render(session) {
    const { myOutput, solved, isPractising } = session;
    // A verdict would give away the answers that Practice asks for.
    const judgement = isPractising ? null : session.judgement;
    const { caseNumber, step, line } = judgement ?? {};
    const text = this.#box.render({
      key: session.problem.id,
      text: myOutput.text,
      draft: myOutput,
      mark: line ? { line, isError: true } : null,
      placeholder: "Paste what your program printed for this input.",
    });
    const showStep = () => {
      if (!judgement) return;
      const { method = session.problem.methods[0].id, ...place } = decidingPlace(judgement);
      session.goTo({ ...place, method });
      this.#showPlayer();
    };
    let why = isPractising ? "The verdict is hidden while you practise." : "";
    if (myOutput.text && solved.error) why = "Nothing can be judged until the input is mended.";
    const actions = html`
      ${caseNumber && step && html`<button @click=${showStep}>Show the step that decides it</button>`}
      ${line && html`<button @click=${() => this.#box.focusAt(line, 1)}>Go to line ${line}</button>`}
    `;
    return html`
      <section class="panel check">
        <div class="bar">
          <h2><label for="my-output">My output</label></h2>
          ${this.#earlier.render(myOutput)}
          <div class="bar tools">
            ${anyReadingSwitch(session)}
            ${openButton("Open a file", (file) => this.#files.open(file, myOutput))}
          </div>
        </div>
        ${text}
        <div class="judgement" aria-live="polite">${judgement && verdict(judgement, actions)}${why ? html`<p class="hint">${why}</p>` : nothing}</div>
      </section>
    `;
  }
}
