// Small pieces that the player's controls share.

/**
 * The control that an event came from.
 * @param {Event} event
 */
export const controlOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * The whole number from 1 to `most` that is nearest to `value`, which an attribute may have set to
 * anything.
 * @param {unknown} value
 * @param {number} most
 */
export const clamp = (value, most = 2 ** 30) =>
  Math.max(1, Math.min(Math.trunc(Number(value)) || 1, most));
