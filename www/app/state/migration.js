// Rewrites the records of version 1 as version 2. `docs/page.md` has both formats.

import * as earlier from "./earlier.js";
import * as storage from "./storage.js";

/** The fields of each kind of record in version 1, with the values that stood for a missing one. */
const VERSION_1 = {
  tab: { problem: "" },
  solution: { language: "javascript", seconds: 2, seed: 1 },
  place: { caseNumber: 1, step: 1 },
  draft: { input: "", own: false },
  earlier: { inputs: /** @type {unknown[]} */ ([]) },
  code: { code: "", replaced: "" },
};

export function migrate() {
  for (const [kind, blank] of Object.entries(VERSION_1)) {
    for (const key of storage.keys(kind)) {
      const old = storage.load(key, blank, { version: 1 });
      if (old === blank) continue;
      // The old record goes first, since a large text may not fit twice.
      storage.remove(key);
      if (!rewrite(key, old)) storage.save(key, old, 1);
    }
  }
}

/**
 * Returns whether all of the record reached storage.
 * @param {string} key
 * @param {(typeof VERSION_1)[keyof typeof VERSION_1]} old
 */
function rewrite(key, old) {
  const inputName = `input:${key.split(":")[1]}`;
  if ("input" in old) return adopt(inputName, old.input, old.own);
  if ("inputs" in old) return keep(inputName, old.inputs.toReversed());
  if ("code" in old) {
    const isKept = keep(key, [old.replaced]);
    return adopt(key, old.code, true) && isKept;
  }
  // Version 1 knew one method for each problem. An empty name means that one.
  return storage.save(key, "step" in old ? { ...old, method: "" } : old);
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
