// "Check my output": a box for an output, and the verdict on it.

import { html, nothing } from "lit-html";
import { TextBox } from "../boxes/box.js";
import { openButton, openFile } from "../widgets/files.js";
import { anyReadingSwitch, decidingPlace, verdict } from "../widgets/verdict.js";

const box = new TextBox("check", "My output");

/**
 * @param {import("../state/session.js").Session} session
 * @param {() => void} showPlayer
 */
export function checkPanel(session, showPlayer) {
  const { myOutput, solved, place } = session;
  // A verdict would give away the answers that Practice asks for.
  const judgement = place.practice ? null : session.judgement;
  const { caseNumber, step, line } = judgement ?? {};
  const showStep = () => {
    if (judgement) session.goTo(decidingPlace(judgement));
    showPlayer();
  };
  let why = place.practice ? "The verdict is hidden while you practise." : "";
  if (myOutput.text && solved.error) why = "Nothing can be judged until the input is mended.";
  const actions = html`
    ${caseNumber && step && html`<button @click=${showStep}>Show the step that decides it</button>`}
    ${line && html`<button @click=${() => box.focusAt(line, 1)}>Go to line ${line}</button>`}
  `;
  return box.render({
    key: session.problem.id,
    text: myOutput.text,
    draft: myOutput,
    mark: { line, isError: true },
    placeholder: "Paste what your program printed for this input.",
    tools: html`${anyReadingSwitch(session)} ${openButton("Open a file", (file) => openFile(file, myOutput))}`,
    footer: html`<div class="judgement" aria-live="polite">${judgement && verdict(judgement, actions)}${why ? html`<p class="hint">${why}</p>` : nothing}</div>`,
  });
}
