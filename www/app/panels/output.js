import { html, nothing } from "lit-html";
import { warn } from "../state/notice.js";
import { redraw } from "../state/redraw.js";
import { copy, saveFile } from "./files.js";
import { TextBox } from "./text-box.js";
import { pause, revealPlayer } from "./transport.js";

const box = new TextBox("output");
/** The line last followed to its step. It stays marked while the player stays there. */
let followed = { line: 0, place: {} };

/** @param {import("../state/session.js").Session} session */
export function outputPanel(session) {
  const { solved, isSolving, problem } = session;
  /** @param {number} line */
  const follow = async (line) => {
    pause();
    await session.goToOutputLine(line);
    followed = { line, place: session.place };
    redraw();
    revealPlayer();
  };
  const text = box.render({
    text: solved.output,
    mark: followed.place === session.place ? { line: followed.line, isError: false } : null,
    placeholder: solved.error ? "No output: the input has an error." : "",
    onLine: (line) => follow(line).catch(warn),
  });
  const isEmpty = isSolving || !solved.output;
  return html`
    <section class="panel output" aria-busy=${isSolving}>
      <div class="bar">
        <h2><label for="output">Output</label></h2>
        <span class="hint">${isSolving ? "Solving…" : isEmpty ? nothing : "Pick a line to see its step"}</span>
        <button ?disabled=${isEmpty} @click=${() => copy(solved.output)}>Copy</button>
        <button ?disabled=${isEmpty} @click=${() => saveFile(`${problem.id}.out`, solved.output)}>Save</button>
      </div>
      ${text}
    </section>
  `;
}
