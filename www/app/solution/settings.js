// The language, and what a run or a hunt is given. They are the same for every problem.

import { html } from "lit-html";
import { megabytes } from "../text/amounts.js";
import { field } from "../widgets/field.js";
import { menu } from "../widgets/menu.js";

/** @typedef {{ language: string, seconds: number, seed: number }} Settings With 0 seconds, each problem has its own limit. */

/**
 * A newcomer gets Python, which can be stepped through. Someone who has written code without ever
 * choosing a language gets the language of that code.
 * @param {import("../state/storage.js").Records} storage
 * @returns {Settings}
 */
export function loadSettings(storage) {
  const language = storage.keys("text:code:")[0]?.split(":").at(-1) ?? "python";
  return storage.load("solution", { language, seconds: 0, seed: 1 });
}

/**
 * @param {Settings} settings
 * @param {import("../../runners/language.js").Language} language
 * @param {number} timeLimit The open problem's.
 * @param {(change: Partial<Settings>) => void} set
 */
export function settingsMenu(settings, { name, notes, downloadBytes }, timeLimit, set) {
  /** @param {"seconds" | "seed"} key */
  const onChange = (key) => (/** @type {Event} */ event) => {
    if (field(event).reportValidity()) set({ [key]: field(event).valueAsNumber || 0 });
    else
      field(event).value = key === "seed" ? String(settings.seed) : String(settings.seconds || "");
  };
  const download = downloadBytes ? `It is a download of ${megabytes(downloadBytes)}, once.` : "";
  return menu(
    "Settings",
    html`
      <div class="form">
        <label>Time limit (s) <input type="number" min="0.1" max="60" step="any" placeholder=${timeLimit}
          .value=${String(settings.seconds || "")} @change=${onChange("seconds")} /></label>
        <p class="hint">For a run or a hunt. Left empty, it is the problem's own, which Submit always has.</p>
        <label>Seed <input type="number" min="0" max="4294967295" required
          .value=${String(settings.seed)} @change=${onChange("seed")} /></label>
        <p class="hint language-notes"><b>How ${name} runs here.</b> ${notes} ${download}</p>
      </div>
    `,
  );
}
