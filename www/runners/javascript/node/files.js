// The only files that a program has: its standard streams. Its input is a file, as on most judges.

import { Buffer, path, stream, util } from "./libraries.js";

/** @import { Host } from "./index.js" */
/** @typedef {string | number} PathOrDescriptor */
/** @typedef {BufferEncoding | { encoding?: BufferEncoding | null }} Encoded */
/** @typedef {{ offset?: number, length?: number, position?: number | bigint | null }} ReadRange */

/** Node reads a file this much at a time, which breaks programs that take a chunk for the whole. */
const CHUNK_BYTES = 64 * 1024;
const STANDARD_PATHS = [
  /^\/(dev\/stdin|(dev|proc\/self)\/fd\/0)$/,
  /^\/(dev\/stdout|(dev|proc\/self)\/fd\/1)$/,
  /^\/(dev\/stderr|(dev|proc\/self)\/fd\/2)$/,
];
const ON_A_JUDGE = /^\/(solution\.js$|$|(dev|etc|proc|sys|tmp|usr)(\/|$))/;

/** @param {Encoded} [options] */
const encodingOf = (options) => (typeof options === "string" ? options : options?.encoding);

/**
 * The synchronous half of `fs`, and its streams.
 * @param {string} text The program's input.
 * @param {Host} host
 */
