// The two ways to be judged: by an output, or by a program.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { TextBox } from "../text/box.js";
import { EarlierMenu } from "../text/earlier-menu.js";
import { field, tabs } from "./controls.js";
import { dropFiles, openButton } from "./files.js";
import { verdict } from "./verdict.js";

/** @import { Session } from "../state/session.js" */

const TITLES = ["Check my output", "Test my solution"];

export class JudgePanel {
  #app;
  #box;
  #earlier;
  /** The editor and the languages load only when asked for. @type {import("../solution/panel.js").SolutionPanel | null} */
  #solution = null;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.#box = new TextBox(app, "my-output", "My output");
    this.#earlier = new EarlierMenu(app.redraw);
    this.isTestingSolution = app.storage.load("judge", { tab: "output" }).tab === "solution";
  }

  /** @param {"output" | "solution"} tab */
  choose(tab) {
    this.isTestingSolution = tab === "solution";
    this.#app.storage.save("judge", { tab });
    this.#app.redraw();
    return this.open();
  }

  /** Brings the chosen tab to the open problem. Returns the solution's panel once it has loaded. */
  async open() {
    const app = this.#app;
    if (this.isTestingSolution && !this.#solution) {
      const loaded = await import("../solution/panel.js").catch(() => {
        this.isTestingSolution = false;
        app.notices.warn(
          "The editor could not be loaded. Check the connection and reload the page.",
        );
      });
      if (loaded) this.#solution ??= new loaded.SolutionPanel(app);
    }
    if (this.isTestingSolution) this.#solution?.open();
    return this.#solution;
  }

  /** @param {Session} session */
  render(session) {
    const selected = this.isTestingSolution ? 1 : 0;
    const loading = html`<p class="hint" aria-busy="true">Loading the editor…</p>`;
    const anyReading = html`
      <label class="any-reading" title="Accept any reading that satisfies the sums, as beecrowd does">
        <input type="checkbox" .checked=${live(session.anyReading)}
          @change=${(/** @type {Event} */ event) => session.setAnyReading(field(event).checked)} />
        Any reading
      </label>
    `;
    // A verdict, an expected output and a program would each give a learner the answer.
    return html`
      <section class="panel judge" ?hidden=${session.isPractising}>
        <div class="bar">
          ${tabs("judge", "Judge", TITLES, selected, (index) => this.choose(index ? "solution" : "output"))}
          ${session.problem.hasTieRule ? anyReading : nothing}
        </div>
        <div id="judge-panel" role="tabpanel" tabindex="-1" aria-labelledby="judge-tab-${selected}">
          ${this.isTestingSolution ? (this.#solution?.render(session) ?? loading) : this.#check(session)}
        </div>
      </section>
    `;
  }

  /** @param {Session} session */
  #check(session) {
    const app = this.#app;
    const { judgement, myOutput, solved } = session;
    const { caseNumber, step, line } = judgement ?? {};
    const text = this.#box.render({
      key: session.problem.id,
      text: myOutput.text,
      draft: myOutput,
      mark: line ? { line, isError: true } : null,
      placeholder: "Paste what your program printed for this input.",
    });
    const actions = html`
      ${caseNumber && step && html`<button @click=${() => app.showStep({ caseNumber, step })}>Show the step that decides it</button>`}
      ${line && html`<button @click=${() => this.#box.focusAt(line, 1)}>Go to line ${line}</button>`}
    `;
    const drop = { capture: true, handleEvent: dropFiles(app, myOutput) };
    return html`
      <div class="check" @dragover=${drop} @drop=${drop}>
        <div class="bar">
          <label for="my-output">My output</label>
          ${this.#earlier.render(myOutput)} ${openButton(app, "Open a file", myOutput)}
        </div>
        ${text}
        <div aria-live="polite">
          ${judgement && verdict(judgement, actions)}
          ${myOutput.text && solved.error ? html`<p class="hint">Nothing can be judged until the input is mended.</p>` : nothing}
        </div>
      </div>
    `;
  }
}
