import { expose } from "comlink";
import { Capture, page } from "../capture.js";
import { execute } from "./execute.js";
import { SHARED_MODULES, util } from "./node/libraries.js";
import { LineReader } from "./node/readline.js";
import { Realm, removeWorkerGlobals } from "./realm.js";
import { toScript } from "./script.js";

const BROKEN_RUNNER = "The program replaces a built-in function that the page needs to run it";

removeWorkerGlobals();
const realm = new Realm([SHARED_MODULES, util.inspect.defaultOptions, LineReader]);

/** @type {import("./script.js").Main} */
let main;

const runner = {
  start() {},

  compile: toScript,

  /** @param {string} script */
  install(script) {
    realm.protectNamesIn(script);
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

  /**
   * @param {string} input
   * @param {import("../language.js").Terms} terms
   */
  async run(input, terms) {
    const capture = new Capture(terms);
    /** @type {import("../language.js").Halt | undefined} */
    let halt;
    try {
      halt = await execute(main, input, capture);
    } catch {
      halt = { ending: "unjudgeable", message: BROKEN_RUNNER };
    }
    const needsRestart = !realm.restore();
    return { ...capture.result(halt), needsRestart };
  },
};

/** @typedef {typeof runner} Runner */
expose(runner, page);