export function createFiles(text, host) {
  const input = new TextEncoder().encode(text);
  /** By descriptor: which standard stream it is, and how much of the input it has read. */
  const opened = [0, 1, 2].map((standard) => ({ standard, position: 0 }));

  /** @param {string} name */
  const standardAt = (name) => STANDARD_PATHS.findIndex((it) => it.test(path.resolve("/", name)));

  /** @type {(file: PathOrDescriptor, flags?: string | number) => number} */
  function openSync(file, flags = "r") {
    if (typeof file === "number") return file;
    const standard = standardAt(file);
    if (standard >= 0) return opened.push({ standard, position: 0 }) - 1;
    if (/^[wa]/.test(String(flags)) || ON_A_JUDGE.test(path.resolve("/", file))) {
      host.giveUp(`The page has no files, so it can't open ${file}`);
    }
    const advice = "(use standard input and output)";
    throw failure("ENOENT", `no such file or directory, open '${file}' ${advice}`);
  }

  /** @type {(descriptor: number, length: number, at?: ReadRange["position"]) => Uint8Array} */
  function take(descriptor, length, at) {
    const file = opened[descriptor];
    if (file?.standard !== 0) throw failure("EBADF", "bad file descriptor, read");
    const start = Number(at ?? -1) < 0 ? file.position : Number(at);
    const bytes = input.subarray(start, start + length);
    if (Number(at ?? -1) < 0) file.position += bytes.length;
    return bytes;
  }

  /** @type {(descriptor: number, data: unknown, offset?: unknown, length?: unknown) => number} */
  function writeSync(descriptor, data, offset, length) {
    const write = [undefined, host.writeOutput, host.writeStderr][opened[descriptor]?.standard];
    if (!write) throw failure("EBADF", "bad file descriptor, write");
    if (typeof data === "string") {
      write(data);
      return Buffer.byteLength(data);
    }
    if (!ArrayBuffer.isView(data)) {
      throw new TypeError(`Only a string or a Buffer can be written, not ${data}`);
    }
    const range = Object(typeof offset === "object" ? offset : { offset, length });
    const bytes = bytesOf(data)
      .subarray(range.offset)
      .subarray(0, range.length ?? undefined);
    write(bytes);
    return bytes.length;
  }

  /** @type {(file: PathOrDescriptor, data: unknown) => void} */
  const writeFileSync = (file, data) => void writeSync(openSync(file, "w"), data);

  /** @type {(file: PathOrDescriptor, options?: { throwIfNoEntry?: boolean }) => unknown} */
  function statSync(file, { throwIfNoEntry = true } = {}) {
    if (!throwIfNoEntry && typeof file === "string" && standardAt(file) < 0) return undefined;
    const isInput = opened[openSync(file)].standard === 0;
    const no = () => false;
    return {
      ...{ size: isInput ? input.length : 0, blksize: 4096 },
      ...{ isFile: () => isInput, isFIFO: () => !isInput },
      ...{ isDirectory: no, isCharacterDevice: no, isSocket: no, isSymbolicLink: no },
    };
  }

  return {
    openSync,
    closeSync() {},
    accessSync: (/** @type {string} */ name) => void openSync(name),
    existsSync: (/** @type {unknown} */ name) => standardAt(String(name)) >= 0,
    statSync,
    fstatSync: statSync,
    writeSync,
    writeFileSync,
    appendFileSync: writeFileSync,

    /** @type {(file: PathOrDescriptor, options?: Encoded) => string | Buffer} */
    readFileSync(file, options) {
      const bytes = Buffer.from(take(openSync(file), Infinity).slice().buffer);
      const encoding = encodingOf(options);
      return encoding ? bytes.toString(encoding) : bytes;
    },

    /** @type {(descriptor: number, into: ArrayBufferView, ...range: any[]) => number} */
    readSync(descriptor, into, offset, length, position) {
      /** @type {ReadRange} */
      const range = offset && typeof offset === "object" ? offset : { offset, length, position };
      const room = bytesOf(into).subarray(range.offset);
      const bytes = take(descriptor, range.length ?? room.length, range.position);
      room.set(bytes);
      return bytes.length;
    },

    /** @type {(file: any, options?: any) => import("node:stream").Readable} */
    createReadStream(file, options) {
      const fd = openSync(options?.fd ?? file);
      const readable = new stream.Readable({
        highWaterMark: options?.highWaterMark ?? CHUNK_BYTES,
        encoding: encodingOf(options) ?? undefined,
        read(length) {
          host.loop.schedule(() => {
            const bytes = take(fd, length);
            this.push(bytes.length > 0 ? Buffer.from(bytes.slice().buffer) : null);
          });
        },
      });
      return Object.assign(readable, { fd, close: () => readable.destroy(), unref() {} });
    },

    /** @type {(file: any, options?: any) => import("node:stream").Writable} */
    createWriteStream(file, options) {
      const fd = openSync(options?.fd ?? file, "w");
      const write = opened[fd].standard === 1 ? host.writeOutput : host.writeStderr;
      const writable = new stream.Writable({
        decodeStrings: false,
        write(chunk, encoding, done) {
          write(
            typeof chunk === "string" && encoding !== "utf8" ? Buffer.from(chunk, encoding) : chunk,
          );
          done();
        },
      });
      return Object.assign(writable, { fd, close: () => writable.end() });
    },
  };
}

/**
 * The forms of `fs`'s functions that take a callback, and those that give a promise.
 * @param {Record<string, any>} files
 * @param {Host} host
 */
export function asynchronous(files, { loop }) {
  /** @type {(name: string) => (...args: any[]) => void} */
  const withCallback =
    (name) =>
    (...args) => {
      const done = typeof args.at(-1) === "function" ? args.pop() : () => {};
      loop.schedule(() => {
        let result;
        try {
          result = files[`${name}Sync`](...args);
        } catch (error) {
          return done(error);
        }
        done(null, result, args[1]);
      });
    };
  const byPath = ["readFile", "writeFile", "appendFile", "stat", "access"];
  const all = [...byPath, "open", "close", "read", "write", "fstat"];
  return {
    ...Object.fromEntries(all.map((name) => [name, withCallback(name)])),
    promises: Object.fromEntries(byPath.map((name) => [name, util.promisify(withCallback(name))])),
  };
}

/** @param {ArrayBufferView} view */
const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** @type {(code: string, message: string) => Error} */
const failure = (code, message) => Object.assign(new Error(`${code}: ${message}`), { code });
