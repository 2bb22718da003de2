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
  const { imageOf } = await import("./picture-image.js");
  const { picture } = player;
  if (!picture) return notices.warn("There is no picture to save until the input has steps.");
  const { caseNumber, step } = session.place;
  const part = session.isOverview && !session.isPractising ? "overview" : `step-${step}`;
  saveFile(`${session.problem.id}-case-${caseNumber}-${part}.png`, await imageOf(picture));
}
