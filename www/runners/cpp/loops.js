// Finds the loop or the recursion in which a program spends its time. A worker can't be interrupted
// and asked, so the checked build counts laps and calls (library/laps.c) and stops itself.

import { isName, span } from "./tokens.js";

/** @import { Diagnostic } from "../language.js" */
/** @import { Token } from "./tokens.js" */

/** A loop that has gone round this often without ending is to blame, whatever runs inside it. */
const MANY_LAPS = 20_000;

/**
 * A statement prefix that calls `counter`, and changes the meaning of nothing around it.
 * @param {string} counter
 */
const calling = (counter) =>
  ` if (!__builtin_is_constant_evaluated() && ${counter}(__LINE__)) {} else `;

/** @param {Token[]} tokens */
export function countLaps(tokens) {
  const closingWhiles = new Set(tokens.filter(({ text }) => text === "do").map(closingWhile));
  for (const token of tokens) {
    if (jumpsBack(token)) token.before += calling("__judge_lap");
    const body = recursiveBody(token);
    if (body) body.after += " if (!__builtin_is_constant_evaluated()) __judge_recurse(__LINE__);";
    if (!/^(for|while|do)$/.test(token.text) || closingWhiles.has(token)) continue;
    const headEnd = token.text === "do" ? token : token.next.partner;
    if (!headEnd) continue;
    token.before += calling("__judge_enter_loop");
    headEnd.after += calling("__judge_lap");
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

/** @typedef {Map<number, { line: number, samples: number, laps: number }>} Tally By line. */

/** Collects the samples of one run. */
export class LoopProfile {
  /** @type {Tally} */
  #loops = new Map();
  /** @type {Tally} */
  #recursions = new Map();

  #startMs = performance.now();
  #limitMs;

  /** @param {number} limitMs */
  constructor(limitMs) {
    this.#limitMs = limitMs;
  }

  /**
   * @param {number} line
   * @param {number} laps Since the loop was entered, or 0 for a call of a recursive function.
   * @returns {Diagnostic | undefined} The place to blame, once the time is up.
   */
  add(line, laps) {
    const elapsedMs = performance.now() - this.#startMs;
    // The first part of the run goes on loops that end, such as reading the input.
    if (elapsedMs < this.#limitMs / 2) return undefined;
    const tally = laps > 0 ? this.#loops : this.#recursions;
    tally.set(line, { line, laps, samples: (tally.get(line)?.samples ?? 0) + 1 });
    return elapsedMs < this.#limitMs ? undefined : this.#culprit();
  }

  #culprit() {
    const [kind, tally] =
      this.#loops.size > 0 ? ["loop", this.#loops] : ["recursion", this.#recursions];
    const places = [...tally.values()];
    const [longest] = places.toSorted((a, b) => b.laps - a.laps);
    const [busiest] = places.toSorted((a, b) => b.samples - a.samples);
    if (longest.laps < MANY_LAPS) {
      return { line: busiest.line, message: `The program was spending its time in this ${kind}.` };
    }
    const laps = longest.laps.toLocaleString("en");
    return { line: longest.line, message: `This loop was still going after ${laps} laps.` };
  }
}
