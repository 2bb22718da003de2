// Prepares the problems' texts when the site is built, so that the page needs no Markdown parser.

import { marked } from "marked";

/**
 * Lets a Markdown file be imported as HTML.
 * @returns {import("vite").Plugin}
 */
export function markdown() {
  return {
    name: "workings:markdown",
    transform: {
      filter: { id: /\.md$/ },
      handler: (text, id) =>
        `export default ${JSON.stringify(id.endsWith("hints.md") ? asFolds(text) : asPage(text))};`,
    },
  };
}

/**
 * Gives every model solution as empty, so that its text is nowhere in the site.
 * @returns {import("vite").Plugin}
 */
export function withoutSolutions() {
  return {
    name: "workings:without-solutions",
    enforce: "pre",
    load: {
      filter: { id: /\/solutions\/solution\.\w+\?raw$/ },
      handler: () => 'export default "";',
    },
  };
}

/** @param {string} text Its headings go a level down, to stand under the page's own. */
const asPage = (text) => marked.parse(text.replace(/^(?=#+ )/gm, "#"));

/** @param {string} text Each section of its second level becomes a fold. */
function asFolds(text) {
  const folds = text
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const [title, ...body] = section.split(/\r?\n/);
      return `<details><summary>${marked.parseInline(title)}</summary>${marked.parse(body.join("\n"))}</details>`;
    });
  return folds.join("");
}
