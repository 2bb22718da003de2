import { html, nothing } from "lit-html";
import { TextBox } from "../boxes/box.js";
import { counted } from "../text/amounts.js";
import { openButton, openFile, saveFile } from "../widgets/files.js";
import { menu, menuItem } from "../widgets/menu.js";
import { generateMenu } from "./generate.js";

/** @import { Session } from "../state/session.js" */

const box = new TextBox("input", "Input");

/**
 * @param {Session} session
 * @param {number} stepLine The line that the player's step reads, or 0.
 * @param {unknown} offer What stands under an error.
 */
export function inputPanel(session, stepLine, offer) {
  const { input, solved, problem, isSolving } = session;
  const line = solved.error?.line ?? (solved.cases > 0 ? stepLine : 0);
  const samples = problem.samples.map((sample) =>
    menuItem(sample.name, () => input.replace(sample.input, { by: "a sample" })),
  );
  return box.render({
    key: problem.id,
    text: input.text,
    draft: input,
    mark: isSolving ? undefined : { line, isError: Boolean(solved.error) },
    placeholder: "Type or paste an input, or drop a file here.",
    tools: html`
      ${menu("Samples", samples)} ${generateMenu(session)} ${openButton("Open", (file) => openFile(file, input))}
      <button class="quiet" aria-label="Save the input" @click=${() => saveFile(`${problem.id}.in`, input.text)}>Save</button>
    `,
    footer: html`${solved.error ? errorView(solved.error) : notesView(solved.findings)} ${offer}`,
  });
}

/** @param {NonNullable<Session["solved"]["error"]>} refusal */
const errorView = ({ line, column, message, source }) => html`
  <div role="alert" class="error" @click=${() => box.focusAt(line, column)}>
    <button class="plain">Line ${line}, column ${column}:</button> ${message}
    ${source.trim() ? html`<code>${source}</code>` : nothing}
  </div>
`;

/** @param {import("workings").Finding[]} findings */
function notesView(findings) {
  if (findings.length === 0) return nothing;
  /** @param {import("workings").Finding} finding */
  const note = ({ line, column, message }) => html`
    <li><button class="plain" @click=${() => box.focusAt(line, column)}>Line ${line}:</button> ${message}</li>
  `;
  return html`
    <details class="notes hint" open>
      <summary>Solved, with ${counted(findings.length, "note")} from a strict judge</summary>
      <ul>${findings.map(note)}</ul>
    </details>
  `;
}
