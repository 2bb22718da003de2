import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { field } from "./field.js";

/**
 * The switch that drops a problem's tie rule, if it has one.
 * @param {import("../state/session.js").Session} session
 */
export function anyReadingSwitch(session) {
  if (!session.problem.hasTieRule) return nothing;
  return html`
    <label class="any-reading" title="Accept any reading that satisfies the sums, as beecrowd does">
      <input type="checkbox" .checked=${live(session.anyReading)}
        @change=${(/** @type {Event} */ event) => session.setAnyReading(field(event).checked)} />
      Any reading
    </label>
  `;
}
