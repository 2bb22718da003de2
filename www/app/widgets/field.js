/**
 * The control that an event came from.
 * @param {Event} event
 */
export const field = (event) => /** @type {HTMLInputElement} */ (event.target);
