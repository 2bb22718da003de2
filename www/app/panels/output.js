import { html, nothing } from "lit-html";
import { TextBox } from "../boxes/box.js";
import { firstLines } from "../text/lines.js";
import { copy } from "../widgets/clipboard.js";
import { saveFile } from "../widgets/files.js";

/** @import { Session } from "../state/session.js" */

export class OutputPanel {
  #notices;
  #showPlayer;
  #box;
  /** The line last followed to its step. It stays marked while the player stays there. */
  #followed = { line: 0, place: {} };

  /**
   * @param {object} needs
   * @param {import("../state/notices.js").Notices} needs.notices
   * @param {() => void} needs.redraw
   * @param {() => void} needs.showPlayer
   */
  constructor({ notices, redraw, showPlayer }) {
    this.#notices = notices;
    this.#showPlayer = showPlayer;
    this.#box = new TextBox("output", "Output", redraw);
  }

  /**
   * @param {Session} session
   * @param {boolean} leadsToSteps Whether a line can be picked, to see the step that decides it.
   */
  render(session, leadsToSteps) {
    const { solved, isSolving, isPractising, problem, place } = session;
    const output = isPractising ? "" : solved.output;
    const whyEmpty = isPractising ? "Hidden while you practise." : "";
    const follow = (/** @type {number} */ line) =>
      this.#follow(session, line).catch(this.#notices.warn);
    const text = this.#box.render({
      key: problem.id,
      text: output,
      mark: this.#followed.place === place ? { line: this.#followed.line, isError: false } : null,
      placeholder: solved.error ? "No output: the input has an error." : whyEmpty,
      onLine: leadsToSteps && output ? follow : undefined,
    });
    const isEmpty = isSolving || !output;
    const hint = leadsToSteps ? "Pick a line to see its step" : "as it should be";
    return html`
      <section class="panel output" style="--lines: ${firstLines(output)}" aria-busy=${isSolving}>
        <div class="bar">
          <h2><label for="output">Output</label></h2>
          <span class="hint">${isSolving ? "Solving…" : isEmpty ? nothing : hint}</span>
          <button class="quiet" ?disabled=${isEmpty} @click=${() => copy(this.#notices, output)}>Copy</button>
          <button class="quiet" ?disabled=${isEmpty} @click=${() => saveFile(`${problem.id}.out`, output)}>Save</button>
        </div>
        ${text}
      </section>
    `;
  }

  /**
   * @param {Session} session
   * @param {number} line
   */
  async #follow(session, line) {
    await session.goToOutputLine(line);
    this.#followed = { line, place: session.place };
    this.#showPlayer();
  }
}
