import { pack } from "../state/link.js";
import { counted } from "./controls.js";
import { writeToClipboard } from "./files.js";

/** Chat programs and mail clients start to cut links at about this length. */
const LONGEST_SAFE_LINK = 4000;
/** Browsers refuse links not much longer. */
const LONGEST_LINK = 1_000_000;

/**
 * The address that opens `page` where the session stands. Throws if that would be too long.
 * @param {import("../state/session.js").Session} session
 * @param {string} [page] Relative to this one.
 */
export async function linkTo({ problem, input, place, method, isPractising }, page = "") {
  const shared = {
    problem: problem.id,
    input: input.text,
    ...place,
    method,
    practice: isPractising,
  };
  const link = new URL(page + (await pack(shared)), location.href).href;
  if (link.length <= LONGEST_LINK) return link;
  const length = counted(link.length, "character");
  throw new Error(
    `The link would be too long to send (${length}). Save the input and send the file.`,
  );
}

/**
 * Copies a text that is still being made, and returns it. If the browser refuses, shows it to be
 * copied by hand, and returns null.
 * @param {import("../state/notices.js").Notices} notices
 * @param {Promise<string>} making
 * @param {string} noun What the text is.
 */
export async function copyOrShow(notices, making, noun) {
  const [text, isCopied] = await Promise.all([making, writeToClipboard(making)]);
  if (isCopied) return text;
  const refusal = `The browser refused to copy. Here is the ${noun}:`;
  notices.show({ text: refusal, isWarning: true, link: text });
  return null;
}

/** @param {import("../app.js").App} app */
export async function share({ session, notices }) {
  const link = await copyOrShow(notices, linkTo(session), "link").catch(notices.warn);
  if (!link) return;
  if (link.length <= LONGEST_SAFE_LINK) return notices.confirm("Link copied.");
  const length = counted(link.length, "character");
  notices.warn(`Link copied, but at ${length} it is too long for many chat and mail programs.`);
}
