// Prepares the problems' texts when the site is built, so that the page needs no Markdown parser.

import { marked } from "marked";

/** @typedef {{ title: string, body: string }} Section A heading's text, and the HTML under it. */

/**
 * Lets a Markdown file be imported as its list of sections.
 * @returns {import("vite").Plugin}
 */
export function markdown() {
  return {
    name: "workings:markdown",
    transform: {
      filter: { id: /\.md$/ },
      handler: (text) => `export default ${JSON.stringify(sectionsOf(text))};`,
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

/** @param {string} text */
function sectionsOf(text) {
  /** @type {Section[]} */
  const sections = [];
  for (const token of marked.lexer(text)) {
    if (token.type === "heading" && token.depth <= 2)
      sections.push({ title: token.text, body: "" });
    else sections[sections.length - 1].body += marked.parser([token]);
  }
  return sections;
}
