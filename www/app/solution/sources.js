// What the editor needs to know about each language: its grammar, and the code to start from.

/** @import { Language } from "../../runners/language.js" */

/** @type {Record<string, string>} */
const STARTERS = import.meta.glob("../../../src/problems/*/starters/starter.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const TASK = "Your turn: read the cases, and print their answers.";

const cFamily = async () => (await import("@codemirror/lang-cpp")).cpp();

/** `plain` is the starter for a problem that has none of its own. */
const SOURCES = {
  c: {
    grammar: cFamily,
    plain: `#include <stdio.h>\n\nint main(void) {\n    // ${TASK}\n}\n`,
  },
  cpp: {
    grammar: cFamily,
    plain: `#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    // ${TASK}\n}\n`,
  },
  python: {
    grammar: async () => (await import("@codemirror/lang-python")).python(),
    plain: `import sys\n\nwords = sys.stdin.read().split()\n# ${TASK}\n`,
  },
  javascript: {
    grammar: async () => (await import("@codemirror/lang-javascript")).javascript(),
    plain: `const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);\n// ${TASK}\n`,
  },
};

/** @param {Language} language */
export const grammarOf = (language) => SOURCES[language.id].grammar();

/**
 * @param {string} problem
 * @param {Language} language
 */
export function starterFor(problem, { id, extension }) {
  const path = `../../../src/problems/${problem}/starters/starter.${extension}`;
  return STARTERS[path] ?? SOURCES[id].plain;
}

/**
 * Where the caret starts in `code`: at the end of a starter's "Your turn" line, or else at the top.
 * @param {string} code
 */
export function startOf(code) {
  const found = /Your turn:.*/.exec(code);
  return found ? found.index + found[0].length : 0;
}
