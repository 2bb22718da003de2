// A program's ways out of the page: as a file, and as a link.

import { saveFile } from "../widgets/files.js";
import { share } from "../widgets/share.js";
import { readableFailureOf } from "./result.js";

/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} workspace */
export const saveProgram = ({ session, language, draft }) =>
  saveFile(`${session.problem.id}.${language.extension}`, draft.text);

/**
 * Copies a link with the code, and the failing input if there is one.
 * @param {Workspace} workspace
 * @param {import("../state/notices.js").Notices} notices
 */
export function shareProgram({ session, language, draft, result }, notices) {
  const program = { language: language.id, code: draft.text };
  const shared = { ...session.shared, practice: false, program };
  const failure = readableFailureOf(result);
  if (!failure) return share(notices, shared, "It holds your program and the Input.");
  const { input, caseNumber = 1, step = 1 } = failure;
  const failing = { ...shared, input, caseNumber, step, method: "" };
  return share(notices, failing, "It holds your program and the failing input.");
}
