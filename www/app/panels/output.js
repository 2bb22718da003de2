import { html } from "lit-html";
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
  const isEmpty = isSolving || !output;
  const whyEmpty = place.practice ? "Hidden while you practise." : "";
  /** @param {number} line */
  const follow = (line) => session.goToOutputLine(line).then(showPlayer, notices.warn);
  const hint = showPlayer ? "Pick a line to see its step" : "as it should be";
  return box.render({
    key: problem.id,
    text: output,
    mark: { line: session.outputLine },
    placeholder: solved.error ? "No output: the input has an error." : whyEmpty,
    onLine: showPlayer && !isEmpty ? follow : undefined,
    isBusy: isSolving,
    hint: isSolving ? "Solving…" : output && hint,
    tools: html`
      <button class="quiet" ?disabled=${isEmpty} @click=${() => copy(output)}>Copy</button>
      <button class="quiet" ?disabled=${isEmpty} @click=${() => saveFile(`${problem.id}.out`, output)}>Save</button>
    `,
  });
}
