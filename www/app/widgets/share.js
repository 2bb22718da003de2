import { linkTo } from "../state/link.js";
import { counted } from "../text/amounts.js";
import { copyOrShow } from "./clipboard.js";

/** Chat programs and mail clients start to cut links at about this length. */
const LONGEST_SAFE_LINK = 4000;

/**
 * Copies a link, and says how that went.
 * @param {import("../state/notices.js").Notices} notices
 * @param {import("../state/link.js").Shared} shared
 * @param {string} [remark] A sentence on what the link holds.
 */
export async function share(notices, shared, remark = "") {
  const link = await copyOrShow(notices, linkTo(shared), "link").catch(notices.warn);
  if (!link) return;
  if (link.length <= LONGEST_SAFE_LINK) return notices.confirm(`Link copied. ${remark}`.trim());
  const length = counted(link.length, "character");
  notices.warn(`Link copied, but at ${length} it is too long for many chat and mail programs.`);
}
