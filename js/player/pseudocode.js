import { html, nothing } from "lit";

/**
 * A method's pseudocode, with one line lit.
 * @param {string[]} code
 * @param {number} lit From 1; 0 for none.
 */
export function pseudocode(code, lit) {
  /**
   * @param {string} text
   * @param {number} index
   */
  const line = (text, index) => html`
    <li aria-current=${index + 1 === lit ? "true" : "false"} style="--indent: ${text.search(/\S/)}">${text.trim()}</li>
  `;
  return code.length > 0
    ? html`<ol class="code" aria-label="Pseudocode">${code.map(line)}</ol>`
    : nothing;
}
