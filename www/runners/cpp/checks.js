// Decodes what Clang's checks find, for the crate to put into words. The checked program calls a
// handler with the address of a record: a file name, a line, a column, then addresses of types.
//
// Once the source is widened, a type that is still `long` has 64 bits on a judge and 32 here. It is
// called narrow, and when a number doesn't fit in it, the browser is at fault.

import { SOURCE } from "./flags.js";

/** @import { Defect } from "../language.js" */
/** @import { Memory } from "./memory.js" */

/**
 * What a failed check has found. It has no `line` if the place is inside the library.
 * @typedef {object} Finding
 * @property {Defect["kind"]} [kind] Missing if the program has done nothing wrong.
 * @property {string[]} [values]
 * @property {number} [line]
 * @property {boolean} [harmless] Well defined, and often meant, so worth naming only as a last resort.
 * @property {string} [doubt] Why this run may not be what a judge would see.
 */

/**
 * Gives nothing if these values are fine, and `INTENDED` if this check can be ignored from now on.
 * @typedef {(record: CheckRecord, a: number, b: number) => Finding | undefined} Handler
 */

const INTENDED = {};
const TOO_NARROW = {
  doubt:
    "A number doesn't fit in 32 bits. Its type, such as that of a distance between pointers, has " +
    "64 on a judge",
};
const NOT_FINITE = {
  doubt:
    "Infinity or NaN, as from a division by zero, is turned into an integer. What that gives " +
    "depends on the processor",
};

/** The kinds of pointer use that read or write: a load, a store and a member access. */
const DEREFERENCES = [0, 1, 3];

/**
 * @param {Defect["kind"]} kind
 * @param {unknown[]} values
 * @returns {Finding}
 */
export const finding = (kind, ...values) => ({ kind, values: values.map(String) });

/** @type {(kind: Defect["kind"], operands?: number) => Handler} */
const overflow =
  (kind, operands = 2) =>
  (record, ...handles) => {
    const type = record.type(0);
    const values = handles.slice(0, operands).map(type.value);
    if (kind === "quotient" && values[1] === 0n) return finding("division-by-zero");
    if (type.isNarrow) return TOO_NARROW;
    return type.isSigned ? finding(kind, ...values, type.name) : INTENDED;
  };

