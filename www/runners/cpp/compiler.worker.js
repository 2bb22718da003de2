// Clang has a worker to itself, so that stopping an endless program does not unload it.

import { expose } from "comlink";
import { importFile, serveFiles } from "../runtime-files.js";
import * as compiler from "./build.js";

expose({
  ...compiler,
  /** @param {import("../language.js").RuntimeFiles} served */
  async start(served) {
    serveFiles(served);
    await compiler.load(await importFile("bundle.js"), fetch);
  },
});
