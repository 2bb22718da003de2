// The player's picture as a PNG, cut to what is drawn and given a margin.

import { domToCanvas } from "modern-screenshot";

/** Pixels of the image to each of the picture, so that it stays sharp on a projector. */
const SCALE = 3;
const MARGIN = 16 * SCALE;

/** @param {HTMLElement} picture */
export async function imageOf(picture) {
  for (const animation of picture.getAnimations({ subtree: true })) animation.finish();
  const { backgroundColor } = getComputedStyle(picture);
  const whole = await domToCanvas(picture, {
    scale: SCALE,
    width: Math.max(...[picture, ...picture.querySelectorAll("div")].map((it) => it.scrollWidth)),
    backgroundColor,
    onCloneEachNode(node) {
      // A copy would start its animation again, and be caught at the first frame.
      if (node instanceof SVGElement) node.style.animationName = "none";
      if (!(node instanceof HTMLElement)) return;
      const { style } = node;
      if (style.overflowX === "auto") style.overflow = "visible";
      // A copy's widths are rounded, so a row that just fitted would wrap.
      if (style.flexWrap === "wrap") style.minWidth = `calc(${style.width} + 2px)`;
    },
  });
  const { left, top, width, height } = drawnPart(whole);
  const image = new OffscreenCanvas(width + 2 * MARGIN, height + 2 * MARGIN);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (image.getContext("2d"));
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, image.width, image.height);
  pen.drawImage(whole, MARGIN - left, MARGIN - top);
  return image.convertToBlob();
}

/**
 * The box around every pixel that differs from the last, which is in an empty corner.
 * @param {HTMLCanvasElement} canvas
 */
function drawnPart(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pixels = new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  let [left, top, right, bottom] = [canvas.width, canvas.height, 0, 0];
  const blank = pixels.at(-1);
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] === blank) continue;
    const [x, y] = [at % canvas.width, Math.floor(at / canvas.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  return { left, top, width: Math.max(1, right - left + 1), height: Math.max(1, bottom - top + 1) };
}
