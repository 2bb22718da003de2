// C and C++ source as a list of tokens that can be edited. No edit adds a line, so the compiler's
// line numbers stay true.

/**
 * @typedef {object} Token
 * @property {keyof typeof PATTERNS} kind
 * @property {string} text As it was written.
 * @property {string} space The blanks and comments before it.
 * @property {number} offset In the source.
 * @property {number} line From 1.
 * @property {Token} previous Code skips over directives, and each directive is a chain of its own.
 * @property {Token} next
 * @property {Token} [partner] The other bracket of its pair.
 * @property {string} [replacement]
 * @property {string} before Inserted text.
 * @property {string} after
 */

const SPACE = /(?<space>(?:\s|\\\n|\/\/(?:\\\n|.)*|\/\*[\s\S]*?\*\/)*)/;
const PATTERNS = {
  include: /#[ \t]*include[ \t]*(?:<.*?>|".*?")/,
  string:
    /(?:u8|[uUL])?(?:R"(?<fence>[^\s()]*)\([\s\S]*?\)\k<fence>"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')/,
  number: /\.?\d(?:[eEpP][+-]|'\w|[\w.])*/,
  word: /[\p{L}_$][\p{L}\d_$]*/u,
  sign: /->|::|##|\.\.\.|[\s\S]/,
  end: /$/,
};
const KINDS = /** @type {Token["kind"][]} */ (Object.keys(PATTERNS));
const ANY_KIND = KINDS.map((kind) => `(?<${kind}>${PATTERNS[kind].source})`).join("|");
const TOKEN = new RegExp(`${SPACE.source}(?:${ANY_KIND})`, "guy");
/** @type {Record<string, string>} */
const OPENERS = { ")": "(", "]": "[", "}": "{" };

/** Stands beyond both ends of every chain, so that looking around needs no checks. */
const EDGE = /** @type {Token} */ ({ kind: "end", text: "" });
EDGE.previous = EDGE.next = EDGE;

/**
 * @param {string} source With "\n" for its line breaks.
 * @returns {Token[]} The last is of kind "end".
 */
export function tokenize(source) {
  /** @type {Token[]} */
  const tokens = [];
  const newChain = () => ({ last: EDGE, open: /** @type {Token[]} */ ([]) });
  const code = newChain();
  let chain = code;
  let line = 1;
  for (const { index, groups = {} } of source.matchAll(TOKEN)) {
    const kind = KINDS.find((name) => groups[name]) ?? "end";
    const { space, [kind]: text } = groups;
    if (index === 0 || space.replace(/\\\n|\/\*[\s\S]*?\*\//g, "").includes("\n")) {
      chain = text.startsWith("#") ? newChain() : code;
    }
    line += lineBreaks(space);
    const place = { offset: index + space.length, line, previous: chain.last, next: EDGE };
    /** @type {Token} */
    const token = { kind, text, space, before: "", after: "", ...place };
    line += lineBreaks(text);
    tokens.push(token);
    if (chain.last !== EDGE) chain.last.next = token;
    chain.last = token;

    const opener = chain.open.at(-1);
    if (Object.values(OPENERS).includes(text)) chain.open.push(token);
    else if (opener && opener.text === OPENERS[text]) {
      opener.partner = token;
      token.partner = chain.open.pop();
    }
    if (kind === "end") break;
  }
  return tokens;
}

/** @param {string} text */
const lineBreaks = (text) => text.split("\n").length - 1;

/** @param {Token} token */
const edited = (token) => token.before + (token.replacement ?? token.text) + token.after;

/** @param {Token[]} tokens */
export const print = (tokens) => tokens.map((token) => token.space + edited(token)).join("");

/**
 * @param {Token[]} tokens
 * @param {RegExp} pattern
 */
export const hasToken = (tokens, pattern) => tokens.some(({ text }) => pattern.test(text));

/**
 * The token at a place in the printed source.
 * @param {Token[]} tokens
 * @param {{ line: number, column: number }} place From 1. Clang counts columns in bytes.
 */
export function tokenAt(tokens, { line, column }) {
  const lines = print(tokens).split("\n");
  const bytes = new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1);
  let left = [...lines.slice(0, line - 1), new TextDecoder().decode(bytes)].join("\n").length;
  for (const token of tokens) {
    left -= token.space.length + edited(token).length;
    if (left < 0) return token;
  }
  return tokens[tokens.length - 1];
}

/**
 * The tokens from `first` to `last` along their chain.
 * @param {Token} first
 * @param {Token} [last] By default, the chain's last.
 */
export function span(first, last = EDGE) {
  const tokens = [];
  for (let at = first; at !== last.next && at !== EDGE; at = at.next) tokens.push(at);
  return tokens;
}

/**
 * @param {Token} first
 * @param {Token | undefined} last
 * @param {string} text
 */
export function replace(first, last, text) {
  for (const token of span(first, last)) token.replacement = token === first ? text : "";
}

/**
 * @param {Token} first
 * @param {Token} last
 * @param {string} name Of a function or a macro, which gets the tokens as its argument.
 */
export function wrap(first, last, name) {
  first.before = ` ${name}(${first.before}`;
  last.after += ")";
}

const BEFORE_EXPRESSION = /^(return|else|do|case|throw|co_return|co_yield|and|or|not|xor|sizeof)$/;
const BEFORE_PARENTHESIS = /^(if|for|while|switch|constexpr)$/;

/**
 * Whether a token is a name that may be called or indexed, and no keyword or macro being defined.
 * @param {Token} token
 */
export function isName({ kind, text, previous }) {
  const keyword = BEFORE_EXPRESSION.test(text) || BEFORE_PARENTHESIS.test(text);
  return kind === "word" && !keyword && previous.text !== "define";
}

/**
 * Where the expression that leads to a name starts: at `rows` for the `size` of `rows[i].size`.
 * @param {Token} name
 */
export function startOfPath(name) {
  let start = name;
  while ([".", "->", "::"].includes(start.previous.text)) {
    const owner = startOfOperand(start.previous.previous);
    if (!owner) return start.previous.text === "::" ? start.previous : undefined;
    start = owner;
  }
  return start.previous.text === "##" ? undefined : start;
}

/**
 * Steps back over one operand with its arguments and indexes, such as `get<0>(pair)[i]`.
 * @param {Token} last
 * @returns {Token | undefined}
 */
function startOfOperand(last) {
  if (last.text === ">") return templateName(last);
  if (isName(last) || last.kind === "string") return last;
  if (last.kind === "word" && last.previous.kind === "string") return last.previous;
  const opener = OPENERS[last.text] && last.partner;
  if (!opener) return undefined;
  // A parenthesis right after another belongs to no call: the first is a cast or a condition.
  if (opener.text === "(" && opener.previous.text === ")") return opener;
  return startOfOperand(opener.previous) ?? (opener.text === "(" ? opener : undefined);
}

/** @param {Token} closer A ">", which may also be a comparison. */
function templateName(closer) {
  let depth = 0;
  for (let at = closer; /^([\w<>,*]+|::)$/.test(at.text); at = at.previous) {
    if (at.text === ">") depth++;
    if (at.text === "<" && --depth === 0) return isName(at.previous) ? at.previous : undefined;
  }
  return undefined;
}

/**
 * The functions and lambdas that are defined. A lambda has the name of a variable that holds it.
 * @param {Token[]} tokens
 */
export function functionsIn(tokens) {
  return tokens.flatMap((open) => {
    const isLambda = open.text === "[" && /^([=(,]|return)$/.test(open.previous.text);
    if (!open.partner || !(isLambda || (open.text === "(" && isName(open.previous)))) return [];
    const list = isLambda ? open.partner.next : open;
    const parameters = list.text === "(" ? span(list, list.partner) : [];
    let body = parameters.at(-1)?.next ?? list;
    if (/^(->|const|mutable|noexcept)$/.test(body.text)) {
      while (!/^[{;=)]?$/.test(body.text)) body = body.next;
    }
    const name = open.previous.text === "=" ? open.previous.previous : open.previous;
    return body.text === "{" && body.partner ? { name, parameters, body, isLambda } : [];
  });
}

/**
 * Whether the name is being declared here, as in `int read(`, and not used.
 * @param {Token} name
 */
export function isDeclared(name) {
  const before = name.previous;
  if (before.text === "define") return true;
  const parameters = name.next.text === "(" && name.next.partner;
  if (parameters && /^(\{|const|noexcept|override)$/.test(parameters.next.text)) return true;
  return isName(before) || (before.text === ">" && templateName(before) !== undefined);
}
