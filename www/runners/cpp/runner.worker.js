import { serve } from "../serve.js";
import { inspect, run } from "./runner.js";

/** @type {WebAssembly.Module} */
let program;

const runner = {
  start() {},

  /** @param {Uint8Array<ArrayBuffer>} binary */
  async install(binary) {
    program = await WebAssembly.compile(binary);
  },

  /**
   * @param {string} input
   * @param {number} [seconds]
   * @param {string[]} [environment]
   */
  run: (input, seconds, environment) => run(program, input, seconds, environment),

  /**
   * @param {string} input
   * @param {number} [profileMs]
   */
  inspect: (input, profileMs) => inspect(program, input, profileMs),
};

/** @typedef {typeof runner} Runner */
serve(runner);
