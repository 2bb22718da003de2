// A problem's statement, then its hints, methods and solutions, each in a fold of its own.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import "./texts.css";

/** @import { Section } from "./plugin.js" */

/**
 * Where a statement's buttons lead.
 * @typedef {object} Exits
 * @property {() => void} showPlayer
 * @property {(program: import("../state/link.js").Program, name: string) => void} openProgram
 */

const PROBLEMS = "../../../src/problems";

/** @type {Record<string, Section[] | undefined>} */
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
  const sections = DOCUMENTS[`${PROBLEMS}/${id}/statement.md`] ?? [
    { title, body: "<p>This problem has no written statement.</p>" },
  ];
  const [, ...hints] = DOCUMENTS[`${PROBLEMS}/${id}/hints.md`] ?? [];
  const folds = [
    ...hints.map(({ title, body }) => fold(title, unsafeHTML(body))),
    ...LANGUAGES.flatMap((language) => solution(exits, id, language) ?? []),
  ];
  // Keyed, so that a fold opened for one problem is not open for the next.
  return keyed(
    id,
    html`
      <article aria-label="Statement" tabindex="0">
        ${sections.map(section)}
        ${folds.length > 0 ? html`<h3>If you are stuck</h3>${folds}` : nothing}
        <button @click=${exits.showPlayer}>Close, and watch it being solved</button>
      </article>
    `,
  );
}

/**
 * @param {Section} section
 * @param {number} index
 */
const section = ({ title, body }, index) =>
  html`${index === 0 ? html`<h2>${title}</h2>` : html`<h3>${title}</h3>`}${unsafeHTML(body)}`;

/**
 * @param {string} title
 * @param {unknown} contents
 */
const fold = (title, contents) => html`<details><summary>${title}</summary>${contents}</details>`;

/**
 * @param {Exits} exits
 * @param {string} problem
 * @param {typeof LANGUAGES[number]} language
 */
function solution(exits, problem, { id, name, extension, runsHere }) {
  const code = SOLUTIONS[`${PROBLEMS}/${problem}/solutions/solution.${extension}`];
  if (!code) return null;
  const open = () => exits.openProgram({ language: id, code }, `the ${name} solution`);
  const button = html`<button @click=${open}>Open the ${name} solution in the editor</button>`;
  return fold(`A solution in ${name}`, html`${runsHere ? button : nothing}<pre>${code}</pre>`);
}
