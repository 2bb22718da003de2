// Finds the loop or the recursion in which a program spends its time. A worker can't be interrupted,
// so the checked build counts iterations and calls (library/iterations.c), and stops itself.

import { isName, print, span } from "./tokens.js";

/** @import { Defect } from "../language.js" */
/** @import { Memory } from "./memory.js" */
/** @import { Token } from "./tokens.js" */

/** A loop that counts or reads is most likely just slow, until it has gone round this often. */
const MANY_ITERATIONS = 20_000;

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
  for (const token of tokens) {
    if (jumpsBack(token)) token.before += iterate(OPEN_LOOP);
    const body = recursiveBody(token);
    if (body) body.after += `${iterate(RECURSION)};`;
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

/**
 * Whether this is a `goto` to an earlier label, which makes a loop.
 * @param {Token} jump
 */
function jumpsBack(jump) {
  if (jump.text !== "goto") return false;
  let at = jump;
  while (at.kind !== "end" && !(at.text === jump.next.text && at.next.text === ":"))
    at = at.previous;
  return at.kind !== "end";
}

/**
 * The "{" of a function that calls itself, if `opener` starts that function's parameters.
 * @param {Token} opener
 */
function recursiveBody(opener) {
  const { text, previous: name, partner } = opener;
  if (text !== "(" || !partner) return undefined;
  let body = partner.next;
  if (/^(->|const|mutable|noexcept)$/.test(body.text)) {
    while (!/^[{;=)]?$/.test(body.text)) body = body.next;
  }
  if (body.text !== "{" || !body.partner) return undefined;
  // A lambda calls itself through the variable that holds it, or through a parameter.
  const captures = name.text === "]" && name.partner;
  const names = captures ? [captures.previous.previous, ...span(opener, partner)] : [name];
  const isOwnCall = (/** @type {Token} */ token) =>
    token.next.text === "(" && isName(token) && names.some((it) => it.text === token.text);
  return span(body, body.partner).some(isOwnCall) ? body : undefined;
}

/** The fields of a `Loop` in library/iterations.c. */
const [LINE, KIND, RECENT, ITERATIONS, ENTERED_AT, LAST_AT, LONGEST, FIELDS] = Array(8).keys();

/** Watches the loops of one run. */
export class LoopWatch {
  #startMs = performance.now();
  #limitMs;
  /** The count of iterations at half time. Loops that end, such as reading, are over by then. */
  #halfway = 0;

  /** @param {number} limitMs */
  constructor(limitMs) {
    this.#limitMs = limitMs;
  }

  /**
   * @param {Memory} memory
   * @param {number} address Of the table of loops.
   * @param {number} slots
   * @param {number} now
   * @returns {Defect[] | undefined} Once the time is up: the place to blame, and perhaps another.
   */
  look(memory, address, slots, now) {
    const elapsedMs = performance.now() - this.#startMs;
    if (elapsedMs < (this.#halfway ? this.#limitMs : this.#limitMs / 2)) return undefined;
    const table = new Float64Array(memory.view.buffer, address);
    const loops = Array.from({ length: slots }, (_, slot) => table.subarray(slot * FIELDS));
    if (this.#halfway) return culprits(loops, this.#halfway, now);
    this.#halfway = now;
    for (const loop of loops) loop[RECENT] = 0;
    return undefined;
  }
}

/**
 * @param {Float64Array[]} all
 * @param {number} halfway
 * @param {number} now
 * @returns {Defect[]}
 */
function culprits(all, halfway, now) {
  const busy = all.filter((it) => it[RECENT] > 0).sort((a, b) => b[RECENT] - a[RECENT]);
  const loops = busy.filter((it) => it[KIND] !== RECURSION);
  // The innermost loop that has gone on for all of the second half, and is keeping its pace.
  const unending = loops.find(
    (it) => it[ENTERED_AT] <= halfway && now - it[LAST_AT] <= 2 * it[LONGEST],
  );
  const isEndless =
    unending && (unending[KIND] === OPEN_LOOP || unending[ITERATIONS] >= MANY_ITERATIONS);
  const [busiest] = loops[0] && loops[0] !== unending ? loops : busy;
  /** @type {Defect} */
  const slow = {
    kind: busiest[KIND] === RECURSION ? "busy-recursion" : "busy-loop",
    line: busiest[LINE],
  };
  if (!unending) return [slow];
  /** @type {Defect} */
  const long = {
    kind: "long-loop",
    values: [unending[ITERATIONS].toLocaleString("en")],
    line: unending[LINE],
  };
  if (isEndless) return [long];
  return slow.line === long.line ? [slow] : [slow, long];
}
