// Recording takes two passes. The first only counts steps, which is quick, and finds the step that
// matters. The second keeps the variables, for the steps around that one.

import { MOST_STEPS } from "../recording.js";
import { highestOf, writtenHistory } from "./printing.js";

/** @import { Diagnostic, Run } from "../language.js" */
/** @import { History, Opening, Recording, RecordOptions } from "../recording.js" */

/**
 * One run under workings/recorder.py. Kept steps are numbered from the first that was kept, and
 * the steps in `Counts` from the program's start.
 * @typedef {Run & Pick<Recording, "lines" | "innermost" | "calls" | "scopes" | "values"> & Counts} Pass
 * @typedef {object} Counts
 * @property {number} count
 * @property {History} read In bytes.
 * @property {History} flushed How many characters of the output have come out.
 * @property {import("./printing.js").Write[]} writes
 * @property {number} [raisedAt]
 * @property {{ step: number, message: string }} [threadError]
 * @property {number} [firstVisit] The first step on the line that the run ended on.
 */

/**
 * Keeps `count` steps from the step `first` on. With `readsAhead`, the input is buffered as usual.
 * @typedef {{ first: number, count: number, readsAhead: boolean }} PassOptions
 */

const COUNTING = { first: Number.MAX_SAFE_INTEGER, count: 0 };
const COUNTING_MS = 5000;
const KEEPING_MS = 20_000;
const UNSTEADY = { message: "It runs differently while it is recorded" };
/** How much is kept on the less useful side of the step that matters. */
const MARGIN = 1000;

/**
 * @param {string} input
 * @param {RecordOptions["findWrong"]} findWrong
 * @param {(timeLimitMs: number, pass?: PassOptions) => Promise<Pass | Run>} run
 * @returns {Promise<Recording | Diagnostic>}
 */
export async function record(input, findWrong, run) {
  let whole = await run(COUNTING_MS, { ...COUNTING, readsAhead: false });
  const isEndless = whole.ending === "timed-out" || whole.ending === "flooded";
  const plain = isEndless ? whole : await run(COUNTING_MS);
  // A program that reads in two ways loses what the first has read ahead, and so must its recording.
  const readsAhead = whole.ending !== plain.ending || whole.output !== plain.output;
  if (readsAhead) whole = await run(COUNTING_MS, { ...COUNTING, readsAhead });
  if (!("count" in whole) || whole.count === 0) return refusal(whole);
  if (whole.ending !== plain.ending) return UNSTEADY;

  const written = writtenHistory(whole.output, whole.writes, whole.flushed);
  const opening = await openingOf(whole, written, findWrong);
  for (let count = MOST_STEPS; ; ) {
    // What matters is how an endless loop was entered, and what led up to any other fault.
    const end = Math.min(opening.step + Math.ceil(Math.min(MARGIN, count / 2)), whole.count);
    const first = Math.max(0, opening.reason === "running" ? opening.step - MARGIN : end - count);
    // A run that didn't end got to its loop within the first run's time, and needs little more.
    const timeLimitMs = isEndless ? COUNTING_MS + 1000 : KEEPING_MS;
    const kept = await run(timeLimitMs, { first, count, readsAhead });
    if (!("count" in kept) || kept.lines.length === 0) return refusal(kept);
    // The step that matters is known only by its number, so both runs must take the same steps.
    if (kept.ending === "finished" && kept.count !== whole.count) return UNSTEADY;
    const wasTooSlow = kept.ending === "timed-out" && kept.lines.length < count;
    if (wasTooSlow && opening.reason !== "running" && kept.count <= opening.step) {
      count = Math.ceil(kept.lines.length / 2);
      continue;
    }
    const { lines, innermost, calls, scopes, values } = kept;
    const step =
      opening.reason === "running" ? lines.lastIndexOf(whole.line ?? 0) : opening.step - first;
    return {
      ...{ lines, innermost, calls, scopes, values, skipped: first },
      output: whole.output,
      read: startingAt(first, inCharacters(kept.read, input)),
      printed: startingAt(first, highestOf([written, whole.flushed])),
      opening: { ...opening, step: step in lines ? step : lines.length - 1 },
      goesOn: isEndless || kept.count < whole.count,
    };
  }
}

/**
 * @param {Pass} run
 * @param {History} written
 * @param {RecordOptions["findWrong"]} findWrong
 * @returns {Promise<Opening>}
 */
async function openingOf(run, written, findWrong) {
  const { ending, message, output, count, threadError } = run;
  if (ending === "timed-out" || ending === "flooded") {
    return { reason: "running", step: run.firstVisit ?? 0 };
  }
  if (ending !== "finished") return { reason: "raised", step: run.raisedAt ?? count - 1, message };
  const wrongAt = await findWrong(output);
  const printing = wrongAt === undefined ? undefined : printingOf(wrongAt, run, written);
  // A cause comes before its effect.
  if (threadError && !(printing && printing.step < threadError.step)) {
    return { reason: "thread", ...threadError };
  }
  if (wrongAt === undefined) return { reason: "start", step: 0 };
  return printing ?? { reason: "ended", step: count - 1 };
}

/**
 * @param {number} offset In the output.
 * @param {Pass} run
 * @param {History} written
 * @returns {Opening | undefined}
 */
function printingOf(offset, { flushed, writes }, written) {
  const [write, flush] = [written, flushed].map(
    ({ steps, values }) => steps[values.findIndex((length) => length > offset)],
  );
  if (flush === undefined) return undefined;
  if (write <= flush) return { reason: "printed", step: write };
  const last = writes.filter(([step]) => step <= flush).at(-1);
  return last ? { reason: "wrote", step: last[0] } : { reason: "printed", step: flush };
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
