// One run of a program, from its first statement until it exits, throws or has nothing left to do.

import { inspect } from "runtimes:node-inspect-extracted";
import { crashOfExit } from "../capture.js";
import { EventLoop, nextTask } from "./event-loop.js";
import { createNode } from "./node.js";
import { lineOf } from "./script.js";

/** @import { Capture } from "../capture.js" */
/** @import { Diagnostic } from "../language.js" */

const MESSAGE_LENGTH = 1000;

/** Thrown to unwind a program that is over. If it catches this, it is no longer listened to. */
const STOP = Symbol("stop");

/** @type {(error: unknown) => void} */
let onUncaught = () => {};
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason);
});
addEventListener("error", (event) => {
  event.preventDefault();
  onUncaught(event.error);
});

/**
 * @param {Function} main
 * @param {string} input
 * @param {Capture} capture
 * @returns {Promise<Diagnostic | undefined>} Why it crashed, if it did.
 */
export async function execute(main, input, capture) {
  let over = false;
  let exiting = false;
  /** @type {Diagnostic | undefined} */
  let crash;

  const loop = new EventLoop();
  const { globals, process, require, module } = createNode(input, {
    loop,
    writeOutput(chunk) {
      if (!over) capture.writeOutput(chunk);
      over ||= capture.flooded;
      if (over) throw STOP;
    },
    writeStderr(chunk) {
      if (over) throw STOP;
      capture.writeStderr(chunk);
    },
    exit(code) {
      if (!over && !exiting) {
        exiting = true;
        process.emit("exit", code);
      }
      if (!over) crash = crashOfExit(code);
      over = true;
      throw STOP;
    },
  });

  onUncaught = (error) => {
    if (over) return;
    over = true;
    const message = error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`;
    crash = { message: message.slice(0, MESSAGE_LENGTH), line: lineOf(error) };
  };
  /** @param {() => unknown} step */
  const attempt = (step) => {
    try {
      step();
    } catch (error) {
      onUncaught(error);
    }
  };

  Object.assign(globalThis, globals);
  attempt(() => main.call(module.exports, module.exports, require, module));
  await nextTask();
  while (!over && !loop.idle) {
    attempt(() => loop.fireNext());
    await nextTask();
  }
  // An unhandled rejection is announced in a task of its own, queued behind the one above.
  await nextTask();
  if (!over) attempt(() => process.exit());
  return crash;
}
