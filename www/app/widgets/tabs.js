import { html } from "lit-html";

/**
 * Tabs over the element with the id `${id}-panel`.
 * @param {string} id
 * @param {string} label
 * @param {string[]} titles
 * @param {number} selected -1 if none is.
 * @param {(index: number) => void} choose
 */
export function tabs(id, label, titles, selected, choose) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const moves = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: -1 };
    if (!(event.key in moves)) return;
    event.preventDefault();
    const index =
      (moves[/** @type {keyof typeof moves} */ (event.key)] + titles.length) % titles.length;
    choose(index);
    document.getElementById(`${id}-tab-${index}`)?.focus();
  };
  /** @param {number} index */
  const onClick = (index) => (/** @type {MouseEvent} */ event) => {
    if (index !== selected) choose(index);
    // After a real click, the arrow keys should drive the player and not the tabs.
    if (event.detail > 0) document.getElementById(`${id}-panel`)?.focus({ preventScroll: true });
  };
  const tab = (/** @type {string} */ title, /** @type {number} */ index) => html`
    <button role="tab" id="${id}-tab-${index}" aria-controls="${id}-panel"
      aria-selected=${index === selected} tabindex=${index === Math.max(selected, 0) ? 0 : -1}
      @click=${onClick(index)}>${title}</button>
  `;
  return html`<div role="tablist" aria-label=${label} @keydown=${onKey}>${titles.map(tab)}</div>`;
}
