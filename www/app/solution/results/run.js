// What Run has to show.

import { html, nothing } from "lit-html";
import { duration } from "../../text/amounts.js";
import { outputs, standardError } from "../../widgets/listings.js";
import { verdict } from "../../widgets/verdict.js";
import { failureVerdict } from "./failure.js";
import { showStepButton } from "./player.js";

/**
 * @param {import("./context.js").Context} context
 * @param {import("../jobs/run.js").Ran} ran
 */
export function runView(context, { run, expected, judgement, failure, untested }) {
  const unjudged = html`
    <p class="hint">The input has an error, so the run can't be judged. ${run.message}</p>
  `;
  const otherwise = judgement ? verdict(judgement) : unjudged;
  const time = run.ending === "finished" && run.seconds !== undefined && duration(run.seconds);
  return html`
    ${failure ? failureVerdict(context, failure) : otherwise}
    ${failure && untested ? html`<p class="remark" role="note">${untested}</p>` : nothing}
    <div class="listings">${outputs(expected, run.output, judgement?.line)}</div>
    ${standardError(run)}
    <div class="bar">
      ${failure && showStepButton(failure)} ${time ? html`<p class="hint">It ran for ${time}.</p>` : nothing}
    </div>
  `;
}
