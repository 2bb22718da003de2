// Turns a program into the text of a function, with every line left at its number.

import { parse } from "runtimes:acorn";

/** @import { Node } from "runtimes:acorn" */
/** @import { Compiled } from "../language.js" */
/** @typedef {SyntaxError & { pos: number, loc: { line: number } }} ParseError */

const FILENAME = "solution.js";

/**
 * Like Node, takes the program for CommonJS unless it only parses as an ES module. Engines do not
 * say on which line `eval` met a syntax error, hence the parser.
 * @param {string} source
 * @returns {Compiled<string>}
 */
export function toScript(source) {
  const code = source.replace(/^\uFEFF?#!/, "//");
  const commonJs = tryParse(code, "commonjs");
  if (Array.isArray(commonJs)) return wrap("function (exports, require, module) {", code);
  const module = tryParse(code, "module");
  if (Array.isArray(module)) {
    // The loader's odd name leaves `require` free for the program to declare.
    const imports = module.filter((node) => node.type === "ImportDeclaration");
    const head = `async function (_, $require) { "use strict"; ${imports.map(toRequire).join("")}`;
    return wrap(head, imports.reduce(blankOut, code));
  }
  const { message, loc } = module.pos > commonJs.pos ? module : commonJs;
  return {
    error: { message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, line: loc.line },
  };
}

/**
 * The line of the program's innermost call in an error's stack.
 * @param {unknown} error
 */
export function lineOf(error) {
  const found = error instanceof Error && error.stack?.match(`${FILENAME}:(\\d+)`);
  return found ? Number(found[1]) : undefined;
}

/**
 * @param {string} code
 * @param {"commonjs" | "module"} sourceType
 */
function tryParse(code, sourceType) {
  try {
    return parse(code, { ecmaVersion: "latest", sourceType }).body;
  } catch (error) {
    return /** @type {ParseError} */ (error);
  }
}

/**
 * @param {string} head
 * @param {string} body
 */
function wrap(head, body) {
  return { executable: `(${head}${body}\n})\n//# sourceURL=${FILENAME}` };
}

/** @param {Node} declaration */
function toRequire({ source, specifiers }) {
  const bindings = specifiers.map(({ local, imported }) => {
    const member = imported && imported.name !== "default" ? `.${imported.name}` : "";
    return `const ${local.name} = $require(${source.raw})${member};`;
  });
  return bindings.join("");
}

/**
 * @param {string} code
 * @param {Node} node
 */
function blankOut(code, { start, end }) {
  return `${code.slice(0, start)};${code.slice(start + 1, end).replace(/./g, " ")}${code.slice(end)}`;
}
