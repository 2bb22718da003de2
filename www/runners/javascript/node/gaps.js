// Whatever Node has and the page lacks is there as a stand-in. A template may import one freely,
// but a program that uses one can't be judged.

/** @import { Host } from "./index.js" */

/** What some judges install beside Node. */
const JUDGES_PACKAGES = `@datastructures-js ac-library-js big-integer big.js bignumber.js
  data-structure-typed decimal.js immutable js-sdsl lodash mathjs prompt-sync readline-sync tstl
  underscore`.split(/\s+/);

/**
 * @param {string} name
 * @param {Host} host
 * @param {(key: string | symbol) => unknown} [memberOf] Without it, a look inside counts as a use.
 */
export function standIn(name, host, memberOf) {
  const use = () => host.giveUp(`The page's Node.js doesn't have ${name}`);
  /** @type {ProxyHandler<Function>} */
  const traps = { apply: use, construct: use, get: (_, key) => (memberOf ?? use)(key) };
  return new Proxy(class {}, traps);
}

/**
 * Stands for a module that a judge may have. Any other is missing, as it is there.
 * @param {string} name As `require` takes it, without "node:".
 * @param {Host} host
 */
export function absentModule(name, host) {
  if (!Object.hasOwn(NODE_MODULES, name) && !JUDGES_PACKAGES.includes(name.split("/")[0])) {
    const error = new Error(`Cannot find module '${name}'`);
    throw Object.assign(error, { code: "MODULE_NOT_FOUND" });
  }
  return standIn(name, host, (key) =>
    // `await import(name)` would call a `then`.
    key === "then" ? undefined : standIn(`${name}.${String(key)}`, host),
  );
}

/**
 * Adds the members that Node's module has and ours lacks.
 * @template {object} T
 * @param {string} name
 * @param {T} module
 * @param {Host} host
 */
export function withStandIns(name, module, host) {
  for (const key of NODE_MODULES[name] ?? []) {
    if (key in module) continue;
    const value = standIn(`${name}.${key}`, host);
    Object.defineProperty(module, key, { value, writable: true, configurable: true });
  }
  return module;
}
