import { html, nothing } from "lit-html";
import { counted } from "../../text/amounts.js";
import { markedText } from "../../widgets/difference.js";
import { listing } from "../../widgets/listings.js";
import { lend, termsOf } from "../jobs/job.js";

/** @import { Diagnosis } from "workings" */
/** @import { LentProgram } from "../jobs/job.js" */

/**
 * Runs the program on more inputs, to say what the mistake is.
 * @type {import("./step.js").Step}
 */
export async function diagnose({ job, failure: { input, growth } }) {
  // Its timings already say what is wrong with a program that is too slow.
  if (growth) return [];
  /** @type {LentProgram<{ runs: number }>} */
  const run = (text, options, progress) => {
    job.onStatus(`Looking for the mistake: ${counted(progress?.runs ?? 0, "run")}`);
    return job.program.run(text, options);
  };
  const terms = { ...termsOf(job), input };
  const found = await lend(job, run, (api, program) => api.diagnose(job.problem, terms, program));
  return found
    ? [{ message: found.sentence, isDiagnosis: true, detail: inputs(found, input) }]
    : [];
}

/**
 * A condition gets a failing input beside a passing one. Otherwise the input on show is enough, if
 * it shows the mistake.
 * @param {Diagnosis} diagnosis
 * @param {string} shown
 */
function inputs({ kind, failing, passing }, shown) {
  const other = kind === "condition" ? passing : undefined;
  if (!other && failing === shown) return nothing;
  const line = other
    ? 1 + failing.split("\n").findIndex((it, at) => it !== other.split("\n")[at])
    : 0;
  return html`
    <div class="listings">
      ${listing("It fails on", markedText(failing, other ?? "", line))}
      ${other ? listing("It passes on", markedText(other, failing, line)) : nothing}
    </div>
  `;
}
