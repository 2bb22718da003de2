/**
 * What the views of a result are given.
 * @typedef {object} Context
 * @property {import("../../state/session.js").Session} session
 * @property {import("../../../runners/language.js").Language} language
 * @property {import("../result.js").Result} result
 * @property {string} code What the editor holds, which may have changed since the result.
 * @property {import("../../state/notices.js").Notices} notices
 * @property {import("workings/player").StepSource} steps
 * @property {Pick<import("../editor.js").Editor, "lineNow" | "focusAt">} editor
 * @property {(input: string) => void} shrink Starts a hunt from an input that fails.
 */

export {};
