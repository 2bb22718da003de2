// Puts into words what Clang's checks for undefined behaviour find. The checked program calls a
// handler with the address of a record: a file name, a line, a column, then addresses of types.

import { SOURCE } from "./toolchain.js";

/** @import { Memory } from "./memory.js" */

/**
 * @typedef {object} Finding
 * @property {string} message
 * @property {number} [line] Missing when the place is inside the library.
 * @property {boolean} [harmless] Well defined, and often meant, so worth naming only as a last resort.
 * @property {boolean} [fatal] It crashes the program on Linux.
 * @property {string} [doubt] Why a run that meets it without the other checks can't be judged.
 */

/** The kinds of pointer use that read or write: a load, a store and a member access. */
const DEREFERENCES = [0, 1, 3];

/** @typedef {(record: CheckRecord, a: number, b: number) => Finding | undefined} Handler */

/**
 * An ordinary build checks only pointer differences for overflow: see build.js.
 * @param {string} operation
 * @param {{ name: string }} type
 * @returns {Finding}
 */
function tooLarge(operation, { name }) {
  const what = `${operation} doesn't fit in ${name}`;
  const doubt = `A distance between pointers has 32 bits here and 64 on a judge: ${what}`;
  return { message: `${what}.`, doubt };
}

/** @type {(sign: string) => Handler} */
const overflow = (sign) => (record, a, b) => {
  const type = record.type(0);
  const right = type.value(b);
  const operation = `${type.value(a)} ${sign} ${right < 0 ? `(${right})` : right}`;
  if (sign === "/" && right === 0n) return { message: `${type.value(a)} is divided by zero.` };
  return tooLarge(operation, type);
};

/** @type {Record<string, Handler>} */
const HANDLERS = {
  add_overflow: overflow("+"),
  sub_overflow: overflow("−"),
  mul_overflow: overflow("×"),
  divrem_overflow: overflow("/"),
  negate_overflow(record, a) {
    const type = record.type(0);
    return tooLarge(`−(${type.value(a)})`, type);
  },
  shift_out_of_bounds(record, a, b) {
    const type = record.type(0);
    const by = record.type(1).value(b);
    if (by < 0) return { message: `A shift by ${by}, which is negative.` };
    if (by >= type.bits)
      return { message: `A shift by ${by} in ${type.name} of ${type.bits} bits.` };
    const value = type.value(a);
    return { message: `${value} << ${by} doesn't fit in ${type.name}.`, harmless: true };
  },
  out_of_bounds(record, index) {
    const [, length] = /\[(\d+)\]/.exec(record.type(0).name) ?? [];
    const where = length ? `in an array of ${length}` : "is outside its array";
    return { message: `Index ${record.type(1).value(index)} ${where}.` };
  },
  vla_bound_not_positive(record, length) {
    const value = record.type(0).value(length);
    return value < 0 ? { message: `An array of length ${value}.` } : undefined;
  },
  type_mismatch_v1(record) {
    const fatal = DEREFERENCES.includes(record.byte(17));
    return { message: "A null pointer is followed.", fatal, harmless: !fatal };
  },
  missing_return: () => ({ message: "This function ended without returning a value." }),
  invalid_builtin: () => ({ message: "The leading or trailing zeros of 0 are undefined." }),
  float_cast_overflow(record, value) {
    const [source, { name }] = [record.type(0), record.type(1)];
    const message = `${source.float(value)} doesn't fit in ${name}.`;
    const doubt =
      `Infinity or NaN, as from a division by zero, is turned into ${name}. ` +
      "What that gives depends on the processor";
    return source.isFinite(value) ? { message } : { message, doubt };
  },
  implicit_conversion(record, from, to) {
    const [source, target] = [record.type(0), record.type(1)];
    // A size minus one wraps round, and is meant to come back as -1.
    const value = BigInt.asIntN(source.bits, source.value(from));
    if (value === target.value(to) || target.bits < 16) return undefined;
    return { message: `${source.value(from)} doesn't fit in ${target.name}.`, harmless: true };
  },
};

/** @param {string} check */
const handlerName = (check) => `__ubsan_handle_${check}`;

/** This check has no record, so its line comes from the open calls. */
const OUTSIDE_BLOCK = handlerName("local_out_of_bounds");

/** What the linker must leave for the page to supply. */
export const HANDLER_NAMES = [...Object.keys(HANDLERS).map(handlerName), OUTSIDE_BLOCK];

/**
 * @param {Memory} memory
 * @param {(finding: Finding) => void} report Hears of each record once.
 */
export function checkHandlers(memory, report) {
  const reported = new Set();
  const handlers = Object.entries(HANDLERS).map(([check, describe]) => {
    /** @type {(address: number, a: number, b: number) => void} */
    const handler = (address, a, b) => {
      if (reported.has(address)) return;
      const record = new CheckRecord(memory, address);
      const finding = describe(record, a, b);
      if (!finding) return;
      reported.add(address);
      report({ ...finding, line: record.line });
    };
    return [handlerName(check), handler];
  });
  const outsideBlock = () => report({ message: "An index or a pointer is outside its array." });
  return { ...Object.fromEntries(handlers), [OUTSIDE_BLOCK]: outsideBlock };
}

/**
 * A container's own check: see include/__assert.
 * @param {number} index
 * @param {number} size
 * @returns {Finding}
 */
export const badIndex = (index, size) => ({ message: `Index ${index} in a container of ${size}.` });

/**
 * @param {string} message libc++'s, such as "back() called on an empty vector".
 * @returns {Finding}
 */
export const badAccess = (message) => ({ message: `${message}.` });

class CheckRecord {
  #memory;
  #address;

  /**
   * @param {Memory} memory
   * @param {number} address
   */
  constructor(memory, address) {
    this.#memory = memory;
    this.#address = address;
  }

  get line() {
    const file = this.#memory.text(this.#memory.word(this.#address));
    return file === SOURCE ? this.#memory.word(this.#address + 4) : undefined;
  }

  /** @param {number} offset */
  byte(offset) {
    return this.#memory.view.getUint8(this.#address + offset);
  }

  /**
   * A type is two bytes for its kind, two for its width and sign, and its name in quotes.
   * @param {number} index
   */
  type(index) {
    const { view } = this.#memory;
    const address = this.#memory.word(this.#address + 12 + 4 * index);
    const info = view.getUint16(address + 2, true);
    const bits = 2 ** (info >> 1);
    const spelled =
      this.#memory
        .text(address + 4)
        .split("'")
        .at(-2) ?? "";
    return {
      name: `${/^(_*i|u)/.test(spelled) ? "an" : "a"} ${spelled}`,
      bits,
      /** @param {number} handle A value of up to 32 bits, or the address of a larger one. */
      value(handle) {
        let value = bits <= 32 ? BigInt(handle) : view.getBigUint64(handle, true);
        if (bits > 64) value += view.getBigUint64(handle + 8, true) << 64n;
        return info & 1 ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
      },
      /** @param {number} handle For these types, `info` is the width itself. */
      float: (handle) => (info === 64 ? view.getFloat64(handle, true) : "The value"),
      /** @param {number} handle Infinity and NaN have every bit of the exponent set. */
      isFinite(handle) {
        const top = info === 32 ? handle >>> 16 : view.getUint16(handle + info / 8 - 2, true);
        const exponent = { 32: 0x7f80, 64: 0x7ff0 }[info] ?? 0x7fff;
        return (top & exponent) !== exponent;
      },
    };
  }
}
