// The two ways to be judged: by an output, or by a program.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { warn } from "../state/notice.js";
import { redraw } from "../state/redraw.js";
import { views } from "../views/index.js";
import { field, tabs } from "./controls.js";
import { dropFiles, openButton } from "./files.js";
import { TextBox } from "./text-box.js";
import { pause, revealPlayer } from "./transport.js";
import { verdict } from "./verdict.js";

/** @import { Session } from "../state/session.js" */

const TITLES = ["Check my output", "Test my solution"];
const box = new TextBox("my-output");
let selected = 0;
/** The editor and the languages load only when asked for. @type {((session: Session) => unknown) | null} */
let solutionPanel = null;

export const isTestingSolution = () => selected === 1;

/** @param {number} index */
async function choose(index) {
  selected = index;
  redraw();
  if (!isTestingSolution()) return;
  try {
    ({ solutionPanel } = await import("../solution/panel.js"));
  } catch {
    selected = 0;
    warn("The editor could not be loaded. Check the connection and reload the page.");
  }
  redraw();
  queueMicrotask(() => document.querySelector(".actions")?.scrollIntoView({ block: "nearest" }));
}

/** @param {Session} session */
export function judgePanel(session) {
  const loading = html`<p class="hint">Loading the editor…</p>`;
  const anyReading = html`
    <label class="any-reading" title="Accept any reading that satisfies the sums, as beecrowd does">
      <input type="checkbox" .checked=${live(session.anyReading)}
        @change=${(/** @type {Event} */ event) => session.judge({ anyReading: field(event).checked })} />
      Any reading
    </label>
  `;
  return html`
    <section class="panel judge">
      <div class="bar">
        ${tabs("judge", "Judge", TITLES, selected, choose)}
        ${views[session.problem.id].hasTieRule ? anyReading : nothing}
      </div>
      <div id="judge-panel" role="tabpanel" tabindex="-1" aria-labelledby="judge-tab-${selected}">
        ${isTestingSolution() ? (solutionPanel?.(session) ?? loading) : checkPanel(session)}
      </div>
    </section>
  `;
}

/** @param {Session} session */
function checkPanel(session) {
  const { judgement, myOutput, solved } = session;
  const take = (/** @type {string} */ text) => session.judge({ myOutput: text });
  const text = box.render({
    text: myOutput,
    mark: judgement?.line ? { line: judgement.line, isError: true } : null,
    placeholder: "Paste what your program printed for this input.",
    onEdit: take,
    onReplace: take,
  });
  const { caseNumber, step, line } = judgement ?? {};
  const showStep = () => {
    pause();
    if (caseNumber && step) session.goTo({ caseNumber, step }).then(revealPlayer, warn);
  };
  const action = html`
    ${step && html`<button @click=${showStep}>Show the step that decides it</button>`}
    ${line && html`<button @click=${() => box.focusAt(line, 1)}>Go to line ${line}</button>`}
  `;
  return html`
    <div class="check" @dragover=${dropFiles(take)} @drop=${dropFiles(take)}>
      <div class="bar"><label for="my-output">My output</label>${openButton("Open a file", take)}</div>
      ${keyed(session.problem.id, text)}
      <div aria-live="polite">
        ${judgement && verdict(judgement, action)}
        ${myOutput && solved.error ? html`<p class="hint">Nothing can be judged until the input is mended.</p>` : nothing}
      </div>
    </div>
  `;
}
