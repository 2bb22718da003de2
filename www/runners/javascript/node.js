// The parts of Node that contest programs use, made anew for each run.

import { Buffer } from "runtimes:buffer";
import { EventEmitter } from "runtimes:events";
import { format, inspect } from "runtimes:node-inspect-extracted";
import { LineReader, Stdin } from "./stdin.js";

/** @import { Callback, EventLoop } from "./event-loop.js" */
/** @typedef {(chunk: string | Uint8Array) => void} Write */

/**
 * @typedef {object} Host
 * @property {EventLoop} loop
 * @property {Write} writeOutput
 * @property {Write} writeStderr
 * @property {(code: number) => never} exit
 */

/** What every run's Node has in common, and a program could therefore leave changed. */
export const SHARED_OBJECTS = [Buffer, EventEmitter, Stdin, LineReader];

/**
 * @param {string} input
 * @param {Host} host
 */
export function createNode(input, host) {
  const process = createProcess(input, host);
  const console = createConsole(process);
  const { stdin } = process;
  const readline = {
    /** @type {(options: any, output?: any) => LineReader} */
    createInterface: (options, output) =>
      new LineReader(options.input ?? options, options.output ?? output, host.loop),
  };
  /** @type {Record<string, unknown>} */
  const modules = {
    assert: createAssert(),
    buffer: { Buffer },
    console,
    events: EventEmitter,
    fs: createFs(stdin, host),
    os: { EOL: "\n" },
    path: { join, resolve: join },
    perf_hooks: { performance },
    process,
    readline,
    "readline/promises": readline,
    util: { format, inspect },
  };
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const key = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, key)) return modules[key];
    throw new Error(`Cannot find module '${name}' (available: ${Object.keys(modules).join(", ")})`);
  }
  require.main = module;
  const paths = { __filename: "/solution.js", __dirname: "/" };
  const globals = {
    global: globalThis,
    process,
    console,
    Buffer,
    ...paths,
    ...host.loop.globals(),
  };
  return { globals, process, require, module };
}

/**
 * @param {string} input
 * @param {Host} host
 */
function createProcess(input, { loop, writeOutput, writeStderr, exit }) {
  const stdin = new Stdin(input, loop);
  const now = () => BigInt(Math.round(performance.now() * 1e6));
  /** @param {[number, number]} since */
  const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const elapsed = Number(now()) - seconds * 1e9 - nanoseconds;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  };
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: createWritable(1, writeOutput, loop),
    stderr: createWritable(2, writeStderr, loop),
    openStdin: () => stdin.resume(),
    // Programs choose between /dev/stdin and a local file by these two.
    platform: "linux",
    env: { ONLINE_JUDGE: "true" },
    argv: ["node", "/solution.js"],
    exitCode: 0,
    /**
     * @param {number} [code]
     * @returns {never}
     */
    exit: (code) => exit(Number(code ?? process.exitCode)),
    /** @type {(callback: Callback, ...args: unknown[]) => void} */
    nextTick: (callback, ...args) => queueMicrotask(() => callback(...args)),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    hrtime: Object.assign(hrtime, { bigint: now }),
  });
  return process;
}

/**
 * @param {number} fd
 * @param {Write} write
 * @param {EventLoop} loop
 */
function createWritable(fd, write, loop) {
  /** @type {(chunk: unknown, ...rest: unknown[]) => boolean} */
  const writeChunk = (chunk, ...rest) => {
    write(checked(chunk));
    const done = rest.at(-1);
    if (typeof done === "function") loop.schedule(() => done(), 0);
    return true;
  };
  return Object.assign(new EventEmitter(), {
    fd,
    write: writeChunk,
    end: (/** @type {unknown} */ chunk = "") => writeChunk(chunk),
  });
}

