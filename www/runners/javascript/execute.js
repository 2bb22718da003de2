// One run of a program, from its first statement until it exits, throws or has nothing left to do.

import { crashOfExit, stackOverflow } from "../capture.js";
import { EventLoop, nextTask } from "./node/event-loop.js";
import { createNode } from "./node/index.js";
import { util } from "./node/libraries.js";
import { PROGRAM_PATH } from "./node/process.js";
import { lineOf } from "./script.js";

/** @import { Capture } from "../capture.js" */
/** @import { Halt } from "../language.js" */
/** @import { Main } from "./script.js" */

const MESSAGE_LENGTH = 1000;
/** Node's exit code when a module's `await` never ends. */
const UNSETTLED = 13;
/** Reading the clock costs as much as many iterations of a short loop. */
const ITERATIONS_PER_READING = 64;

/** Thrown to unwind a program that is over. */
const STOP = Symbol("stop");

/** @type {Execution | undefined} */
let current;
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  current?.uncaught(event.reason, "unhandledRejection");
});
addEventListener("error", (event) => {
  event.preventDefault();
  current?.uncaught(event.error);
});

export class Execution {
  #capture;
  #iterations = 0;
  #loop = new EventLoop();
  #node;
  #exiting = false;
  /** Set once the program is over. @type {{ halt?: Halt } | undefined} */
  #end;

  /**
   * @param {string} input
   * @param {Capture} capture
   */
  constructor(input, capture) {
    this.#capture = capture;
    this.#node = createNode(input, {
      loop: this.#loop,
      writeOutput: (chunk) => {
        if (!this.#end) capture.writeOutput(chunk);
        if (this.#end || capture.flooded) this.#stop();
      },
      writeStderr: (chunk) => (this.#end ? this.#stop() : capture.writeStderr(chunk)),
      exit: (code) => this.#exit(code),
      giveUp: (message) => this.#stop({ ending: "unjudgeable", message, line: lineOf(Error()) }),
    });
  }

  /**
   * @param {Main} main
   * @returns {Promise<Halt | undefined>} Why it stopped early, if it did.
   */
  async run(main) {
    const { globals, process, require, module } = this.#node;
    current = this;
    Object.assign(globalThis, globals);
    const hooks = {
      require,
      /** @param {string} name */
      load: async (name) => Object.create(require(name), { default: { value: require(name) } }),
      meta: { url: `file://${PROGRAM_PATH}`, filename: PROGRAM_PATH, dirname: "/" },
      caught: this.#caught,
      iterate: this.#iterate,
      awaiting: false,
    };
    await this.#turn(() => {
      main(hooks).call(module.exports, module.exports, require, module, PROGRAM_PATH, "/");
      this.#loop.runTicks();
    });
    do {
      while (!this.#end && !this.#loop.idle) await this.#turn(() => this.#loop.turn());
      // An unhandled rejection is announced in a task of its own, queued behind the last turn's.
      await nextTask();
      if (this.#loop.idle)
        await this.#turn(() => process.emit("beforeExit", process.exitCode ?? 0));
    } while (!this.#end && !this.#loop.idle);
    await this.#turn(() =>
      this.#exit(Number(process.exitCode ?? (hooks.awaiting ? UNSETTLED : 0))),
    );
    // A promise's `catch` may have printed the overflow and carried on.
    return this.#end?.halt ?? stackOverflow(this.#capture.stderr);
  }

  /**
   * @param {unknown} error
   * @param {string} [event] The one by which the program may handle it.
   */
  uncaught(error, event = "uncaughtException") {
    // A `STOP` that comes late is an earlier run's.
    if (this.#end || error === STOP) return;
    try {
      this.#caught(error);
      const { process } = this.#node;
      if (process.emit(event, error) || process.emit("uncaughtException", error)) return;
    } catch {
      // A handler that throws leaves the first error as the cause.
    }
    const text = error instanceof Error ? String(error) : `Uncaught ${util.inspect(error)}`;
    this.#end ??= { halt: { message: text.slice(0, MESSAGE_LENGTH), line: lineOf(error) } };
  }

  /**
   * Called by each of the program's `catch` blocks, which must not hide what Node wouldn't throw.
   * @param {unknown} error
   */
  #caught = (error) => {
    const limit = browserLimit(error);
    if (this.#end || limit) this.#stop(limit);
  };

  /** Called between turns, and in a mutant's code. */
  #iterate = () => {
    const isDue = ++this.#iterations % ITERATIONS_PER_READING === 0 && this.#capture.isLate;
    if (this.#end || isDue) this.#stop({ ending: "timed-out" });
  };

  /** @param {() => unknown} step */
  async #turn(step) {
    if (this.#end) return;
    try {
      this.#iterate();
      step();
    } catch (error) {
      this.uncaught(error);
    }
    await nextTask();
  }

  /**
   * @param {number} code
   * @returns {never}
   */
  #exit(code) {
    const { process } = this.#node;
    if (this.#end || this.#exiting) return this.#stop(crashOfExit(code));
    this.#exiting = true;
    process.exitCode = code;
    process.emit("exit", code);
    return this.#stop(crashOfExit(Number(process.exitCode)));
  }

  /**
   * @param {Halt} [halt]
   * @returns {never}
   */
  #stop(halt) {
    this.#end ??= { halt };
    throw STOP;
  }
}

/**
 * Recognises an error that comes from the browser having less room than Node.
 * @param {unknown} error
 * @returns {Halt | undefined}
 */
function browserLimit(error) {
  if (!(error instanceof Error)) return undefined;
  const message = "The browser refused an array this large, which Node.js might allow";
  /** @type {Halt | undefined} */
  const halt = /array buffer allocation failed|too many (function )?arguments/i.test(error.message)
    ? { ending: "unjudgeable", message }
    : stackOverflow(error.message);
  return halt && { ...halt, line: lineOf(error) };
}
