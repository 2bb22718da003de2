// The way on from the page: the `workings` command, which runs a program natively.

import { html } from "lit-html";
import { copy } from "../../widgets/clipboard.js";
import { saveFile } from "../../widgets/files.js";

/** @import { Session } from "../../state/session.js" */

const INSTALL = html`Install it from this project's source with <code>cargo install --path .</code>`;

/**
 * @param {Session} session
 * @param {string} program The words that name the program.
 */
function huntCommand({ problem, anyReading }, program) {
  const command = `workings hunt ${problem.id}${anyReading ? " --any-reading" : ""} ${program}`;
  return html`
    <div class="bar"><pre tabindex="0">${command}</pre><button @click=${() => copy(command)}>Copy the command</button></div>
  `;
}

/** @param {Session} session */
export const otherLanguages = (session) => html`
  <p>The <code>workings</code> command hunts with any program. ${INSTALL} and put your own command
    after the two dashes.</p>
  ${huntCommand(session, "-- ./my-solution")}
`;

/**
 * How to have code judged that the browser can't judge.
 * @param {import("../workspace.js").Workspace} workspace
 * @param {string} [reason]
 */
export function judgeNatively({ session, language, draft }, reason) {
  if (reason?.includes("Python 2")) {
    return html`<p class="hint">Rewrite it for Python 3, which the <code>workings</code> command needs too.</p>`;
  }
  const name = `solution.${language.extension}`;
  return html`
    <p class="hint">This says nothing against your program. The <code>workings</code> command can judge it:
      <button class="plain" @click=${() => saveFile(name, draft.text)}>save it as ${name}</button>
      and run this. ${INSTALL}</p>
    ${huntCommand(session, name)}
  `;
}
