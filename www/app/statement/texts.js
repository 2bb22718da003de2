// A problem's statement, then its hints, methods and solutions, each in a fold of its own.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import "./texts.css";

/**
 * Where a statement's buttons lead.
 * @typedef {object} Exits
 * @property {() => void} showPlayer
 * @property {(program: import("../state/link.js").Program, name: string) => void} openProgram
 */

const PROBLEMS = "../../../src/problems";

/** As HTML. @type {Record<string, string | undefined>} */
const DOCUMENTS = import.meta.glob("../../../src/problems/*/{statement,hints}.md", {
  import: "default",
  eager: true,
});

/** @type {Record<string, string | undefined>} */
const SOLUTIONS = import.meta.glob("../../../src/problems/*/solutions/solution.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const LANGUAGES = [
  { id: "cpp", name: "C++", extension: "cpp", runsHere: RUNTIMES.clang !== undefined },
  { id: "python", name: "Python", extension: "py", runsHere: true },
];

/**
 * @param {import("workings").ProblemInfo} problem
 * @param {Exits} exits
 */
export function statement({ id, title }, exits) {
  const text = DOCUMENTS[`${PROBLEMS}/${id}/statement.md`];
  const hints = DOCUMENTS[`${PROBLEMS}/${id}/hints.md`];
  const solutions = LANGUAGES.flatMap(({ id: language, name, extension, runsHere }) => {
    const code = SOLUTIONS[`${PROBLEMS}/${id}/solutions/solution.${extension}`];
    if (!code) return [];
    const open = () => exits.openProgram({ language, code }, `the ${name} solution`);
    const button = html`<button @click=${open}>Open the ${name} solution in the editor</button>`;
    return html`<details><summary>A solution in ${name}</summary>${runsHere ? button : nothing}<pre>${code}</pre></details>`;
  });
  // Keyed, so that a fold opened for one problem is not open for the next.
  return keyed(
    id,
    html`
      <article aria-label="Statement" tabindex="0">
        ${text ? unsafeHTML(text) : html`<p>${title} has no written statement.</p>`}
        ${hints || solutions.length > 0 ? html`<h3>If you are stuck</h3>` : nothing} ${unsafeHTML(hints)} ${solutions}
        <button @click=${exits.showPlayer}>Close, and watch it being solved</button>
      </article>
    `,
  );
}
