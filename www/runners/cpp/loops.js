// Finds the loop or the recursion in which a program spends its time. A worker can't be interrupted,
// so the checked build counts iterations and calls, and stops itself: see library/iterations.c.

import { functionsIn, isName, print, span } from "./tokens.js";

/** @import { Token } from "./tokens.js" */

const [RECURSION, COUNTING_LOOP, OPEN_LOOP] = [0, 1, 2];

/**
 * A statement prefix that makes `call`, and changes the meaning of nothing around it.
 * @param {string} call
 */
const calling = (call) => ` if (!__builtin_is_constant_evaluated() && ${call}) {} else `;

/** @param {number} kind */
const iterate = (kind) => calling(`__judge_iterate(__COUNTER__, __LINE__, ${kind})`);

/** @param {Token[]} tokens */
export function countIterations(tokens) {
  const closingWhiles = new Set(tokens.filter(({ text }) => text === "do").map(closingWhile));
  for (const { name, parameters, body, isLambda } of functionsIn(tokens)) {
    const calls = span(body, body.partner).filter((it) => it.next.text === "(" && isName(it));
    // A lambda calls itself through the variable that holds it, or through a parameter.
    const own = isLambda ? [name, ...parameters] : [name];
    const recurses = calls.some((call) => own.some(({ text }) => text === call.text));
    if (recurses) body.after += `${iterate(RECURSION)};`;
  }
  const labels = new Set();
  for (const token of tokens) {
    // A `goto` to an earlier label makes a loop.
    if (token.next.text === ":") labels.add(token.text);
    if (token.text === "goto" && labels.has(token.next.text)) token.before += iterate(OPEN_LOOP);
    if (!/^(for|while|do)$/.test(token.text) || closingWhiles.has(token)) continue;
    const headEnd = token.text === "do" ? token : token.next.partner;
    if (!headEnd) continue;
    const counts = /\+\+|--|\+=|>>|scanf|[^:]:[^:]/.test(print(span(token, headEnd)));
    token.before += calling("__judge_enter_loop(__COUNTER__ + 1)");
    headEnd.after += iterate(counts ? COUNTING_LOOP : OPEN_LOOP);
  }
}

/** @param {Token} start A `do`. */
function closingWhile(start) {
  let at = start.next;
  while (at.text !== "while" && at.kind !== "end") at = (at.partner ?? at).next;
  return at;
}
