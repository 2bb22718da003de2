import { util } from "./libraries.js";

/** @typedef {{ write(text: string): unknown }} Sink */

/** Node's console, whose functions also work when taken off it. */
export class Console {
  /**
   * @param {Sink | { stdout: Sink, stderr?: Sink }} first
   * @param {Sink} [second]
   */
  constructor(first, second) {
    const { stdout, stderr = stdout } =
      "write" in first ? { stdout: first, stderr: second } : first;
    let indent = "";
    /** @type {(sink: Sink) => (...values: unknown[]) => void} */
    const printTo =
      (sink) =>
      (...values) => {
        const text = util.format(...values);
        sink.write(`${indent ? text.replace(/^/gm, indent) : text}\n`);
      };
    const [log, error] = [printTo(stdout), printTo(stderr)];
    const [starts, counts] = [new Map(), new Map()];
    /** @type {(label?: string, ...values: unknown[]) => void} */
    const timeLog = (label = "default", ...values) => {
      if (!starts.has(label)) return error(`Warning: No such label '${label}'`);
      log(`${label}: ${(performance.now() - starts.get(label)).toFixed(3)}ms`, ...values);
    };
    /** @param {unknown[]} title */
    const group = (...title) => {
      if (title.length > 0) log(...title);
      indent += "  ";
    };
    Object.assign(this, {
      // A table has no borders here. In an output it is wrong either way.
      ...{ log, info: log, debug: log, table: log, error, warn: error, trace: error },
      ...{ Console, group, groupCollapsed: group, timeLog, timeEnd: timeLog, clear() {} },
      groupEnd() {
        indent = indent.slice(2);
      },
      /** @type {(value: unknown, options?: object) => void} */
      dir: (value, options) => log(util.inspect(value, options)),
      /** @type {(holds: unknown, ...values: unknown[]) => void} */
      assert: (holds, ...values) => (holds ? undefined : error("Assertion failed", ...values)),
      time: (label = "default") => void starts.set(label, performance.now()),
      count(label = "default") {
        counts.set(label, (counts.get(label) ?? 0) + 1);
        log(`${label}: ${counts.get(label)}`);
      },
      countReset: (label = "default") => void counts.delete(label),
    });
  }
}
