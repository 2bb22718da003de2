// Runs when the site is built, and asks that Node what it has.

import { builtinModules, createRequire } from "node:module";
import { runInNewContext } from "node:vm";

const PARTLY_PROVIDED = `assert buffer console events fs fs/promises module os path perf_hooks
  process readline readline/promises stream stream/consumers timers timers/promises url util v8`;

/** See gaps.js for the use. @returns {typeof NODE_MODULES} */
export function nodeModules() {
  const require = createRequire(import.meta.url);
  const members = PARTLY_PROVIDED.split(/\s+/).map((name) => [name, Object.keys(require(name))]);
  return Object.fromEntries([...builtinModules.map((name) => [name, []]), ...members]);
}

/**
 * The first line of the worker's script. It gives the runner and its libraries constants for the
 * globals that they use, so that a program which assigns to `Map` or `Number` harms only itself.
 */
export function ownGlobals() {
  /** @type {string[]} */
  const standard = runInNewContext("Object.getOwnPropertyNames(globalThis)");
  const names = standard.filter((name) => /^(?!NaN|Infinity)([A-Z]|parse|is)/.test(name));
  return `const { ${names}, TextDecoder, TextEncoder, URL, performance } = globalThis;`;
}
