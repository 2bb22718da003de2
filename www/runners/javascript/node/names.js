// Runs when the site is built, and asks that Node what it has. See gaps.js for the use.

import { builtinModules, createRequire } from "node:module";

const PARTLY_PROVIDED = `assert buffer console events fs fs/promises module os path perf_hooks
  process readline readline/promises stream stream/consumers timers timers/promises url util v8`;

/** @returns {typeof NODE_MODULES} */
export function nodeModules() {
  const require = createRequire(import.meta.url);
  const members = PARTLY_PROVIDED.split(/\s+/).map((name) => [name, Object.keys(require(name))]);
  return Object.fromEntries([...builtinModules.map((name) => [name, []]), ...members]);
}
