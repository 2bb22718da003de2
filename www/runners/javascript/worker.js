import { Capture } from "../capture.js";
import { serve } from "../serve.js";
import { execute } from "./execute.js";
import { SHARED_OBJECTS } from "./node.js";
import { removeWorkerGlobals, snapshotRealm } from "./realm.js";
import { toScript } from "./script.js";

removeWorkerGlobals();
const restoreRealm = snapshotRealm(SHARED_OBJECTS);

/** @type {Function} */
let main;

const runner = {
  start() {},

  compile: toScript,

  /** @param {string} script */
  install(script) {
    try {
      // biome-ignore lint/security/noGlobalEval: running the user's program is this worker's job
      main = globalThis.eval(script);
    } catch (error) {
      // Syntax that the parser knows and this engine does not.
      main = () => {
        throw error;
      };
    }
  },

  /** @param {string} input */
  async run(input) {
    const capture = new Capture(input);
    const crash = await execute(main, input, capture);
    const restored = restoreRealm();
    return restored ? capture.result(crash) : { ...capture.result(crash), needsRestart: true };
  },
};

/** @typedef {typeof runner} JavaScriptRunner */
serve(runner);
