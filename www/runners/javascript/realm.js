// A worker cannot make a fresh realm and takes too long to start for each run, so its one realm
// is put back in order after every program.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const { getPrototypeOf, isExtensible, setPrototypeOf } = Reflect;
const { is } = Object;

const SHARED_WITH_NODE = [
  "atob",
  "btoa",
  "crypto",
  "performance",
  "queueMicrotask",
  "structuredClone",
];

/** What a program reaches without naming a global: the prototypes of these values. */
const UNNAMED = [
  ...[{}, [], "", 0, 0n, true, Symbol(), /./, Promise.resolve(), () => {}, async () => {}],
  ...[Error(), TypeError(), RangeError(), ReferenceError(), SyntaxError(), function* () {}],
  ...[[], "", new Map(), new Set()].map((it) => it[Symbol.iterator]()),
].map((value) => Object.getPrototypeOf(value));

/** The own keys of a function that holds nothing. */
const FUNCTION_KEYS = new Set(["length", "name", "prototype", "arguments", "caller"]);

/**
 * Removes the worker's own globals. Some are read-only, so `name = "Ann"` would silently do
 * nothing. Unlike the language's globals, they are all enumerable.
 */
export function removeWorkerGlobals() {
  const last = EventTarget.prototype;
  for (let scope = Object(globalThis); scope !== last; scope = getPrototypeOf(scope)) {
    for (const key of Object.keys(scope)) {
      if (!SHARED_WITH_NODE.includes(key)) deleteProperty(scope, key);
    }
  }
}

/**
 * The objects that programs share, as they were before any ran. Comparing every built-in after each
 * run would take longer than a small run, so a global is added only once a program names it.
 */
export class Realm {
  #snapshots = [snapshotOf(globalThis)];
  #known = new Set([/** @type {unknown} */ (globalThis)]);

  /** @param {object[]} libraries What a program can import. */
  constructor(libraries) {
    for (const object of [...UNNAMED, ...libraries]) this.#protect(object);
  }

  /** @param {string} script That is about to run. */
  protectNamesIn(script) {
    const globals = this.#snapshots[0].descriptors;
    for (const word of script.match(/\w+/g) ?? []) this.#protect(globals[word]?.value);
  }

  /** Puts everything back. Gives false if it could not, as after `Object.freeze`. */
  restore() {
    // No method or iterator is used from here on: the program may have replaced any of them.
    let restored = true;
    for (let i = 0; i < this.#snapshots.length; i++) {
      restored = restore(this.#snapshots[i]) && restored;
    }
    return restored;
  }

  /** @param {any} object It is protected with all that it holds or inherits. */
  #protect(object) {
    if (Object(object) !== object || this.#known.has(object)) return;
    this.#known.add(object);
    // There are thousands of these, and no program has a reason to change one.
    if (isPlainFunction(object)) return void Object.freeze(object);
    const snapshot = snapshotOf(object);
    this.#snapshots.push(snapshot);
    for (const { value } of snapshot.originals) this.#protect(value);
    this.#protect(snapshot.prototype);
  }
}

/** @param {any} object */
function isPlainFunction(object) {
  if (typeof object !== "function" || ownKeys(object.prototype ?? {}).length > 1) return false;
  return ownKeys(object).every((key) => FUNCTION_KEYS.has(String(key)));
}

/** @param {object} object */
function snapshotOf(object) {
  const keys = ownKeys(object);
  /** @type {Record<PropertyKey, PropertyDescriptor>} */
  const descriptors = Object.create(null);
  for (const key of keys) {
    descriptors[key] = Object.setPrototypeOf(getOwnPropertyDescriptor(object, key), null);
  }
  const originals = keys.map((key) => descriptors[key]);
  const [prototype, wasExtensible] = [getPrototypeOf(object), isExtensible(object)];
  return { object, keys, descriptors, originals, prototype, wasExtensible };
}

/** @param {ReturnType<typeof snapshotOf>} snapshot */
function restore({ object, keys, descriptors, originals, prototype, wasExtensible }) {
  let restored = isExtensible(object) === wasExtensible && setPrototypeOf(object, prototype);
  const present = ownKeys(object);
  for (let i = 0; i < present.length; i++) {
    const key = present[i];
    if (key !== keys[i] && !(key in descriptors)) {
      restored = deleteProperty(object, key) && restored;
    }
  }
  for (let i = 0; i < keys.length; i++) {
    const was = originals[i];
    const now = getOwnPropertyDescriptor(object, keys[i]);
    if (!now || !is(now.value, was.value) || now.get !== was.get || now.writable !== was.writable) {
      restored = defineProperty(object, keys[i], was) && restored;
    }
  }
  return restored;
}
