// Turns a program into the text of a function, with every line left at its number.

import { parse } from "runtimes:acorn";
import { full } from "runtimes:acorn-walk";

/** @import { AnyNode, ImportDeclaration, Program } from "runtimes:acorn" */
/** @import { Compiled } from "../language.js" */
/** @typedef {SyntaxError & { pos: number, loc: { line: number } }} ParseError */
/** @typedef {[start: number, end: number, text: string]} Edit */

/**
 * What the script evaluates to. The rewritten program knows the hooks by the name in `HOOKS`.
 * @typedef {(hooks: Hooks) => Function} Main
 * @typedef {object} Hooks
 * @property {(name: string) => unknown} require
 * @property {(name: string) => Promise<unknown>} load Stands for `import()`.
 * @property {object} meta
 * @property {(error?: unknown) => void} caught
 * @property {() => void} iterate Called by a mutant's loops and functions, so that it can be stopped.
 * @property {boolean} awaiting True until a module has run to its last line.
 */

const FILENAME = "solution.js";
const HOOKS = "$workings";
const COMMONJS_NAMES = ["exports", "require", "module", "__filename", "__dirname"];

/**
 * Like Node, takes the program for CommonJS unless it only parses as an ES module. Engines do not
 * say on which line `eval` met a syntax error, hence the parser.
 * @param {string} source
 * @param {boolean} isMutant
 * @returns {Compiled<string>}
 */
export function toScript(source, isMutant) {
  const code = source.replace(/^\uFEFF?#!/, "//");
  const commonJs = tryParse(code, "commonjs");
  if ("body" in commonJs && !redeclaresCommonJs(commonJs)) {
    return wrap(`function (${COMMONJS_NAMES}) {${rewrite(code, commonJs, isMutant)}\n}`);
  }
  const module = tryParse(code, "module");
  if ("body" in module) {
    const imports = module.body.filter((node) => node.type === "ImportDeclaration");
    const head = `"use strict"; ${imports.map(toRequire).join("")} ${HOOKS}.awaiting = true;`;
    return wrap(
      `async () => {${head}${rewrite(code, module, isMutant)}\n;${HOOKS}.awaiting = false}`,
    );
  }
  const { message, loc } = "body" in commonJs || module.pos > commonJs.pos ? module : commonJs;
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
    return parse(code, { ecmaVersion: "latest", sourceType, locations: true });
  } catch (error) {
    return /** @type {ParseError} */ (error);
  }
}

/** @param {Program} program */
function redeclaresCommonJs({ body }) {
  return body
    .flatMap((it) =>
      it.type === "VariableDeclaration" && it.kind !== "var" ? it.declarations : [],
    )
    .some(({ id }) => id.type === "Identifier" && COMMONJS_NAMES.includes(id.name));
}

/** @param {string} main */
function wrap(main) {
  return { executable: `(${HOOKS} => ${main})\n//# sourceURL=${FILENAME}` };
}

/** @param {ImportDeclaration} declaration */
function toRequire({ source, specifiers }) {
  const module = `${HOOKS}.require(${source.raw})`;
  const bindings = specifiers.map((it) => {
    const member = "imported" in it && "name" in it.imported ? it.imported.name : "default";
    return `const ${it.local.name} = ${module}${member === "default" ? "" : `.${member}`};`;
  });
  return bindings.join("");
}

/**
 * @param {string} code
 * @param {Program} program
 * @param {boolean} isMutant
 */
function rewrite(code, program, isMutant) {
  /** @type {Edit[]} */
  const edits = [];
  full(program, (node) => edits.push(...editsFor(node), ...(isMutant ? iterationEdits(node) : [])));
  edits.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let [text, done] = ["", 0];
  for (const [start, end, replacement] of edits) {
    text += code.slice(done, start) + replacement + code.slice(start, end).replace(/./g, "");
    done = end;
  }
  return text + code.slice(done);
}

/**
 * Counts each iteration of a loop, and each call of a function.
 * @param {AnyNode} node
 * @returns {Edit[]}
 */
function iterationEdits(node) {
  const count = `${HOOKS}.iterate()`;
  const { body, expression } = Object(node);
  /** @type {(before: string, after: string) => Edit[]} */
  const around = (before, after) => [
    [body.start, body.start, before],
    [body.end, body.end, after],
  ];
  if (/^(For|While|DoWhile)/.test(node.type)) return around(`{${count};`, "}");
  if (!node.type.includes("Function")) return [];
  if (expression) return around(`(${count},`, ")");
  // "use strict" has to stay first.
  const first = body.body.find((/** @type {object} */ it) => !("directive" in it));
  return first ? [[first.start, first.start, `;${count};`]] : [];
}

/**
 * Takes out a module's syntax, which a function can't hold, and has each `catch` report.
 * @param {AnyNode} node
 * @returns {Edit[]}
 */
function editsFor(node) {
  const { start, end } = node;
  switch (node.type) {
    case "ImportDeclaration":
    case "ExportAllDeclaration":
      return [[start, end, ";"]];
    case "ExportNamedDeclaration":
      return [[start, node.declaration?.start ?? end, ";"]];
    case "ExportDefaultDeclaration": {
      const { type, start: at } = node.declaration;
      if (type.endsWith("Declaration") && Object(node.declaration).id) return [[start, at, ";"]];
      const keywords = start + "export default".length;
      return [
        [start, keywords, `;${HOOKS}.exported = `],
        [end, end, ";"],
      ];
    }
    case "MetaProperty":
      return node.meta.name === "import" ? [[start, end, `${HOOKS}.meta`]] : [];
    case "ImportExpression":
      return [[start, start + "import".length, `${HOOKS}.load`]];
    case "CatchClause": {
      const error = node.param?.type === "Identifier" ? node.param.name : "";
      const inside = node.body.start + 1;
      /** @type {Edit} */
      const report = [inside, inside, `${HOOKS}.caught(${node.param ? error : `${HOOKS}Error`});`];
      return node.param ? [report] : [[inside - 1, inside - 1, `(${HOOKS}Error)`], report];
    }
    default:
      return [];
  }
}
