import { EventEmitter } from "./libraries.js";

export const PROGRAM_PATH = "/solution.js";
/** A browser doesn't tell, and programs only log it. */
const NO_MEMORY = { rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 };

/**
 * @param {ReturnType<typeof import("./files.js").createFiles>} files
 * @param {import("./index.js").Host} host
 */
export function createProcess(files, { loop, exit }) {
  const startMs = performance.now();
  const elapsedMs = () => performance.now() - startMs;
  const nanosecondsNow = () => Math.round(performance.now() * 1e6);
  /** @param {[number, number]} since */
  const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const elapsed = nanosecondsNow() - seconds * 1e9 - nanoseconds;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  };
  const stdin = files.createReadStream(0);
  const process = Object.assign(new EventEmitter(), {
    stdin,
    stdout: files.createWriteStream(1),
    stderr: files.createWriteStream(2),
    openStdin: () => stdin.resume(),
    // Programs choose between /dev/stdin and a local file by these.
    platform: "linux",
    env: { ONLINE_JUDGE: "true" },
    argv: ["node", PROGRAM_PATH],
    cwd: () => "/",
    ...{ execArgv: [], arch: "x64", pid: 1, version: "v20.0.0", versions: { node: "20.0.0" } },
    exitCode: /** @type {number | undefined} */ (undefined),
    /**
     * @param {number} [code]
     * @returns {never}
     */
    exit: (code) => exit(Number(code ?? process.exitCode ?? 0)),
    nextTick: loop.nextTick,
    emitWarning: (/** @type {unknown} */ text) => void process.stderr.write(`Warning: ${text}\n`),
    uptime: () => elapsedMs() / 1000,
    cpuUsage: () => ({ user: Math.round(elapsedMs() * 1000), system: 0 }),
    memoryUsage: Object.assign(() => NO_MEMORY, { rss: () => 0 }),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanosecondsNow()) }),
  });
  return process;
}
