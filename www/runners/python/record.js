// Recording takes two runs. The first only counts steps, which is quick, and finds the step that
// matters. The second keeps the variables, for the steps around that one.

import { MOST_STEPS } from "../recording.js";

/** @import { Diagnostic, Run } from "../language.js" */
/** @import { History, Opening, Recording, RecordOptions } from "../recording.js" */

/**
 * One run under workings/recorder.py. Its steps count from the program's start, except in `calls`.
 * `read` is in bytes, and `firstVisit` is the first step on the line that the run ended on.
 * @typedef {Run & Pick<Recording, "lines" | "innermost" | "calls" | "values" | "read" | "printed">
 *   & { count: number, raisedAt?: number, firstVisit?: number }} Take
 */

const COUNTING_SECONDS = 5;
const KEEPING_SECONDS = 20;
/** How much is kept on the less useful side of the step that matters. */
const MARGIN = 1000;

/**
 * @param {string} input
 * @param {RecordOptions["findWrong"]} findWrong
 * @param {(options: { first: number, count: number, seconds: number }) => Promise<Take | Run>} take
 * @returns {Promise<Recording | Diagnostic>}
 */
export async function record(input, findWrong, take) {
  const whole = await take({ first: Number.MAX_SAFE_INTEGER, count: 0, seconds: COUNTING_SECONDS });
  if (!("count" in whole) || whole.count === 0) return refusal(whole);
  const opening = await openingOf(whole, findWrong);
  const isEndless = opening.reason === "running";
  for (let count = MOST_STEPS; ; ) {
    // What matters is how an endless loop was entered, and what led up to any other fault.
    const end = Math.min(opening.step + Math.ceil(Math.min(MARGIN, count / 2)), whole.count);
    const first = Math.max(0, isEndless ? opening.step - MARGIN : end - count);
    const kept = await take({ first, count, seconds: KEEPING_SECONDS });
    if (!("count" in kept) || kept.lines.length === 0) return refusal(kept);
    const wasTooSlow = kept.ending === "timed-out" && kept.lines.length < count;
    if (wasTooSlow && !isEndless && kept.count <= opening.step) {
      count = Math.ceil(kept.lines.length / 2);
      continue;
    }
    const { lines, innermost, calls, values } = kept;
    const step = isEndless ? lines.lastIndexOf(whole.line ?? 0) : opening.step - first;
    return {
      ...{ lines, innermost, calls, values, skipped: first },
      output: kept.output,
      read: startingAt(first, inCharacters(kept.read, input)),
      printed: startingAt(first, kept.printed),
      opening: { ...opening, step: step in lines ? step : lines.length - 1 },
      goesOn: isEndless || kept.count < whole.count,
    };
  }
}

/**
 * @param {Take} run
 * @param {RecordOptions["findWrong"]} findWrong
 * @returns {Promise<Opening>}
 */
async function openingOf(run, findWrong) {
  const { ending, message, output, printed, count } = run;
  if (ending === "timed-out" || ending === "flooded") {
    return { reason: "running", step: run.firstVisit ?? 0 };
  }
  if (ending !== "finished") return { reason: "raised", step: run.raisedAt ?? count - 1, message };
  const wrongAt = await findWrong(output);
  if (wrongAt === undefined) return { reason: "start", step: 0 };
  const step = printed.steps[printed.values.findIndex((length) => length > wrongAt)];
  return step === undefined ? { reason: "ended", step: count - 1 } : { reason: "printed", step };
}

/** @type {(run: Run) => Diagnostic} */
const refusal = ({ ending, message, line }) => ({
  line,
  message:
    ending === "timed-out" ? "It runs too long to record" : (message ?? "It has no lines to run"),
});

/** @type {(first: number, history: History) => History} */
const startingAt = (first, { steps, values }) => ({ steps: steps.map((it) => it - first), values });

/** @type {(bytesRead: History, input: string) => History} */
function inCharacters({ steps, values }, input) {
  const bytes = new TextEncoder().encode(input);
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let length = 0;
  const lengths = values.map((end, i) => {
    length += decoder.decode(bytes.subarray(values[i - 1] ?? 0, end), { stream: true }).length;
    return length;
  });
  return { steps, values: lengths };
}
