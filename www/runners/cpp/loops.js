// Finds the loop in which a program spends its time. A worker can't be interrupted and asked, so
// the checked build counts each loop's laps (library/laps.c) and stops itself.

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

/** Collects the samples of one run. */
export class LoopProfile {
  /** @type {Map<number, { line: number, samples: number, laps: number }>} */
  #loops = new Map();

  #startMs = performance.now();
  #limitMs;

  /** @param {number} limitMs */
  constructor(limitMs) {
    this.#limitMs = limitMs;
  }

  /**
   * @param {number} line
   * @param {number} laps Since the loop was entered.
   * @returns {Diagnostic | undefined} The loop to blame, once the time is up.
   */
  add(line, laps) {
    const elapsedMs = performance.now() - this.#startMs;
    // The first part of the run goes on loops that end, such as reading the input.
    if (elapsedMs < this.#limitMs / 2) return undefined;
    this.#loops.set(line, { line, laps, samples: (this.#loops.get(line)?.samples ?? 0) + 1 });
    return elapsedMs < this.#limitMs ? undefined : this.#culprit();
  }

  #culprit() {
    const loops = [...this.#loops.values()];
    const [longest] = loops.toSorted((a, b) => b.laps - a.laps);
    const [busiest] = loops.toSorted((a, b) => b.samples - a.samples);
    if (longest.laps < MANY_LAPS) {
      return { line: busiest.line, message: "The program was spending its time in this loop." };
    }
    const laps = longest.laps.toLocaleString("en");
    return { line: longest.line, message: `This loop was still going after ${laps} laps.` };
  }
}
