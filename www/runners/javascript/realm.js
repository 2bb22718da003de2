// A worker cannot make a fresh realm and takes too long to start for each run, so its one realm
// is put back in order after every program.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;
const { is } = Object;

const SHARED_WITH_NODE = "atob btoa crypto performance queueMicrotask structuredClone".split(" ");

/** The standard objects that programs add helpers to. */
const STANDARD_OBJECTS = [
  ...[Object, Function, Array, String, Number, BigInt, Boolean, Symbol, RegExp, Date, Error],
  ...[Map, Set, WeakMap, WeakSet, Promise, Math, JSON, Reflect, Object.getPrototypeOf(Int8Array)],
  ...[Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
  Object.getPrototypeOf(Object.getPrototypeOf([].values())),
];

/**
 * Removes the worker's own globals. Some are read-only, so `name = "Ann"` would silently do
 * nothing. Unlike the language's globals, they are all enumerable.
 */
export function removeWorkerGlobals() {
  const last = EventTarget.prototype;
  for (let scope = Object(globalThis); scope !== last; scope = Object.getPrototypeOf(scope)) {
    for (const key of Object.keys(scope)) {
      if (!SHARED_WITH_NODE.includes(key)) deleteProperty(scope, key);
    }
  }
}

/**
 * Records the globals, the standard objects, `others`, and the prototypes of them all.
 * @param {object[]} others
 * @returns {() => boolean} Puts them back. False if it could not, as after `Object.freeze`.
 */
export function snapshotRealm(others) {
  const records = [globalThis, ...STANDARD_OBJECTS, ...others]
    .flatMap((object) => (object.prototype ? [object, object.prototype] : [object]))
    .map(record);
  // No method or iterator is used from here on: the program may have replaced any of them.
  return () => {
    let restored = true;
    for (let i = 0; i < records.length; i++) restored = restore(records[i]) && restored;
    return restored;
  };
}

/** @param {any} object */
function record(object) {
  const keys = ownKeys(object);
  /** @type {Record<PropertyKey, PropertyDescriptor>} */
  const descriptors = Object.create(null);
  for (const key of keys) {
    descriptors[key] = Object.setPrototypeOf(getOwnPropertyDescriptor(object, key), null);
  }
  return { object, keys, descriptors, originals: keys.map((key) => descriptors[key]) };
}

/** @param {ReturnType<typeof record>} record */
function restore({ object, keys, descriptors, originals }) {
  let restored = isExtensible(object);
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
