// The product in Node and as a command, each ready to be timed once its answer has been checked.

import { solve } from "workings";
import { cost, output, PLAIN_SEARCH, saved, WORKINGS } from "./processes.js";

/** Enough calls for the engine to have swapped its first, quick compilation for its best. */
export const WARM_UP = 5;

/**
 * @param {string} who
 * @param {string} given
 * @param {string} answer
 */
export function checkAnswer(who, given, answer) {
  if (given !== answer) throw new Error(`${who} gave a wrong answer, so it isn't timed.`);
}

/**
 * @param {string} name
 * @param {import("./inputs.js").Input} input
 */
export function prepare(name, { problem, text, answer }) {
  const file = saved(name, text);
  const command = [WORKINGS, "solve", problem];
  const expected = answer ?? output([PLAIN_SEARCH], file);
  checkAnswer("The command", output(command, file), expected);
  for (let call = 0; call < WARM_UP; call++) {
    checkAnswer("The package", solve(problem, text), expected);
  }
  return {
    file,
    expected,
    native: () => cost(command, file).milliseconds,
    node() {
      const start = performance.now();
      solve(problem, text);
      return performance.now() - start;
    },
  };
}
