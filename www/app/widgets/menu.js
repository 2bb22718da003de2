import { html } from "lit-html";

/**
 * A button that opens `content` below it.
 * @param {string} label
 * @param {unknown} content
 */
export function menu(label, content) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => event.key === "Escape" && closeMenu(event);
  return html`
    <details class="menu" name="menu" @keydown=${onKey}>
      <summary>${label}</summary>
      <div>${content}</div>
    </details>
  `;
}

/**
 * A button in a menu, which closes it.
 * @param {unknown} label
 * @param {() => void} action
 */
export function menuItem(label, action) {
  const onClick = (/** @type {Event} */ event) => {
    closeMenu(event);
    action();
  };
  return html`<button @click=${onClick}>${label}</button>`;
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
