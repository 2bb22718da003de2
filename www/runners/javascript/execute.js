// One run of a program, from its first statement until it exits, throws or has nothing left to do.

import { crashOfExit, stackOverflow } from "../capture.js";
import { EventLoop, nextTask } from "./node/event-loop.js";
import { createNode } from "./node/index.js";
import { util } from "./node/libraries.js";
import { PROGRAM_PATH } from "./node/process.js";
import { lineOf } from "./script.js";

/** @import { Halt } from "../language.js" */

const MESSAGE_LENGTH = 1000;
/** Node's exit code when a module's `await` never ends. */
const UNSETTLED = 13;
/** Reading the clock costs as much as many iterations of a short loop. */
const ITERATIONS_PER_READING = 64;

/** Thrown to unwind a program that is over. */
const STOP = Symbol("stop");

/** Takes an error that the present run has not caught. @type {(error: unknown, event?: string) => void} */
let onUncaught = () => {};
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason, "unhandledRejection");
});
addEventListener("error", (event) => {
  event.preventDefault();
  onUncaught(event.error);
});

/**
 * @param {import("./script.js").Main} main
 * @param {string} input
 * @param {import("../capture.js").Capture} capture
 * @returns {Promise<Halt | undefined>} Why it stopped early, if it did.
 */
export async function execute(main, input, capture) {
  /** Set once the program is over. @type {{ halt?: Halt } | undefined} */
  let end;
  let iterations = 0;
  let isExiting = false;
  const loop = new EventLoop();
  const { globals, process, require, module } = createNode(input, {
    loop,
    writeOutput(chunk) {
      if (!end) capture.writeOutput(chunk);
      if (end || capture.flooded) stop();
    },
    writeStderr: (chunk) => (end ? stop() : capture.writeStderr(chunk)),
    exit,
    giveUp: (message) => stop({ ending: "unjudgeable", message, line: lineOf(Error()) }),
  });
  const hooks = {
    require,
    /** @param {string} name */
    load: async (name) => Object.create(require(name), { default: { value: require(name) } }),
    meta: { url: `file://${PROGRAM_PATH}`, filename: PROGRAM_PATH, dirname: "/" },
    caught,
    iterate,
    awaiting: false,
  };
  onUncaught = uncaught;
  Object.assign(globalThis, globals);

  await turn(() => {
    main(hooks).call(module.exports, module.exports, require, module, PROGRAM_PATH, "/");
    loop.runTicks();
  });
  do {
    while (!end && !loop.idle) await turn(() => loop.turn());
    // An unhandled rejection is announced in a task of its own, queued behind the last turn's.
    await nextTask();
    if (loop.idle) await turn(() => process.emit("beforeExit", process.exitCode ?? 0));
  } while (!end && !loop.idle);
  await turn(() => exit(Number(process.exitCode ?? (hooks.awaiting ? UNSETTLED : 0))));
  // A promise's `catch` may have printed the overflow and carried on.
  return end?.halt ?? stackOverflow(capture.stderr);

  /** @param {() => unknown} step */
  async function turn(step) {
    if (end) return;
    try {
      iterate();
      step();
    } catch (error) {
      uncaught(error);
    }
    await nextTask();
  }

  /** Called between turns, and in a mutant's code. */
  function iterate() {
    const isDue = ++iterations % ITERATIONS_PER_READING === 0 && capture.isLate;
    if (end || isDue) stop({ ending: "timed-out" });
  }

  /**
   * Called by each of the program's `catch` blocks, which must not hide what Node wouldn't throw.
   * @param {unknown} error
   */
  function caught(error) {
    const limit = error instanceof Error && browserLimit(error.message);
    if (limit) stop({ ...limit, line: lineOf(error) });
    if (end) stop();
  }

  /** @type {typeof onUncaught} The event is the one by which the program may handle it. */
  function uncaught(error, event = "uncaughtException") {
    // A `STOP` that comes late is an earlier run's.
    if (end || error === STOP) return;
    try {
      caught(error);
      if (process.emit(event, error) || process.emit("uncaughtException", error)) return;
    } catch {
      // A handler that throws leaves the first error as the cause.
    }
    const text = error instanceof Error ? String(error) : `Uncaught ${util.inspect(error)}`;
    end ??= { halt: { message: text.slice(0, MESSAGE_LENGTH), line: lineOf(error) } };
  }

  /** @type {(code: number) => never} */
  function exit(code) {
    if (end || isExiting) return stop(crashOfExit(code));
    isExiting = true;
    process.exitCode = code;
    process.emit("exit", code);
    return stop(crashOfExit(Number(process.exitCode)));
  }

  /** @type {(halt?: Halt) => never} */
  function stop(halt) {
    end ??= { halt };
    throw STOP;
  }
}

/**
 * Recognises an error that comes from the browser having less room than Node.
 * @param {string} error
 * @returns {Halt | undefined}
 */
function browserLimit(error) {
  const message = "The browser refused an array this large, which Node.js might allow";
  const isTooLarge = /array buffer allocation failed|too many (function )?arguments/i.test(error);
  return isTooLarge ? { ending: "unjudgeable", message } : stackOverflow(error);
}
