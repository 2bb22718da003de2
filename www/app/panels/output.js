import { html, nothing } from "lit-html";
import { TextBox } from "../boxes/box.js";
import * as notices from "../state/notices.js";
import { copy } from "../widgets/clipboard.js";
import { saveFile } from "../widgets/files.js";

const box = new TextBox("output", "Output");

/**
 * @param {import("../state/session.js").Session} session
 * @param {() => void} [showPlayer] With it, a line can be picked, to see the step that decides it.
 */
export function outputPanel(session, showPlayer) {
  const { solved, isSolving, problem, place } = session;
  const output = place.practice ? "" : solved.output;
  const whyEmpty = place.practice ? "Hidden while you practise." : "";
  /** @param {number} line */
  const follow = (line) => session.goToOutputLine(line).then(showPlayer, notices.warn);
  const text = box.render({
    key: problem.id,
    text: output,
    mark: { line: session.outputLine },
    placeholder: solved.error ? "No output: the input has an error." : whyEmpty,
    onLine: showPlayer && output ? follow : undefined,
  });
  const isEmpty = isSolving || !output;
  const hint = showPlayer ? "Pick a line to see its step" : "as it should be";
  return html`
    <section class="panel output" aria-busy=${isSolving}>
      <div class="bar">
        <h2><label for="output">Output</label></h2>
        <span class="hint">${isSolving ? "Solving…" : isEmpty ? nothing : hint}</span>
        <button class="quiet" ?disabled=${isEmpty} @click=${() => copy(output)}>Copy</button>
        <button class="quiet" ?disabled=${isEmpty} @click=${() => saveFile(`${problem.id}.out`, output)}>Save</button>
      </div>
      ${text}
    </section>
  `;
}
