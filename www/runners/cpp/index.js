import { downloader } from "../download.js";
import { insideFrame, outsideFrame } from "../frame.js";
import { Supervisor } from "../supervisor.js";
import compilerUrl from "./compiler.worker.js?worker&url";
import { compilersOf } from "./program.js";
import runnerUrl from "./runner.worker.js?worker&url";

/** A new Clang is slow for seconds, so a compile that nobody waits for is left to finish if it can. */
const COMPILE_GRACE_MS = 15_000;

const SHARED_NOTES =
  "A long and a size_t have 64 bits, as on a judge, but a pointer has 32. A long double is more " +
  "exact and much slower. A call's arguments are evaluated from the left, where GCC starts from " +
  "the right. Threads, x86 instructions and recursion past about 10,000 calls can't be judged.";

const download = downloader("the C and C++ compiler", RUNTIMES.clang);
const compiler = new Supervisor(outsideFrame(compilerUrl), download, COMPILE_GRACE_MS);
const runner = new Supervisor(insideFrame(runnerUrl));

/** @type {(id: "c" | "cpp", name: string, notes: string) => import("../language.js").Language} */
const language = (id, name, notes) => ({
  id,
  name,
  extension: id,
  available: RUNTIMES.clang !== undefined,
  downloadBytes: RUNTIMES.clang?.totalBytes ?? 0,
  notes,
  // Measured by benches/languages.js. A first run sets it, before the browser has optimised.
  slowdown: 4,
  compilesSlowly: true,
  async load(onProgress) {
    await compiler.load(onProgress);
    await runner.load();
  },
  ...compilersOf(id, compiler, runner),
});

export const c = language("c", "C", `C17, by Clang at -O2. ${SHARED_NOTES}`);

export const cpp = language(
  "cpp",
  "C++",
  `C++20 or C++17, by Clang and libc++ at -O2. ${SHARED_NOTES} Nor can pb_ds trees, ropes ` +
    "and the AtCoder Library. Hash tables, and equal items after a sort, come in another " +
    "order than GCC's.",
);
