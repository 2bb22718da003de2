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

/** @param {import("../app.js").App} app */
export async function share({ session, notices }) {
  const making = linkTo(session);
  try {
    const [link, isCopied] = await Promise.all([making, writeToClipboard(making)]);
    if (!isCopied) {
      notices.show({
        text: "The browser refused to copy. Here is the link:",
        isWarning: true,
        link,
      });
    } else if (link.length > LONGEST_SAFE_LINK) {
      const length = counted(link.length, "character");
      notices.warn(`Link copied, but at ${length} it is too long for many chat and mail programs.`);
    } else {
      notices.confirm("Link copied.");
    }
  } catch (error) {
    notices.warn(error);
  }
}
