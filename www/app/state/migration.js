// Rewrites the records of version 1 as version 2. `docs/page.md` has both formats.

import * as earlier from "./earlier.js";
import * as storage from "./storage.js";

export function migrate() {
  const inputOf = (/** @type {string} */ key) => `input:${key.split(":")[1]}`;
  move("tab", { problem: "" }, storage.save);
  move("solution", { language: "javascript", seconds: 2, seed: 1 }, storage.save);
  // Version 1 knew one method for each problem. An empty name means that one.
  move("place", { caseNumber: 1, step: 1, method: "" }, storage.save);
  move("draft", { input: "", own: false }, (key, old) => adopt(inputOf(key), old.input, old.own));
  move("earlier", { inputs: [] }, (key, old) => keep(inputOf(key), old.inputs.toReversed()));
  move("code", { code: "", replaced: "" }, (key, { code, replaced }) => {
    const isKept = keep(key, [replaced]);
    return adopt(key, code, true) && isKept;
  });
}

/**
 * @template {object} Fields
 * @param {string} kind How the keys begin.
 * @param {Fields} blank The values that stand for missing fields.
 * @param {(key: string, old: Fields) => boolean} rewrite Returns whether all of it reached storage.
 */
function move(kind, blank, rewrite) {
  for (const key of storage.keys(kind)) {
    const old = storage.load(key, blank, { version: 1 });
    if (old === blank) continue;
    // The old record goes first, since a large text may not fit twice.
    storage.remove(key);
    if (!rewrite(key, old)) storage.save(key, old, 1);
  }
}

/**
 * A window of the older page may save after the move. Its text then joins the earlier drafts.
 * @param {string} name
 * @param {string} text
 * @param {boolean} own
 */
function adopt(name, text, own) {
  const newer = storage.load(`text:${name}`, { text, own: false });
  if (newer.own && newer.text !== text) return !own || keep(name, [text]);
  return storage.save(`text:${name}`, { text, own });
}

/**
 * @param {string} name
 * @param {unknown[]} texts Oldest first.
 */
function keep(name, texts) {
  return texts
    .filter((text) => typeof text === "string" && text !== "")
    .map((text) => earlier.add(name, { text: String(text), keptAt: 0, replacedBy: "" }))
    .every(Boolean);
}
