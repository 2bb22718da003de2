// Inside a worker: Pyodide, with the streams and the alarm clock of a process.

import { importFile, RUNTIME_URL, serveFiles } from "../runtime-files.js";

/** @type {Record<string, string>} */
const SOURCES = import.meta.glob("./workings/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});
const INPUT_PATH = "/stdin";
const SIGALRM = 14;
/** Python polls every few microseconds, and reading the clock each time would slow it. */
const POLLS_PER_READING = 16;

/**
 * @param {import("../language.js").RuntimeFiles} files
 * @param {() => import("../capture.js").Capture} capture Gives the present run's.
 */
export async function startInterpreter(files, capture) {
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
  pyodide.setStdout({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      capture().writeOutput(bytes);
      if (capture().flooded) throw Object.assign(new Error("No room"), { code: "ENOSPC" });
      return bytes.length;
    },
  });
  pyodide.setStderr({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      capture().writeStderr(bytes);
      return bytes.length;
    },
  });
  const folder = `${pyodide._api.sitePackages}/workings`;
  fs.mkdir(folder);
  for (const [path, text] of Object.entries(SOURCES)) {
    fs.writeFile(`${folder}/${path.split("/").at(-1)}`, text);
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return {
    setAlarm: connectAlarm(pyodide, () => capture().readClock()),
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
 * @param {() => number} readClock In seconds.
 * @returns {(seconds: number) => void} Sets the alarm.
 */
function connectAlarm(pyodide, readClock) {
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
