/** These use the arrows and Space themselves, as does a player that has the focus. */
const TAKES_KEYS =
  "workings-player, workings-transport, textarea:not(#output), [contenteditable], input, .menu div";

/** Sends the arrows and Space from anywhere in the page to the player on show, if there is one. */
export function sendKeysToPlayer() {
  // Space presses a button that the keyboard led to. After a click, it belongs to the player.
  let wasClicked = false;
  addEventListener("pointerdown", () => {
    wasClicked = true;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") wasClicked = false;
    const target = /** @type {Element} */ (event.target);
    const takesSpace = wasClicked ? "select" : "button, summary, select";
    if (target.closest(event.key === " " ? `${TAKES_KEYS}, ${takesSpace}` : TAKES_KEYS)) return;
    // While a program is being stepped through, its transport stands in for the player.
    const player =
      document.querySelector("workings-transport") ?? document.querySelector("workings-player");
    if (player && !player.hidden) player.takeKey(event);
  });
}
