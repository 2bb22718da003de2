import { html, nothing } from "lit-html";
import { TextBox } from "../text/box.js";
import { copy, saveFile } from "./files.js";

/** @import { Session } from "../state/session.js" */

export class OutputPanel {
  #app;
  #box;
  /** The line last followed to its step. It stays marked while the player stays there. */
  #followed = { line: 0, place: {} };

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.#box = new TextBox(app, "output", "Output");
  }

  /** @param {Session} session */
  render(session) {
    const { solved, isSolving, isPractising, problem, place } = session;
    const output = isPractising ? "" : solved.output;
    const whyEmpty = isPractising ? "Hidden while you practise." : "";
    const text = this.#box.render({
      key: problem.id,
      text: output,
      mark: this.#followed.place === place ? { line: this.#followed.line, isError: false } : null,
      placeholder: solved.error ? "No output: the input has an error." : whyEmpty,
      onLine: (line) => this.#follow(session, line).catch(this.#app.notices.warn),
    });
    const isEmpty = isSolving || !output;
    return html`
      <section class="panel output" aria-busy=${isSolving}>
        <div class="bar">
          <h2><label for="output">Output</label></h2>
          <span class="hint">${isSolving ? "Solving…" : isEmpty ? nothing : "Pick a line to see its step"}</span>
          <button ?disabled=${isEmpty} @click=${() => copy(this.#app, output)}>Copy</button>
          <button ?disabled=${isEmpty} @click=${() => saveFile(`${problem.id}.out`, output)}>Save</button>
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
    const { player, redraw } = this.#app;
    player.pause();
    await session.goToOutputLine(line);
    this.#followed = { line, place: session.place };
    redraw();
    player.reveal();
  }
}
