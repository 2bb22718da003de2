// Small controls that several panels share.

import { html } from "lit-html";

/**
 * Tabs over the element with the id `${id}-panel`.
 * @param {string} id
 * @param {string} label
 * @param {string[]} titles
 * @param {number} selected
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
      aria-selected=${index === selected} tabindex=${index === selected ? 0 : -1}
      @click=${onClick(index)}>${title}</button>
  `;
  return html`<div role="tablist" aria-label=${label} @keydown=${onKey}>${titles.map(tab)}</div>`;
}

/**
 * A button that opens `content` below it.
 * @param {string} label
 * @param {unknown} content
 * @param {() => void} [onClose]
 */
export function menu(label, content, onClose) {
  /** @param {ToggleEvent} event */
  const onToggle = ({ newState }) => newState === "closed" && onClose?.();
  /** @param {KeyboardEvent} event */
  const onKey = (event) => event.key === "Escape" && closeMenu(event);
  return html`
    <details class="menu" name="menu" @keydown=${onKey} @toggle=${onToggle}>
      <summary>${label}</summary>
      <div>${content}</div>
    </details>
  `;
}

/**
 * Closes the menu in which `event` happened.
 * @param {Event} event
 */
export function closeMenu(event) {
  const details = /** @type {Element} */ (event.target).closest("details");
  details?.removeAttribute("open");
  details?.querySelector("summary")?.focus();
}

/**
 * Closes the open menu, unless `event` happened in it.
 * @param {Event} event
 */
export function closeOtherMenus({ target }) {
  const open = document.querySelector(".menu[open]");
  if (target instanceof Node && !open?.contains(target)) open?.removeAttribute("open");
}

/**
 * The control that an event came from.
 * @param {Event} event
 */
export const field = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * `1 step`, `1,200 steps`.
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

/** Each unit of time with its length in seconds, the longest first. */
const TIME_UNITS = Object.entries({ years: 31_557_600, days: 86_400, h: 3600, min: 60, s: 1 });

/**
 * `12 ms`, `1.5 s`, `50 min`.
 * @param {number} seconds
 */
export function duration(seconds) {
  if (seconds < 0.001) return "under 1 ms";
  const [unit, length] = TIME_UNITS.find(([, length]) => seconds >= length) ?? ["ms", 0.001];
  return `${Number((seconds / length).toPrecision(2)).toLocaleString("en")} ${unit}`;
}
