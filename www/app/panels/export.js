// The player outside the page: as an iframe in course notes, or as an image on a slide.

import { html } from "lit-html";
import { closeMenu, menu } from "./controls.js";
import { saveFile } from "./files.js";
import { copyOrShow, linkTo } from "./share.js";

/** @import { App } from "../app.js" */

/** Pixels of the image to each of the picture, so that it stays sharp on a projector. */
const IMAGE_SCALE = 3;

/** @param {App} app */
export function exportMenu(app) {
  /** @param {(app: App) => Promise<void>} action */
  const onClick = (action) => (/** @type {Event} */ event) => {
    closeMenu(event);
    action(app).catch(app.notices.warn);
  };
  return menu(
    "Export",
    html`
      <button @click=${onClick(copyEmbedCode)}>Copy embed code</button>
      <button @click=${onClick(savePicture)}>Save picture as an image</button>
    `,
  );
}

/** @param {App} app */
async function copyEmbedCode({ session, notices }) {
  const making = linkTo(session, "embed.html").then((src) => {
    const title = `${session.problem.title}, step by step`;
    const frame = Object.assign(document.createElement("iframe"), {
      src,
      title,
      width: "100%",
      height: "640",
    });
    frame.style.border = "0";
    return frame.outerHTML;
  });
  if (await copyOrShow(notices, making, "code")) notices.confirm("Embed code copied.");
}

/** @param {App} app */
async function savePicture({ player, session, notices }) {
  const { domToBlob } = await import("modern-screenshot");
  const { picture } = player;
  if (!picture) return notices.warn("There is no picture to save until the input has steps.");
  const { caseNumber, step } = session.place;
  for (const animation of picture.getAnimations({ subtree: true })) animation.finish();
  const image = await domToBlob(picture, {
    scale: IMAGE_SCALE,
    backgroundColor: getComputedStyle(picture).backgroundColor,
    // A copy would start its animation again, and be caught at the first frame.
    onCloneEachNode(node) {
      if (node instanceof SVGElement) node.style.animationName = "none";
    },
  });
  saveFile(`${session.problem.id}-case-${caseNumber}-step-${step}.png`, image);
}