/** @type {Record<string, Handler>} */
const HANDLERS = {
  add_overflow: overflow("sum"),
  sub_overflow: overflow("difference"),
  mul_overflow: overflow("product"),
  divrem_overflow: overflow("quotient"),
  negate_overflow: overflow("negation", 1),
  shift_out_of_bounds(record, a, b) {
    const type = record.type(0);
    const [value, by] = [type.value(a), record.type(1).value(b)];
    if (by < 0) return finding("negative-shift", by);
    if (type.isNarrow && by < 64)
      return by < 32 && type.holds(value << by) ? undefined : TOO_NARROW;
    if (by >= type.bits)
      return finding("long-shift", by, type.isNarrow ? 64 : type.bits, type.name);
    if (type.holds(value << by)) return undefined;
    return { ...finding("shift", value, by, type.name), harmless: true };
  },
  out_of_bounds(record, index) {
    const [, length] = /\[(\d+)\]/.exec(record.type(0).name) ?? [];
    return length
      ? finding("array-index", record.type(1).value(index), length)
      : finding("stray-index");
  },
  vla_bound_not_positive(record, length) {
    const value = record.type(0).value(length);
    return value < 0 ? finding("negative-length", value) : undefined;
  },
  type_mismatch_v1: (record) => ({
    ...finding("null-pointer"),
    harmless: !DEREFERENCES.includes(record.byte(17)),
  }),
  missing_return: () => finding("missing-return"),
  invalid_builtin: () => finding("zeros-of-zero"),
  float_cast_overflow(record, handle) {
    const [value, target] = [record.type(0).real(handle), record.type(1)];
    if (!Number.isFinite(value)) return NOT_FINITE;
    return target.isNarrow ? TOO_NARROW : finding("conversion", value, target.name);
  },
  implicit_conversion(record, from, to) {
    const [source, target] = [record.type(0), record.type(1)];
    // A size minus one wraps round, and is meant to come back as -1.
    const value = source.isNarrow || source.bits > 32 ? source.signed(from) : source.value(from);
    const isKept = value === target.signed(to);
    // A negative size is huge at either width, so it may be handed to the library.
    if (target.isNarrow)
      return isKept && (target.isSigned || target.isAlias) ? undefined : TOO_NARROW;
    const isUnsigned = !source.isSigned && !target.isSigned;
    if (isUnsigned || target.bits < 16 || target.bits >= source.bits) return INTENDED;
    if (isKept && target.isSigned) return undefined;
    return { ...finding("conversion", source.value(from), target.name), harmless: true };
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
 * @param {(finding: Finding) => void} raise Hears of each record once.
 */
export function checkHandlers(memory, raise) {
  /** By their addresses. One that has been settled is null. @type {Map<number, CheckRecord | null>} */
  const records = new Map();
  const handlers = Object.entries(HANDLERS).map(([check, decode]) => {
    /** @type {(address: number, a: number, b: number) => void} */
    const handler = (address, a, b) => {
      if (!records.has(address)) records.set(address, recordAt(memory, address));
      const record = records.get(address);
      const found = record && decode(record, a, b);
      if (found) records.set(address, null);
      if (found && found !== INTENDED) raise({ ...found, line: record.line });
    };
    return [handlerName(check), handler];
  });
  return { ...Object.fromEntries(handlers), [OUTSIDE_BLOCK]: () => raise(finding("stray-index")) };
}

/**
 * A container's own check: see include/__assert.
 * @param {string} message libc++'s, such as "back() called on an empty vector".
 */
export function badAccess(message) {
  if (/empty/.test(message)) return finding("empty-container");
  return finding(/dereferenceable|end\(\)/.test(message) ? "past-the-end" : "stray-index");
}

/**
 * C++ lets `<<` lose bits, so Clang checks only its count. This makes the check of every narrow
 * left shift fail, and the handler then looks at the values.
 * @param {string} code LLVM's text.
 */
export function checkEveryNarrowShift(code) {
  const definitions = new Map(
    Array.from(code.matchAll(/^(@\d+) = (.*)/gm), ([, id, it]) => [id, it]),
  );
  // The branch, the block that calls the handler with a record, and the shift itself.
  const shift =
    /br i1 \S+ (label \S+ label %handler\.shift.*\n\n(?:.+\n)+?.*\(ptr (@\d+),.*\n.*\n\n.*\n.* = shl )/g;
  return code.replace(shift, (whole, rest, record) => {
    const [type = ""] = /@\d+/.exec(definitions.get(record) ?? "") ?? [];
    const isNarrow = /'(unsigned )?long'\)?\\00/.test(definitions.get(type) ?? "");
    return isNarrow ? `br i1 false, ${rest}` : whole;
  });
}

/** @typedef {ReturnType<typeof recordAt>} CheckRecord */

/**
 * @param {Memory} memory
 * @param {number} address
 */
function recordAt(memory, address) {
  /** Kept, since a check that is fine with the values may fail millions of times. */
  const types = /** @type {ReturnType<typeof typeAt>[]} */ ([]);
  return {
    line: memory.text(memory.word(address)) === SOURCE ? memory.word(address + 4) : undefined,
    /** @param {number} offset */
    byte: (offset) => memory.view.getUint8(address + offset),
    /** @param {number} index */
    type: (index) => (types[index] ??= typeAt(memory, memory.word(address + 12 + 4 * index))),
  };
}

/**
 * A type is two bytes for its kind, two for its width and sign, and a name such as `'int'` or
 * `'size_t' (aka 'unsigned long')`. A handle is a value of up to 32 bits, or a larger one's address.
 * @param {Memory} memory
 * @param {number} address
 */
function typeAt(memory, address) {
  const info = memory.view.getUint16(address + 2, true);
  const [bits, isSigned] = [2 ** (info >> 1), Boolean(info & 1)];
  const names = memory.text(address + 4).split("'");
  const name = names.at(-2) ?? "";
  /** @param {bigint} number */
  const cut = (number) => (isSigned ? BigInt.asIntN(bits, number) : BigInt.asUintN(bits, number));
  /** @param {number} handle */
  const value = (handle) => {
    if (bits <= 32) return cut(BigInt(handle));
    const high = bits > 64 ? memory.view.getBigUint64(handle + 8, true) << 64n : 0n;
    return cut(high + memory.view.getBigUint64(handle, true));
  };
  return {
    name,
    bits,
    isSigned,
    isNarrow: /^(unsigned )?long$/.test(name),
    isAlias: names.length > 3,
    value,
    /** @param {number} handle */
    signed: (handle) => BigInt.asIntN(bits, value(handle)),
    /** @param {bigint} number */
    holds: (number) => cut(number) === number,
    /** @param {number} handle For a real type, `info` is the width itself. */
    real(handle) {
      if (info === 32) return new Float32Array(Int32Array.of(handle).buffer)[0];
      if (info === 64) return memory.view.getFloat64(handle, true);
      // The upper half of a long double has its sign, 15 bits of exponent and 48 of fraction.
      const top = memory.view.getBigInt64(handle + 8, true);
      const fraction = 1 + Number(BigInt.asUintN(48, top)) / 2 ** 48;
      return (top < 0 ? -fraction : fraction) * 2 ** (Number((top >> 48n) & 0x7fffn) - 16383);
    },
  };
}
