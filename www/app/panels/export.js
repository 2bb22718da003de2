// The player outside the page: as an iframe in course notes, or as an image on a slide.

import { html } from "lit-html";
import { linkTo } from "../state/link.js";
import { copyOrShow } from "../widgets/clipboard.js";
import { saveFile } from "../widgets/files.js";
import { closeMenu, menu } from "../widgets/menu.js";

/**
 * @typedef {object} Needs
 * @property {import("../state/session.js").Session} session
 * @property {import("../state/notices.js").Notices} notices
 * @property {{ picture: HTMLElement | null }} player
 */

/** Pixels of the image to each of the picture, so that it stays sharp on a projector. */
const IMAGE_SCALE = 3;

/** @param {Needs} needs */
export function exportMenu(needs) {
  /** @param {(needs: Needs) => Promise<void>} action */
  const onClick = (action) => (/** @type {Event} */ event) => {
    closeMenu(event);
    action(needs).catch(needs.notices.warn);
  };
  return menu(
    "Export",
    html`
      <button @click=${onClick(copyEmbedCode)}>Copy embed code</button>
      <button @click=${onClick(savePicture)}>Save picture as an image</button>
    `,
  );
}

/** @param {Needs} needs */
async function copyEmbedCode({ session, notices }) {
  const making = linkTo(session.shared, "embed.html").then((src) => {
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

/** @param {Needs} needs */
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
