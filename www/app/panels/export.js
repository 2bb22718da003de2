// The player outside the page: as an iframe in course notes, or as an image on a slide.

import { linkTo } from "../state/link.js";
import * as notices from "../state/notices.js";
import { copyOrShow } from "../widgets/clipboard.js";
import { saveFile } from "../widgets/files.js";
import { menu, menuItem } from "../widgets/menu.js";
import { player } from "./player.js";

/** @import { Session } from "../state/session.js" */

/** @param {Session} session */
export const exportMenu = (session) =>
  menu("Export", [
    menuItem("Copy embed code", () => copyEmbedCode(session)),
    menuItem("Save picture as an image", () => savePicture(session).catch(notices.warn)),
  ]);

/** @param {Session} session */
async function copyEmbedCode({ shared, problem }) {
  const making = linkTo(shared, "embed.html").then((src) => {
    const attributes = {
      src,
      title: `${problem.title}, step by step`,
      width: "100%",
      height: "640",
    };
    const frame = Object.assign(document.createElement("iframe"), attributes);
    frame.style.border = "0";
    return frame.outerHTML;
  });
  if (await copyOrShow(making, "code")) notices.confirm("Embed code copied.");
}

/** @param {Session} session */
async function savePicture(session) {
  const { imageOf } = await import("./picture-image.js");
  const picture = player.value?.picture;
  if (!picture) return notices.warn("There is no picture to save until the input has steps.");
  const { caseNumber, step, overview, practice } = session.place;
  const part = overview && !practice ? "overview" : `step-${step}`;
  saveFile(`${session.problem.id}-case-${caseNumber}-${part}.png`, await imageOf(picture));
}
