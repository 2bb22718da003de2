// Inside a worker: Pyodide, with the streams and the alarm clock of a process.

import { importFile, RUNTIME_URL, serveFiles } from "../runtime-files.js";

/**
 * @typedef {object} Host
 * @property {(bytes: Uint8Array) => boolean} writeOutput False once there is no room for more.
 * @property {(bytes: Uint8Array) => void} writeStderr
 * @property {() => number} readClock In seconds.
 */

/** @type {Record<string, string>} */
const SOURCES = import.meta.glob("./workings/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});
const INPUT_PATH = "/stdin";
const ERRNO_NO_SPACE = 51;
const SIGALRM = 14;
/** Python polls every few microseconds, and reading the clock each time would slow it. */
const POLLS_PER_READING = 16;

/**
 * @param {import("../language.js").RuntimeFiles} files
 * @param {Host} host
 */
export async function startInterpreter(files, host) {
  serveFiles(files);
  const { loadPyodide } = await importFile("pyodide.mjs");
  const { default: createPyodideModule } = await importFile("pyodide.asm.mjs");
  const pyodide = await loadPyodide({
    indexURL: RUNTIME_URL,
    packageBaseUrl: RUNTIME_URL,
    createPyodideModule,
    jsglobals: {},
    // A restart must not change the order of a set, or a failure would not repeat.
    env: { PYTHONHASHSEED: "0" },
  });
  const fs = pyodide.FS;
  connectOutputs(fs, host);
  const folder = `${pyodide._api.sitePackages}/workings`;
  fs.mkdir(folder);
  for (const [path, text] of Object.entries(SOURCES)) {
    fs.writeFile(`${folder}/${path.split("/").at(-1)}`, text);
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return {
    setAlarm: connectAlarm(pyodide, host),
    input: createInput(fs),
    closeFiles() {
      for (const stream of fs.streams.slice(3)) if (stream) fs.close(stream);
    },
    memoryBytes: () => /** @type {number} */ (pyodide._module.HEAPU8.length),
    /** @type {(name: string) => any} One of the modules in workings/. */
    importModule: (name) => pyodide.pyimport(`workings.${name}`),
  };
}

/**
 * Python polls a buffer for signals, which is meant to be shared with another thread. A getter that
 * reads the clock does as well, and needs no shared memory.
 * @param {any} pyodide
 * @param {Host} host
 * @returns {(seconds: number) => void} Sets the alarm.
 */
function connectAlarm(pyodide, { readClock }) {
  let due = Infinity;
  let polls = 0;
  pyodide.setInterruptBuffer({
    get 0() {
      polls = (polls + 1) % POLLS_PER_READING;
      if (polls > 0 || readClock() < due) return 0;
      due = Infinity;
      return SIGALRM;
    },
    set 0(_cleared) {},
  });
  return (seconds) => {
    due = readClock() + seconds;
  };
}

/**
 * Standard input is a plain file, as on a judge, so that `os.fstat(0)` knows its size.
 * @param {any} fs Emscripten's file system.
 */
function createInput(fs) {
  const input = {
    bytesRead: 0,
    /** @param {string} text */
    set(text) {
      fs.writeFile(INPUT_PATH, new TextEncoder().encode(text));
      input.bytesRead = 0;
    },
  };
  input.set("");
  fs.unlink("/dev/stdin");
  fs.symlink(INPUT_PATH, "/dev/stdin");
  const { node } = fs.lookupPath(INPUT_PATH);
  const plain = node.stream_ops;
  /** @type {(stream: unknown, heap: unknown, offset: number, length: number, at: number) => number} */
  const read = (stream, heap, offset, length, at) => {
    const count = plain.read(stream, heap, offset, length, at);
    input.bytesRead = Math.max(input.bytesRead, at + count);
    return count;
  };
  node.stream_ops = { ...plain, read };
  return input;
}

/**
 * @param {any} fs
 * @param {Host} host
 */
function connectOutputs(fs, { writeOutput, writeStderr }) {
  /** @type {Record<string, (bytes: Uint8Array) => void>} */
  const devices = {
    "/dev/stdout": (bytes) => {
      if (!writeOutput(bytes)) throw new fs.ErrnoError(ERRNO_NO_SPACE);
    },
    "/dev/stderr": writeStderr,
  };
  for (const [path, consume] of Object.entries(devices)) {
    const device = fs.makedev(fs.createDevice.major++, 0);
    fs.registerDevice(device, {
      /** @type {(stream: unknown, heap: Int8Array, offset: number, length: number) => number} */
      write(_stream, heap, offset, length) {
        consume(new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
        return length;
      },
    });
    fs.unlink(path);
    fs.mkdev(path, device);
  }
}
