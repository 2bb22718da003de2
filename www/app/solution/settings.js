// The language, and what a run or a hunt is given. They are the same for every problem.

import { html } from "lit-html";
import * as storage from "../state/storage.js";
import { megabytes } from "../text/amounts.js";
import { menu } from "../widgets/menu.js";

// A newcomer gets Python, which can be stepped through. Someone who has written code without ever
// choosing a language gets the language of that code.
const firstLanguage = storage.keys("text:code:")[0]?.split(":").at(-1) ?? "python";

/** With 0 seconds, each problem has its own limit. */
export const settings = storage.load("solution", { language: firstLanguage, seconds: 0, seed: 1 });

/** @param {Partial<typeof settings>} change */
export const changeSettings = (change) => storage.save("solution", Object.assign(settings, change));

/**
 * @param {import("../../runners/language.js").Language} language
 * @param {number} timeLimit The open problem's.
 */
export function settingsMenu({ name, notes, downloadBytes }, timeLimit) {
  const shown = () => ({ seconds: String(settings.seconds || ""), seed: String(settings.seed) });
  /** @param {{ target: HTMLInputElement & { name: "seconds" | "seed" } }} event */
  const onChange = ({ target }) => {
    if (target.reportValidity()) changeSettings({ [target.name]: target.valueAsNumber || 0 });
    else target.value = shown()[target.name];
  };
  const download = downloadBytes ? `It is a download of ${megabytes(downloadBytes)}, once.` : "";
  return menu(
    "Settings",
    html`
      <div class="form" @change=${onChange}>
        <label>Time limit (s) <input name="seconds" type="number" min="0.1" max="60" step="any" placeholder=${timeLimit}
          .value=${shown().seconds} /></label>
        <p class="hint">For a run or a hunt. Left empty, it is the problem's own, which Submit always has.</p>
        <label>Seed <input name="seed" type="number" min="0" max="4294967295" required
          .value=${shown().seed} /></label>
        <p class="hint"><b>How ${name} runs here.</b> ${notes} ${download}</p>
      </div>
    `,
  );
}
