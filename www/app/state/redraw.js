// The page is drawn as one function of its state, so whatever changes the state calls `redraw`.

let draw = () => {};
let isDue = false;

/** Draws the page in a microtask, so one that is queued after this call finds it drawn. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** @param {() => void} drawPage */
export function keepDrawn(drawPage) {
  draw = drawPage;
  redraw();
}