/** @param {Record<"stdout" | "stderr", { write(text: string): unknown }>} process */
function createConsole({ stdout, stderr }) {
  /** @type {(stream: typeof stdout) => (...values: unknown[]) => void} */
  const printTo =
    (stream) =>
    (...values) =>
      void stream.write(`${format(...values)}\n`);
  const log = printTo(stdout);
  const error = printTo(stderr);
  return {
    log,
    info: log,
    debug: log,
    table: log,
    dir: (/** @type {unknown} */ value) => log(inspect(value)),
    error,
    warn: error,
    trace: error,
    /** @type {(holds: unknown, ...values: unknown[]) => void} */
    assert: (holds, ...values) => (holds ? undefined : error("Assertion failed", ...values)),
    time() {},
    timeEnd() {},
  };
}

/**
 * @param {Stdin} stdin
 * @param {Host} host
 */
function createFs(stdin, { loop, writeOutput, writeStderr }) {
  /** @typedef {BufferEncoding | { encoding?: BufferEncoding }} ReadOptions */
  const paths = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
  /** @param {string | number} file */
  const openSync = (file) => (typeof file === "number" ? file : paths.indexOf(file));
  /** @param {string | number} file */
  const missing = (file) => {
    const message = `ENOENT: no such file or directory, open '${file}'`;
    return Object.assign(new Error(`${message} (use standard input and output)`), {
      code: "ENOENT",
    });
  };
  /** @param {string | number} file */
  const reader = (file) => {
    if (openSync(file) !== 0) throw missing(file);
    return stdin;
  };
  /** @type {(file: string | number, options?: ReadOptions) => string | Buffer} */
  const readFileSync = (file, options) =>
    reader(file).take(typeof options === "string" ? options : options?.encoding);
  /** @type {(file: string | number, data: any, offset?: unknown, length?: number) => number} */
  const writeSync = (file, data, offset, length) => {
    const write = [undefined, writeOutput, writeStderr][openSync(file)];
    if (!write) throw missing(file);
    const chunk = checked(data);
    const start = typeof offset === "number" ? offset : 0;
    const end = start + (length ?? chunk.length);
    const part = typeof chunk === "string" ? chunk : chunk.subarray(start, end);
    write(part);
    return typeof part === "string" ? Buffer.byteLength(part) : part.length;
  };
  return {
    openSync,
    closeSync() {},
    existsSync: (/** @type {string} */ path) => paths.includes(path),
    fstatSync: (/** @type {number} */ file) => ({ size: reader(file).size }),
    createReadStream: reader,
    readFileSync,
    /** @type {(file: string | number, ...optionsAndCallback: any[]) => void} */
    readFile(file, ...rest) {
      const done = rest.pop();
      loop.schedule(() => done(null, readFileSync(file, rest[0])), 0);
    },
    /** @type {(file: number, into: Uint8Array, offset?: number, length?: number) => number} */
    readSync(file, into, offset = 0, length = into.length - offset) {
      const bytes = reader(file).takeBytes(length);
      into.set(bytes, offset);
      return bytes.length;
    },
    writeSync,
    writeFileSync: writeSync,
  };
}

/**
 * Enough of `path` to name the local file that a template reads when it is not on a judge.
 * @param {string[]} parts
 */
const join = (...parts) => parts.join("/").replace(/\/+/g, "/");

function createAssert() {
  /** @type {(holds: unknown, message?: string) => void} */
  const ok = (holds, message = "The assertion does not hold") => {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  /** @type {Record<string, (a: unknown, b: unknown, message?: string) => void>} */
  const comparisons = {
    // biome-ignore lint/suspicious/noDoubleEquals: that is what Node's does
    equal: (a, b, message) => ok(a == b, message),
    strictEqual: (a, b, message) => ok(Object.is(a, b), message),
    notStrictEqual: (a, b, message) => ok(!Object.is(a, b), message),
  };
  return Object.assign(ok, { ok }, comparisons);
}

/**
 * Node refuses to write a number, and a program that tries would crash on the judge.
 * @param {unknown} chunk
 */
function checked(chunk) {
  if (typeof chunk === "string" || chunk instanceof Uint8Array) return chunk;
  throw new TypeError(`Only a string or a Buffer can be written, not ${inspect(chunk)}`);
}
