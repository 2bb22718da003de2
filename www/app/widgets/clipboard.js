// Texts and links, copied with a word on how that went.

import { linkTo } from "../state/link.js";
import * as notices from "../state/notices.js";
import { counted } from "../text/amounts.js";

/** Chat programs and mail clients start to cut links at about this length. */
const LONGEST_SAFE_LINK = 4000;

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notices.confirm("Copied.");
  } catch {
    notices.warn("The browser refused to copy. Select the text, or save it instead.");
  }
}

/**
 * Copies a text that is still being made, and returns it. Safari allows a write only during the
 * press itself, so the browser gets a promise. If it refuses, the text is shown to be copied by hand.
 * @param {Promise<string>} making
 * @param {string} noun What the text is.
 */
export async function copyOrShow(making, noun) {
  const type = "text/plain";
  const blob = making.then((text) => new Blob([text], { type }));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
  try {
    await Promise.all([blob, write()]);
    return making;
  } catch {
    const text = `The browser refused to copy. Here is the ${noun}:`;
    await making.then((link) => notices.show({ text, isWarning: true, link }), notices.warn);
    return null;
  }
}

/**
 * @param {import("../state/link.js").Shared} shared
 * @param {string} [remark] A sentence on what the link holds.
 */
export async function share(shared, remark = "") {
  const link = await copyOrShow(linkTo(shared), "link");
  if (!link) return;
  if (link.length <= LONGEST_SAFE_LINK) return notices.confirm(`Link copied. ${remark}`.trim());
  const length = counted(link.length, "character");
  notices.warn(`Link copied, but at ${length} it is too long for many chat and mail programs.`);
}
