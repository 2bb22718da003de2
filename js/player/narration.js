// The player's words: what a step does, its line of the pseudocode, and what went wrong.

import { html, nothing } from "lit";

/**
 * @param {import("../index.js").Step} step
 * @param {boolean} isSpoken Whether a screen reader should read each new sentence out.
 * @param {unknown} footer
 */
export function narration({ text, deadEnd }, isSpoken, footer) {
  return html`
    <div class="narration ${deadEnd ? "dead-end" : ""}">
      <p class="sentence" aria-live=${isSpoken ? "polite" : "off"}>
        ${deadEnd ? html`<b class="failed">✕ Dead end.</b>` : nothing} ${text}
      </p>
      ${footer}
    </div>
  `;
}

/**
 * @param {string[]} code
 * @param {number} lit From 1; 0 for none.
 */
export function pseudocode(code, lit) {
  const lines = code.map(
    (text, index) =>
      html`<li aria-current=${index + 1 === lit ? "true" : "false"} style="--indent: ${text.search(/\S/)}">${text.trim()}</li>`,
  );
  return code.length > 0 ? html`<ol class="code" aria-label="Pseudocode">${lines}</ol>` : nothing;
}

/**
 * @param {{ name?: string, message: string, line?: number, column?: number }} error
 * @param {() => void} [tryAgain] Offered unless the input or a setting is at fault.
 */
export function errorMessage({ name, message, line, column }, tryAgain) {
  const mayPass = tryAgain && name !== "InputError" && name !== "RangeError";
  return html`
    <p class="error" role="alert">
      ${line && column ? `Line ${line}, column ${column}: ` : nothing}${message}
      ${mayPass ? html`<button @click=${tryAgain}>Try again</button>` : nothing}
    </p>
  `;
}
